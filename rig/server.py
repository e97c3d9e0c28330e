"""Discord on a loopback port: every call passes the limits and the faults, and is noted."""

import json
import time
from collections.abc import Awaitable, Callable
from typing import NamedTuple, Self

from aiohttp import BodyPartReader, web

from rig import payloads
from rig.gateway import Gateway
from rig.limits import Limits
from rig.routes import Ask, Rejected, Route, Routes
from rig.world import TOKEN, Channel, Interaction, Json, Message, World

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
        self.calls: list[Call] = []
        self.port = 0
        app = web.Application(client_max_size=25 * 2**20)
        app.router.add_get("/gateway", self.gateway.serve)
        for method, path, route in Routes(self.world, limits).all:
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
        data = {"custom_id": custom_id, "component_type": _MENU if values else _BUTTON, "values": values}
        return self._interact(Interaction(user, message.channel, data, message))

    def slash(self, user: int, channel: Channel, command: str) -> Interaction:
        data = {"id": "1", "name": "avalon", "type": 1, "options": [{"name": command, "type": 1}]}
        return self._interact(Interaction(user, channel, data, None))

    def forbid(self, channel: Channel, forbidden: bool) -> None:
        channel.forbidden = forbidden
        self._announce(channel)

    def archive(self, thread: Channel) -> None:
        thread.archived = True
        self._announce(thread)

    def _announce(self, channel: Channel) -> None:
        event = "THREAD_UPDATE" if channel.thread else "CHANNEL_UPDATE"
        self.gateway.dispatch(channel.server, event, payloads.channel(channel))

    def _interact(self, made: Interaction) -> Interaction:
        self.world.interactions[made.id] = made
        self.gateway.dispatch(made.channel.server, "INTERACTION_CREATE", payloads.interaction(made))
        return made

    def _handler(self, route: Route) -> Callable[[web.Request], Awaitable[web.Response]]:
        async def handle(request: web.Request) -> web.Response:
            try:
                ask = await _read(request)
            except ConnectionError:  # killed in mid-call
                return web.Response(status=400)
            fault, limited = self.limits.fault(), "token" not in ask.path
            response = self._respond(route, ask, fault, request.headers.get("Authorization"))
            channel = int(ask.path["channel"]) if "channel" in ask.path else None
            self.calls.append(
                Call(time.monotonic(), route.__name__, channel, limited, response.status, fault)
            )
            if fault.startswith("dropped") and request.transport:
                request.transport.abort()
            return response

        return handle

    def _respond(self, route: Route, ask: Ask, fault: str, authorization: str | None) -> web.Response:
        if "token" not in ask.path and authorization != f"Bot {TOKEN}":
            return _json({"code": 0, "message": "401: Unauthorized"}, 401)
        if fault == "429":
            return _slow_down(0.3, {})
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
            bucket, rate = f"{route} {ask.path['channel']}", limits.per_channel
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
    return Ask(path, body, tuple(name for name, data in parts.items() if name and data))


def _json(body: object, status: int, headers: dict[str, str] | None = None) -> web.Response:
    # discord.py takes no charset after the type, and without Via it reads a 429 as a ban.
    own = {"Content-Type": "application/json", "Via": "1.1 rig"}
    return web.Response(body=json.dumps(body).encode(), status=status, headers=own | (headers or {}))


def _slow_down(seconds: float, headers: dict[str, str]) -> web.Response:
    overall = "X-RateLimit-Global" in headers
    return _json({"message": "Rate limited", "retry_after": seconds, "global": overall}, 429, headers)
