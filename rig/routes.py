"""What each REST route does, once a call is past the limits."""

import time
from collections.abc import Callable
from typing import NamedTuple

from rig import messages, payloads
from rig.gateway import Gateway
from rig.limits import Limits
from rig.world import BOT_ID, Attachment, Channel, Interaction, Json, Message, Rejected, World

_MESSAGE, _THINKING, _UPDATE, _MODAL = 4, 5, 7, 9
_MOST_NONCE = 25


class Ask(NamedTuple):
    path: dict[str, str]
    body: Json
    uploads: tuple[Attachment, ...]


Route = Callable[[Ask], object]


class Routes:
    def __init__(self, world: World, limits: Limits, gateway: Gateway) -> None:
        self._world, self._limits, self._gateway = world, limits, gateway
        self.all: list[tuple[str, str, Route]] = [
            ("GET", "/users/@me", self.me),
            ("GET", "/oauth2/applications/@me", self.application),
            ("PUT", "/applications/{app}/commands", self.commands),
            ("GET", "/guilds/{server}", self.get_server),
            ("GET", "/guilds/{server}/members/{user}", self.get_member),
            ("GET", "/channels/{channel}", self.get_channel),
            ("GET", "/channels/{channel}/messages", self.history),
            ("GET", "/channels/{channel}/messages/{message}", self.get_message),
            ("GET", "/channels/{channel}/thread-members/{user}", self.get_thread_member),
            ("POST", "/channels/{channel}/threads", self.make_thread),
            ("POST", "/users/@me/channels", self.open_dm),
            ("POST", "/channels/{channel}/messages", self.post),
            ("PATCH", "/channels/{channel}/messages/{message}", self.edit),
            ("DELETE", "/channels/{channel}/messages/{message}", self.delete),
            ("POST", "/interactions/{id}/{token}/callback", self.acknowledge),
            ("POST", "/webhooks/{app}/{token}", self.follow_up),
            ("PATCH", "/webhooks/{app}/{token}/messages/@original", self.edit_original),
            ("DELETE", "/webhooks/{app}/{token}/messages/{answer}", self.delete_answer),
        ]

    def me(self, _: Ask) -> Json:
        return payloads.user(BOT_ID)

    def application(self, _: Ask) -> Json:
        return payloads.application() | self._world.application

    def commands(self, _: Ask) -> list[Json]:
        return []

    def get_server(self, ask: Ask) -> Json:
        server = int(ask.path["server"])
        if server not in self._world.servers():
            raise Rejected(404, 10004, "Unknown Guild")
        return payloads.server(server, [])

    def get_member(self, ask: Ask) -> Json:
        self.get_server(ask)
        if int(ask.path["user"]) in self._world.gone:
            raise Rejected(404, 10007, "Unknown Member")
        return payloads.member(int(ask.path["user"]))

    def get_channel(self, ask: Ask) -> Json:
        # A thread's parent has the id of its server.
        if (parent := int(ask.path["channel"])) in self._world.servers():
            return payloads.channel(Channel(parent, id=parent))
        return payloads.channel(self._channel(ask))

    def history(self, ask: Ask) -> list[Json]:
        channel = self._channel(ask)
        latest = [] if "read_message_history" in channel.lacks else list(channel.messages.values())[-100:]
        return [payloads.message(message) for message in reversed(latest)]

    def get_message(self, ask: Ask) -> Json:
        _require(self._channel(ask), "read_message_history")
        return payloads.message(self._message(ask))

    def get_thread_member(self, ask: Ask) -> Json:
        place = {"id": str(self._channel(ask).id), "user_id": ask.path["user"]}
        return place | {"join_timestamp": "2020-01-01T00:00:00+00:00", "flags": 0}

    def make_thread(self, ask: Ask) -> Json:
        parent = self._channel(ask)
        _require(parent, "create_public_threads")
        if parent.thread or parent.recipient:
            raise Rejected(400, 50024, "Cannot execute action on this channel type")
        made = Channel(parent.server, thread=True, parent=parent.id, name=ask.body["name"])
        thread = payloads.channel(self._world.add(made))
        self._gateway.dispatch(parent.server, "THREAD_CREATE", thread | {"newly_created": True})
        return thread

    def open_dm(self, ask: Ask) -> Json:
        return payloads.channel(self._world.inbox(int(ask.body["recipient_id"])))

    def post(self, ask: Ask) -> Json:
        channel, nonce = self._channel(ask), str(ask.body.get("nonce", ""))
        if len(nonce) > _MOST_NONCE:
            raise Rejected(400, 50035, "Invalid Form Body")
        _require(channel, "send_messages_in_threads" if channel.thread else "send_messages")
        if ask.uploads:
            _require(channel, "attach_files")
        if channel.locked:
            raise Rejected(403, 160005, "Thread is locked")
        until, earlier = channel.nonces.get(nonce, (0, None))
        if ask.body.get("enforce_nonce") and earlier and time.monotonic() < until:
            return payloads.message(earlier)
        message = messages.send(channel, ask.body, ask.uploads)
        channel.repeats += bool(nonce and earlier)
        if channel.archived:
            channel.archived = False
            self._gateway.announce(channel)
        channel.nonces[nonce] = (time.monotonic() + self._limits.nonce_seconds, message)
        return payloads.message(message)

    def edit(self, ask: Ask) -> Json:
        return _edit(self._message(ask), ask.body, ask.uploads)

    def delete(self, ask: Ask) -> Json:
        message = self._message(ask)
        _check_editable(message)
        self.remove(message)
        return {}

    def remove(self, message: Message) -> None:
        channel = message.channel
        del channel.messages[message.id]
        channel.changed.set()
        self._gateway.announce_deletion(message)

    def acknowledge(self, ask: Ask) -> Json:
        made, now = self._world.interactions[int(ask.path["token"])], time.monotonic()
        if made.acknowledged_at:
            raise Rejected(400, 40060, "Interaction has already been acknowledged.")
        if now - made.made_at > self._limits.acknowledge_seconds:
            raise Rejected(404, 10062, "Unknown interaction")
        kind, data = ask.body["type"], ask.body.get("data", {})
        if kind in (_MESSAGE, _THINKING):
            made.message = messages.send(made.channel, data, ask.uploads)
            if kind == _MESSAGE:
                made.answer_with(made.message)
        elif kind == _UPDATE and made.message:
            _edit(made.message, data, ask.uploads)
        elif kind == _MODAL:
            messages.check_modal(data, made)
            made.open_modal(data)
        made.acknowledged_at = now
        return {"interaction": {"id": str(made.id), "type": 3}}

    def follow_up(self, ask: Ask) -> Json:
        made = self._acknowledged(ask)
        message = messages.send(made.channel, ask.body, ask.uploads)
        made.answer_with(message)
        return payloads.message(message)

    def edit_original(self, ask: Ask) -> Json:
        made = self._acknowledged(ask)
        assert made.message
        edited = _edit(made.message, ask.body, ask.uploads)
        if made.message.private:
            made.answer_with(made.message)
        return edited

    def delete_answer(self, ask: Ask) -> Json:
        made = self._acknowledged(ask)
        # A deferred click's original response is the message that was clicked.
        message = made.message if ask.path["answer"] == "@original" else made.answer
        if message is None or ask.path["answer"] not in ("@original", str(message.id)):
            raise Rejected(404, 10008, "Unknown Message")
        if not message.private:
            self.remove(message)
        return {}

    def _channel(self, ask: Ask) -> Channel:
        channel = self._world.channels.get(int(ask.path["channel"]))
        if channel is None:
            raise Rejected(404, 10003, "Unknown Channel")
        if channel.server in self._world.unavailable:
            raise Rejected(503, 0, "Service Unavailable")
        if (
            channel.forbidden
            or channel.shut_out
            or "view_channel" in channel.lacks
            or channel.server in self._world.without_bot
        ):
            raise Rejected(403, 50007 if channel.recipient else 50001, "Missing Access")
        return channel

    def _message(self, ask: Ask) -> Message:
        message = self._channel(ask).messages.get(int(ask.path["message"]))
        if message is None:
            raise Rejected(404, 10008, "Unknown Message")
        return message

    def _acknowledged(self, ask: Ask) -> Interaction:
        made = self._world.interactions[int(ask.path["token"])]
        if made.acknowledged_at is None:
            raise Rejected(404, 10015, "Unknown Webhook")
        if time.monotonic() - made.made_at > self._limits.token_seconds:
            raise Rejected(401, 50027, "Invalid Webhook Token")
        return made


def _require(channel: Channel, permission: str) -> None:
    if permission in channel.lacks:
        raise Rejected(403, 50013, "Missing Permissions")


def _check_editable(message: Message) -> None:
    if message.private:
        return
    if message.id not in message.channel.messages:
        raise Rejected(404, 10008, "Unknown Message")
    if message.channel.archived:
        raise Rejected(400, 50083, "Thread is archived")


def _edit(message: Message, body: Json, uploads: tuple[Attachment, ...]) -> Json:
    _check_editable(message)
    if message.old:
        raise Rejected(429, 30046, "Too many edits of an old message", retry_after=600)
    messages.edit(message, body, uploads)
    return payloads.message(message)
