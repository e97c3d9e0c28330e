"""A simulated Discord, bots that run against it, and parties that play there."""

import asyncio
import tempfile
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext, suppress
from pathlib import Path
from random import Random

import sqlalchemy as sa

from bot.model.table import Table
from bot.store import database, schema
from bot.store.games import Games
from rig.audit import Breach, audit
from rig.limits import Limits
from rig.party import Kind, Party
from rig.process import Process, until
from rig.server import Discord
from rig.world import Channel, server_id


class Stage:
    def __init__(self, discord: Discord, folder: Path, seed: int, url: str | None) -> None:
        self.discord, self.folder, self.chance = discord, folder, Random(seed)
        self._url = url or f"sqlite:///{folder / 'avalon.db'}"
        self.database = database.parse_url(self._url)
        self.kind = Kind()  # of the parties to come
        self.minute: float | None = None  # of the deadlines of the bots to come, in seconds
        self.patience: float = 90  # seconds, after which play is taken to hang
        self.parties: list[Party] = []
        self.processes: list[Process] = []

    def process(self, *command: str, **settings: str) -> Process:
        """By default, `avalon run`."""
        if self.minute:
            settings["RIG_MINUTE"] = str(self.minute)
        self.processes.append(
            Process(self.discord, self.folder, *command, **{"DATABASE_URL": self._url, **settings})
        )
        return self.processes[-1]

    def party(self, *, thread: bool = False, channel: Channel | None = None) -> Party:
        """Each has a server of its own, which a bot hears of when it starts."""
        channel = self.discord.world.add(channel or Channel(server_id(len(self.parties)), thread=thread))
        self.parties.append(Party(self.discord, channel, self.chance.getrandbits(32), self.kind))
        return self.parties[-1]

    async def begin(self, parties: int, *, thread: bool = False) -> Process:
        """So many parties, and a bot that has started."""
        for _ in range(parties):
            self.party(thread=thread)
        bot = self.process()
        await bot.start()
        return bot

    async def play(self, until: str | None = None, pause: float = 0) -> None:
        async with asyncio.timeout(self.patience):
            await asyncio.gather(*(party.play(until, pause) for party in self.parties))
        if until is None:
            await self._last_results()

    async def _last_results(self) -> None:
        """An ending is posted before the last prompt becomes its result. A stray copy never does."""
        channels = [party.channel.messages for party in self.parties]
        with suppress(TimeoutError):
            await until(
                lambda: not any(post.control("act:") for posts in channels for post in posts.values()), 5
            )

    async def count_open_seconds(self) -> None:
        """For the audit: how long each timed prompt was in its channel, with a bot to hear the answer."""
        while True:
            began = time.monotonic()
            await asyncio.sleep((self.minute or 3) / 30)
            if self.discord.gateway.online and not any(process.frozen for process in self.processes):
                for party in self.parties:
                    if (
                        party.kind.pace == "timed"
                        and self.discord.takes_clicks(party.channel)
                        and party.prompt
                    ):
                        party.seconds_open[party.prompt] += time.monotonic() - began

    async def quiet(self, seconds: float = 1) -> None:
        """Wait until no call has come for that long."""
        calls, began = self.discord.calls, time.monotonic()
        await until(lambda: time.monotonic() - max(began, calls[-1].at) > seconds, 600)

    async def table(self, party: Party) -> Table:
        """Its latest, as it is on disk."""
        engine = database.connect(self.database)
        try:
            table = await Games(engine).latest(party.channel.id)
        finally:
            await engine.dispose()
        assert table
        return table

    async def deadline_moves(self) -> int:
        engine = database.connect(self.database)
        try:
            async with engine.connect() as db:
                return (
                    await db.scalar(sa.select(sa.func.count()).where(schema.moves.c.mover == "deadline")) or 0
                )
        finally:
            await engine.dispose()

    async def audit(self, *, ended: bool = True) -> list[Breach]:
        log = [line for process in self.processes for line in process.log]
        return await audit(self.database, self.parties, log, self.minute or 60, ended=ended)


@asynccontextmanager
async def open_stage(
    folder: Path | None = None, seed: int = 0, limits: Limits | None = None, url: str | None = None
) -> AsyncIterator[Stage]:
    limits = limits or Limits()
    limits.chance.seed(seed)
    with nullcontext(str(folder)) if folder else tempfile.TemporaryDirectory() as place:
        async with Discord(limits) as discord:
            stage = Stage(discord, Path(place), seed, url)
            counting = asyncio.create_task(stage.count_open_seconds())
            try:
                yield stage
            finally:
                counting.cancel()
                for process in stage.processes:
                    await process.kill()
