"""A simulated Discord, bots that run against it, and parties that play there."""

import asyncio
import tempfile
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext
from pathlib import Path
from random import Random

from bot.store import database
from bot.store.games import Games
from bot.store.table import Table
from rig.audit import Breach, audit
from rig.limits import Limits
from rig.party import Party
from rig.process import Process, until
from rig.server import Discord
from rig.world import Channel, server_id


class Stage:
    def __init__(self, discord: Discord, folder: Path, seed: int, url: str | None) -> None:
        self.discord, self.folder, self.chance = discord, folder, Random(seed)
        self._url = url or f"sqlite:///{folder / 'avalon.db'}"
        self.database = database.parse_url(self._url)
        self.parties: list[Party] = []
        self.processes: list[Process] = []

    def process(self, *command: str, **settings: str) -> Process:
        """By default, `avalon run`."""
        self.processes.append(
            Process(self.discord, self.folder, *command, **{"DATABASE_URL": self._url, **settings})
        )
        return self.processes[-1]

    def party(self, *, thread: bool = False) -> Party:
        """Each has a server of its own, which a bot hears of when it starts."""
        channel = self.discord.world.add(Channel(server_id(len(self.parties)), thread=thread))
        self.parties.append(Party(self.discord, channel, self.chance.getrandbits(32)))
        return self.parties[-1]

    async def begin(self, parties: int, *, thread: bool = False) -> Process:
        """So many parties, and a bot that has started."""
        for _ in range(parties):
            self.party(thread=thread)
        bot = self.process()
        await bot.start()
        return bot

    async def play(self, until: str | None = None, pause: float = 0, seconds: float | None = 300) -> None:
        async with asyncio.timeout(seconds):
            await asyncio.gather(*(party.play(until, pause) for party in self.parties))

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

    async def audit(self, *, ended: bool = True) -> list[Breach]:
        log = [line for process in self.processes for line in process.log]
        return await audit(self.database, self.parties, log, ended=ended)


@asynccontextmanager
async def open_stage(
    folder: Path | None = None, seed: int = 0, limits: Limits | None = None, url: str | None = None
) -> AsyncIterator[Stage]:
    limits = limits or Limits()
    limits.chance.seed(seed)
    with nullcontext(str(folder)) if folder else tempfile.TemporaryDirectory() as place:
        async with Discord(limits) as discord:
            stage = Stage(discord, Path(place), seed, url)
            try:
                yield stage
            finally:
                for process in stage.processes:
                    await process.kill()
