"""/healthz and /metrics, for a host who asks for them."""

import asyncio
from collections.abc import Callable

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from sqlalchemy.ext.asyncio import AsyncEngine

from bot.delivery.service import Delivery
from bot.engine import Refusal
from bot.process import metrics
from bot.process.logs import log
from bot.store import database
from bot.tables.hall import Hall

_PING_SECONDS = 3


class Monitor:
    def __init__(
        self, engine: AsyncEngine, hall: Hall, delivery: Delivery, connected: Callable[[], bool]
    ) -> None:
        self._engine, self._hall, self._delivery, self._connected = engine, hall, delivery, connected
        self._ping: asyncio.Task[bool] | None = None
        app = web.Application()
        app.add_routes([web.get("/healthz", self._health), web.get("/metrics", self._metrics)])
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)

    async def start(self, host: str, port: int) -> None:
        await self._runner.setup()
        try:
            await web.TCPSite(self._runner, host, port).start()
        except (OSError, UnicodeError) as error:
            raise Refusal("monitor_port", cause=str(error)) from error
        log.info("Serving /healthz and /metrics on %s, port %d", host, port)

    async def close(self) -> None:
        if self._runner.server:
            await self._runner.cleanup()

    async def _health(self, _: web.Request) -> web.Response:
        # One ping at a time, so that probes can never crowd out moves.
        if self._ping is None or self._ping.done():
            self._ping = asyncio.create_task(self._database_answers())
        done, _late = await asyncio.wait([self._ping], timeout=_PING_SECONDS)
        parts = {"gateway": self._connected(), "database": any(ping.result() for ping in done)}
        return web.json_response(parts, status=200 if all(parts.values()) else 503)

    async def _database_answers(self) -> bool:
        try:
            async with self._engine.begin() as db:
                await database.try_writing(db)
        except database.FAILED:
            return False
        return True

    async def _metrics(self, _: web.Request) -> web.Response:
        tables = self._hall.live()
        metrics.TABLES.labels("lobby").set(sum(table.game is None for table in tables))
        metrics.TABLES.labels("game").set(sum(table.game is not None for table in tables))
        metrics.BEHIND.set(sum(self._delivery.is_behind(table.id) for table in tables))
        return web.Response(body=generate_latest(), headers={"Content-Type": CONTENT_TYPE_LATEST})
