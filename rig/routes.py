"""What each REST route does, once a call is past the limits."""

import time
from collections.abc import Callable
from typing import NamedTuple

from rig import payloads
from rig.limits import Limits
from rig.world import BOT_ID, Channel, Interaction, Json, Message, World, walk

_MESSAGE, _THINKING, _UPDATE = 4, 5, 7
_MOST_TEXT, _MOST_COMPONENTS, _MOST_NONCE = 4000, 40, 25


class Rejected(Exception):
    def __init__(self, status: int, code: int, message: str) -> None:
        self.status, self.body = status, {"code": code, "message": message}


class Ask(NamedTuple):
    path: dict[str, str]
    body: Json
    uploads: tuple[str, ...]


Route = Callable[[Ask], object]


class Routes:
    def __init__(self, world: World, limits: Limits) -> None:
        self._world, self._limits = world, limits
        self.all: list[tuple[str, str, Route]] = [
            ("GET", "/users/@me", self.me),
            ("GET", "/oauth2/applications/@me", self.application),
            ("PUT", "/applications/{app}/commands", self.commands),
            ("POST", "/users/@me/channels", self.open_dm),
            ("POST", "/channels/{channel}/messages", self.post),
            ("PATCH", "/channels/{channel}/messages/{message}", self.edit),
            ("DELETE", "/channels/{channel}/messages/{message}", self.delete),
            ("POST", "/interactions/{id}/{token}/callback", self.acknowledge),
            ("POST", "/webhooks/{app}/{token}", self.follow_up),
            ("PATCH", "/webhooks/{app}/{token}/messages/@original", self.edit_original),
        ]

    def me(self, _: Ask) -> Json:
        return payloads.user(BOT_ID)

    def application(self, _: Ask) -> Json:
        return payloads.application()

    def commands(self, _: Ask) -> list[Json]:
        return []

    def open_dm(self, ask: Ask) -> Json:
        return payloads.channel(self._world.inbox(int(ask.body["recipient_id"])))

    def post(self, ask: Ask) -> Json:
        channel, nonce = self._channel(ask), str(ask.body.get("nonce", ""))
        if len(nonce) > _MOST_NONCE:
            raise Rejected(400, 50035, "Invalid Form Body")
        until, earlier = channel.nonces.get(nonce, (0, None))
        if ask.body.get("enforce_nonce") and earlier and time.monotonic() < until:
            return payloads.message(earlier)
        channel.archived = False
        channel.repeats += bool(nonce and earlier)
        message = _send(channel, ask.body, ask.uploads)
        channel.nonces[nonce] = (time.monotonic() + self._limits.nonce_seconds, message)
        return payloads.message(message)

    def edit(self, ask: Ask) -> Json:
        return _edit(self._message(ask), ask.body, ask.uploads)

    def delete(self, ask: Ask) -> Json:
        message = self._message(ask)
        _check_editable(message)
        del message.channel.messages[message.id]
        message.channel.changed.set()
        return {}

    def acknowledge(self, ask: Ask) -> Json:
        made, now = self._world.interactions[int(ask.path["token"])], time.monotonic()
        if made.acknowledged_at:
            raise Rejected(400, 40060, "Interaction has already been acknowledged.")
        if now - made.made_at > self._limits.acknowledge_seconds:
            raise Rejected(404, 10062, "Unknown interaction")
        kind, data = ask.body["type"], ask.body.get("data", {})
        if kind in (_MESSAGE, _THINKING):
            made.message = _send(made.channel, data, ask.uploads)
            if kind == _MESSAGE:
                made.answer_with(made.message)
        elif kind == _UPDATE and made.message:
            _edit(made.message, data, ask.uploads)
        made.acknowledged_at = now
        return {"interaction": {"id": str(made.id), "type": 3}}

    def follow_up(self, ask: Ask) -> Json:
        made = self._acknowledged(ask)
        message = _send(made.channel, ask.body, ask.uploads)
        made.answer_with(message)
        return payloads.message(message)

    def edit_original(self, ask: Ask) -> Json:
        made = self._acknowledged(ask)
        assert made.message
        edited = _edit(made.message, ask.body, ask.uploads)
        if made.message.private:
            made.answer_with(made.message)
        return edited

    def _channel(self, ask: Ask) -> Channel:
        channel = self._world.channels.get(int(ask.path["channel"]))
        if channel is None:
            raise Rejected(404, 10003, "Unknown Channel")
        if channel.forbidden:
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


def _send(channel: Channel, body: Json, uploads: tuple[str, ...]) -> Message:
    message = Message(channel, body.get("flags", 0))
    _show(message, body, uploads)
    if not message.private:
        channel.messages[message.id] = message
    return message


def _check_editable(message: Message) -> None:
    if message.private:
        return
    if message.id not in message.channel.messages:
        raise Rejected(404, 10008, "Unknown Message")
    if message.channel.archived:
        raise Rejected(400, 50083, "Thread is archived")


def _edit(message: Message, body: Json, uploads: tuple[str, ...]) -> Json:
    _check_editable(message)
    _show(message, body, uploads if "attachments" in body else message.files)
    return payloads.message(message)


def _show(message: Message, body: Json, files: tuple[str, ...]) -> None:
    parts = list(walk(body.get("components", [])))
    pictures = {item["media"]["url"] for part in parts for item in part.get("items", ())}
    if (
        len(parts) > _MOST_COMPONENTS
        or sum(len(part.get("content", "")) for part in parts) > _MOST_TEXT
        or not pictures <= {f"attachment://{name}" for name in files}
    ):
        raise Rejected(400, 50035, "Invalid Form Body")
    message.show(body, files)
