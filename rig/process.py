"""The bot as a process of its own."""

import asyncio
import os
import sys
from collections.abc import Callable
from pathlib import Path

import psutil

from bot.settings import Settings
from rig.server import Discord
from rig.world import TOKEN

_ROOT = Path(__file__).parents[1]


async def until(condition: Callable[[], object], seconds: float = 60) -> None:
    """Raises TimeoutError, which here means that something hangs."""
    async with asyncio.timeout(seconds):
        while not condition():  # noqa: ASYNC110 (any condition, so there is no event to wait for)
            await asyncio.sleep(0.01)


class Process:
    def __init__(self, discord: Discord, folder: Path, *command: str, **settings: str) -> None:
        self._discord, self._folder = discord, folder
        self._command = command or ("bot.cli:app", "run")
        self.settings = {"DISCORD_TOKEN": TOKEN, **settings}
        self.log: list[str] = []  # of all its runs
        self.frozen = False
        self._running: asyncio.Task[int] | None = None

    @property
    def alive(self) -> bool:
        return self._running is not None and not self._running.done()

    async def launch(self) -> None:
        # Neither the developer's own settings nor a proxy may take it away from the rig.
        inherited = {
            name: value
            for name, value in os.environ.items()
            if name.lower() not in Settings.model_fields and not name.lower().endswith("_proxy")
        }
        unpaced = {} if self._discord.limits.rated else {"DISCORD_RATE_LIMIT": "1000000"}
        child = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "rig.launch", str(self._discord.port), *self._command),
            cwd=self._folder,
            env=inherited | unpaced | self.settings | {"PYTHONPATH": str(_ROOT)},
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )
        self._child, self.system = child, psutil.Process(child.pid)
        self._running = asyncio.create_task(self._read(child))

    async def start(self) -> None:
        """Launch it, and wait until it has reached the gateway."""
        counts = self._discord.gateway.counts
        before = counts["identify"]
        await self.launch()
        await until(lambda: counts["identify"] > before or not self.alive)
        if not self.alive:
            raise RuntimeError("\n".join(["The bot did not start:", *self.log]))

    async def run(self) -> tuple[int, str]:
        """To its own end. Gives its exit status and what it wrote."""
        await self.launch()
        return await self.ended(), "\n".join(self.log)

    async def ended(self) -> int:
        assert self._running
        return await asyncio.wait_for(asyncio.shield(self._running), 60)

    async def stop(self) -> int:
        self._child.terminate()
        return await self.ended()

    async def kill(self) -> None:
        if self.alive:
            self._child.kill()
            await self.ended()

    def freeze(self, frozen: bool) -> None:
        """With SIGSTOP and SIGCONT, as when a laptop sleeps and wakes."""
        self.frozen = frozen
        (self.system.suspend if frozen else self.system.resume)()

    def cpu_seconds(self) -> float:
        """Its worker's too, as with its memory."""
        return sum(sum(each.cpu_times()[:4]) for each in (self.system, *self.system.children()))

    def rss_mb(self) -> float:
        return sum(each.memory_info().rss for each in (self.system, *self.system.children())) / 1e6

    async def _read(self, child: asyncio.subprocess.Process) -> int:
        assert child.stdout
        async for line in child.stdout:
            self.log.append(line.decode().rstrip())
        return await child.wait()
