"""Discord on a loopback port: every call passes the limits and the faults, and is noted."""

import asyncio
import json
import math
import time
from collections.abc import Awaitable, Callable
from typing import NamedTuple, Self

from aiohttp import BodyPartReader, web

from rig import messages, payloads
from rig.cdn import Cdn
from rig.gateway import Gateway
from rig.limits import Limits
from rig.routes import Ask, Route, Routes
from rig.world import TOKEN, Attachment, Channel, Interaction, Json, Message, Rejected, World, snowflake

_BUTTON, _MENU = 2, 3


class Call(NamedTuple):
    at: float
    route: str
    channel: int | None
    limited: bool  # it counts against the global limit
    status: int
    fault: str


class Discord:
    def __init__(self, limits: Limits) -> None:
        self.world, self.limits = World(), limits
        self.gateway = Gateway(self.world)
        self.cdn = Cdn()
        self.calls: list[Call] = []
        self.port = 0
        # By a route's name, and by its channel or None for all. A 429 makes the bot wait `retry_after`.
        self.refusals: dict[tuple[str, int | None], Rejected] = {}
        self.lose_answers: set[int] = set()  # the next post in each of these channels is made, unanswered
        self._routes = Routes(self.world, limits, self.gateway)
        app = web.Application(client_max_size=25 * 2**20)
        app.router.add_get("/gateway", self.gateway.serve)
        app.router.add_get("/cdn/avatars/{user}/{file}", self.cdn.serve)
        for method, path, route in self._routes.all:
            app.router.add_route(method, f"/api/v10{path}", self._handler(route))
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)

    async def __aenter__(self) -> Self:
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=1024).start()
        self.port = self._runner.addresses[0][1]
        return self

    async def __aexit__(self, *_: object) -> None:
        self.gateway.drop()
        await self._runner.cleanup()

    def click(self, user: int, message: Message, custom_id: str, *values: str) -> Interaction:
        """With values it is a pick from a menu, and the client sends none that the menu shows already."""
        data = {"custom_id": custom_id, "component_type": _MENU if values else _BUTTON, "values": values}
        made = Interaction(user, message.channel, data, message)
        if values:
            if message.selected.get((user, custom_id)) == values:
                return made
            message.selected[user, custom_id] = values
        return self._interact(made)

    def submit(self, opened: Interaction, *values: str) -> Interaction:
        """Fill in the modal that answered a click. The client keeps it open whatever becomes of the bot."""
        assert opened.modal
        filled = [messages.filled_in(part, values) for part in opened.modal["components"]]
        data = {"custom_id": opened.modal["custom_id"], "components": filled}
        return self._interact(Interaction(opened.user, opened.channel, data, opened.message))

    def slash(self, user: int, channel: Channel, command: str, **options: str) -> Interaction:
        given = [{"name": name, "type": 3, "value": value} for name, value in options.items()]
        subcommand = {"name": command, "type": 1, "options": given}
        data = {"id": "1", "name": "avalon", "type": 1, "options": [subcommand]}
        return self._interact(Interaction(user, channel, data, None))

    def type(self, user: int, channel: Channel, text: str) -> None:
        self.gateway.dispatch(channel.server, "MESSAGE_CREATE", payloads.typed(user, channel, text))

    def forbid(self, channel: Channel, forbidden: bool) -> None:
        channel.forbidden = forbidden
        self.gateway.announce(channel)

    def archive(self, thread: Channel, archived: bool = True) -> None:
        thread.archived = archived
        self.gateway.announce(thread)

    def lock(self, thread: Channel, locked: bool = True) -> None:
        thread.locked = locked
        self.gateway.announce(thread)

    def remove(self, message: Message) -> None:
        """As a moderator does."""
        self._routes.remove(message)

    def set_available(self, server: int, available: bool) -> None:
        if available:
            self.world.unavailable.discard(server)
            channels = self.world.servers()[server]
            self.gateway.dispatch(server, "GUILD_CREATE", payloads.server(server, channels))
        else:
            self.world.unavailable.add(server)
            self.gateway.dispatch(server, "GUILD_DELETE", {"id": str(server), "unavailable": True})

    def set_bot_in(self, server: int, present: bool) -> None:
        """Remove the bot from a server, or invite it back."""
        if present:
            self.world.without_bot.discard(server)
            joined = payloads.server(server, self.world.servers()[server])
            del joined["unavailable"]
            self.gateway.dispatch(server, "GUILD_CREATE", joined)
        else:
            self.world.without_bot.add(server)
            self.gateway.dispatch(server, "GUILD_DELETE", {"id": str(server)})

    def takes_clicks(self, channel: Channel) -> bool:
        return not (channel.locked or channel.archived or channel.server in self.world.unavailable)

    def _interact(self, made: Interaction) -> Interaction:
        if self.takes_clicks(made.channel):
            made.by_moderator = made.user in self.world.moderators
            self.world.interactions[made.id] = made
            absent = {"app_permissions": "0"} if made.channel.server in self.world.without_bot else {}
            self.gateway.dispatch(
                made.channel.server, "INTERACTION_CREATE", payloads.interaction(made) | absent
            )
        return made

    def _handler(self, route: Route) -> Callable[[web.Request], Awaitable[web.Response]]:
        async def handle(request: web.Request) -> web.Response:
            try:
                ask = await _read(request)
            except ConnectionError:  # killed in mid-call
                return web.Response(status=400)
            if self.limits.delay:
                await asyncio.sleep(self.limits.delay)
            fault, limited = self.limits.fault(), "token" not in ask.path
            channel = int(ask.path["channel"]) if "channel" in ask.path else None
            if route.__name__ == "post" and channel in self.lose_answers:
                self.lose_answers.remove(channel)
                fault = "dropped after the work"
            response = self._respond(route, ask, fault, request.headers.get("Authorization"))
            self.calls.append(
                Call(time.monotonic(), route.__name__, channel, limited, response.status, fault)
            )
            if fault.startswith("dropped") and request.transport:
                request.transport.abort()
            return response

        return handle

    def _refusal(self, route: str, ask: Ask) -> Rejected | None:
        if "recipient_id" in ask.body:
            channel = self.world.inbox(int(ask.body["recipient_id"])).id
        else:
            channel = int(ask.path.get("channel", 0))
        return self.refusals.get((route, channel)) or self.refusals.get((route, None))

    def _respond(self, route: Route, ask: Ask, fault: str, authorization: str | None) -> web.Response:
        if (banned := self.limits.banned_until - time.monotonic()) > 0:
            return web.Response(
                text="error code: 1015", status=429, headers={"Retry-After": str(math.ceil(banned))}
            )
        if "token" not in ask.path and authorization != f"Bot {TOKEN}":
            return _json({"code": 0, "message": "401: Unauthorized"}, 401)
        refused = self._refusal(route.__name__, ask)
        if fault == "429" or (refused and refused.status == 429):
            return _slow_down(self.limits.retry_after, {})
        if refused:
            return _json(refused.body, refused.status)
        if fault in ("500", "503", "dropped"):
            return _json({"message": "Unavailable"}, 500 if fault == "500" else 503)
        headers: dict[str, str] = {}
        if self.limits.rated and (refusal := self._rate(route.__name__, ask, headers)):
            return refusal
        try:
            done = _json(route(ask), 200, headers)
        except Rejected as rejected:
            return _json(rejected.body, rejected.status, headers)
        return _json({"message": "Internal Server Error"}, 500) if fault else done

    def _rate(self, route: str, ask: Ask, headers: dict[str, str]) -> web.Response | None:
        limits = self.limits
        if "token" not in ask.path:
            left, wait = limits.take("global", limits.overall)
            if left < 0:
                return _slow_down(wait, {"X-RateLimit-Global": "true"})
        if "channel" in ask.path:
            bucket, rate = (
                f"{route} {ask.path['channel']}",
                limits.threads if route == "make_thread" else limits.per_channel,
            )
        elif "token" in ask.path:
            bucket, rate = ask.path["token"], limits.per_token
        else:
            return None
        left, wait = limits.take(bucket, rate)
        headers |= {
            "X-RateLimit-Bucket": route,
            "X-RateLimit-Limit": str(rate[0]),
            "X-RateLimit-Remaining": str(max(left, 0)),
            "X-RateLimit-Reset-After": f"{wait + 0.001:.3f}",
        }
        return _slow_down(wait, headers) if left < 0 else None


async def _read(request: web.Request) -> Ask:
    path = dict(request.match_info)
    if request.content_type != "multipart/form-data":
        return Ask(path, json.loads(await request.read() or "{}"), ())
    parts = {}
    async for part in await request.multipart():
        assert isinstance(part, BodyPartReader)
        parts[part.filename] = await part.read()
    body: Json = json.loads(parts.pop(None))
    files = (Attachment(snowflake(), name, len(data)) for name, data in parts.items() if name and data)
    return Ask(path, body, tuple(files))


def _json(body: object, status: int, headers: dict[str, str] | None = None) -> web.Response:
    # discord.py takes no charset after the type, and without Via it reads a 429 as a ban.
    own = {"Content-Type": "application/json", "Via": "1.1 rig"}
    return web.Response(body=json.dumps(body).encode(), status=status, headers=own | (headers or {}))


def _slow_down(seconds: float, headers: dict[str, str]) -> web.Response:
    overall = "X-RateLimit-Global" in headers
    return _json({"message": "Rate limited", "retry_after": seconds, "global": overall}, 429, headers)
