"""Keeping the waits that Discord asks for. It sees every call of the process, through aiohttp's tracing.

discord.py sleeps through a wait however long it is, and knows nothing of a ban. Here a long wait is raised
instead, and until it is over no such call is sent.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress

import aiohttp
import discord
import msgspec

from bot.process.logs import log

_LONGEST_SLEEP_SECONDS = 30
_BAN_SECONDS = 600  # where Discord names no time
_SWEEP_SECONDS = 15
TOO_MANY_EDITS = 30046


class MustWait(discord.RateLimited):
    def __init__(self, seconds: float, code: int = 0, *, everything: bool = False) -> None:
        super().__init__(seconds)
        self.code, self.everything = code, everything


class _Limit(msgspec.Struct):
    retry_after: float
    code: int = 0
    everything: bool = msgspec.field(default=False, name="global")


class Waits:
    def __init__(self) -> None:
        self.trace = aiohttp.TraceConfig()
        self.trace.on_request_start.append(self._before)
        self.trace.on_request_end.append(self._after)
        self.listeners: list[Callable[[bool], None]] = []  # told when a wait for all calls begins or ends
        self._ban: asyncio.TimerHandle | None = None
        self._routes: dict[tuple[str, str], tuple[float, int]] = {}  # until when, and the code

    @property
    def banned(self) -> bool:
        return self._ban is not None

    async def _before(
        self, _session: object, _context: object, call: aiohttp.TraceRequestStartParams
    ) -> None:
        if not (self._ban or self._routes) or not call.url.path.startswith("/api/"):
            return
        now = asyncio.get_running_loop().time()
        if self._ban:
            raise MustWait(max(self._ban.when() - now, 0), everything=True)
        self._routes = {route: wait for route, wait in self._routes.items() if wait[0] > now}
        if wait := self._routes.get((call.method, call.url.path)):
            raise MustWait(wait[0] - now, wait[1])

    async def _after(self, _session: object, _context: object, call: aiohttp.TraceRequestEndParams) -> None:
        if call.response.status != 429 or not call.url.path.startswith("/api/"):
            return
        limit, banned = await _read(call.response)
        if not banned and limit.retry_after <= _LONGEST_SLEEP_SECONDS and limit.code != TOO_MANY_EDITS:
            return
        if limit.everything:
            self._stop_everything(limit.retry_after)
        else:
            until = asyncio.get_running_loop().time() + limit.retry_after
            self._routes[call.method, call.url.path] = until, limit.code
        raise MustWait(limit.retry_after, limit.code, everything=limit.everything)

    def _stop_everything(self, seconds: float) -> None:
        loop, earlier = asyncio.get_running_loop(), self._ban
        if earlier:
            earlier.cancel()
        self._ban = loop.call_at(max(loop.time() + seconds, earlier.when() if earlier else 0), self._go_on)
        if not earlier:
            log.warning("Discord takes no calls from this bot for %d s. Games wait until then.", seconds)
            self._tell()

    def _go_on(self) -> None:
        self._ban = None
        self._tell()

    def _tell(self) -> None:
        for listener in self.listeners:
            listener(self.banned)


async def _read(response: aiohttp.ClientResponse) -> tuple[_Limit, bool]:
    """Also gives whether the address is banned. That answer lacks Via, or a JSON body."""
    body = await response.read()
    with suppress(msgspec.DecodeError):
        if "Via" in response.headers:
            return msgspec.json.decode(body, type=_Limit), False
    seconds = response.headers.get("Retry-After", "")
    return _Limit(int(seconds) if seconds.isdecimal() else _BAN_SECONDS, everything=True), True


def sweep_seldom(http: discord.http.HTTPClient) -> None:
    """discord.py looks through all its rate limits at each new channel, and keeps each for five minutes."""
    next_at = 0.0

    def sweep() -> None:
        nonlocal next_at
        if (now := asyncio.get_running_loop().time()) >= next_at:
            next_at = now + _SWEEP_SECONDS
            for key, bucket in list(http._buckets.items()):
                idle = bucket._last_request < now - _SWEEP_SECONDS and (bucket.expires or 0) < now
                if idle and not (bucket.outgoing or bucket._pending_requests):
                    del http._buckets[key]

    vars(http)["_try_clear_expired_ratelimits"] = sweep
