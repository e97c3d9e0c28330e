"""What clicks cost a bot, in CPU and in waiting."""

import asyncio
import gc
import re
import time
from collections.abc import Awaitable, Callable

from rig.figures import percentiles
from rig.party import RECEIPTS
from rig.process import Process
from rig.stage import Stage
from rig.world import Interaction

Clicker = Callable[[], Awaitable[object]]  # makes one click, and waits for its answer

CLICKS_PER_SECOND = 50
_CLICKING_AT_ONCE = 32
_APOLOGY = re.compile("did not count(?!, so choose again)|went wrong")  # a refused card is an answer
_WARM_UP_SECONDS, _TURN_SECONDS = 3, 15


class Meter:
    def __init__(self, stage: Stage, bot: Process, click: Clicker) -> None:
        self._stage, self._bot, self._click = stage, bot, click
        self._reset()

    def _reset(self) -> None:
        self._made: list[Interaction] = []
        self._cpu_seconds = self._seconds = 0.0

    @property
    def cpu_ms_per_click(self) -> float:
        return round(1000 * self._cpu_seconds / len(self._made), 2)

    @property
    def ack_ms(self) -> dict[str, float]:
        return percentiles([made.ms_to_acknowledge for made in self._made])

    @property
    def confirm_ms(self) -> dict[str, float]:
        return percentiles([made.ms_to_answer for made in self._made])

    @property
    def failed(self) -> int:
        """An apology is quick, and must not pass for a confirmation."""
        return sum(not made.said or bool(_APOLOGY.search(made.said)) for made in self._made)

    def report(self) -> dict[str, object]:
        return {
            "clicks": len(self._made),
            "moves": sum(made.said.startswith(RECEIPTS) for made in self._made),
            "failed": self.failed,
            "cpu_ms_per_click": self.cpu_ms_per_click,
            "ack_ms": self.ack_ms,
            "confirm_ms": self.confirm_ms,
        }

    async def most_clicks_per_second(self, seconds: float) -> int:
        """Each click follows an answer. The time includes the posts and DMs that are owed at the end."""

        async def keep_clicking(end: float) -> None:
            while time.monotonic() < end:
                await self._click()

        self._reset()
        await self._during(lambda now: [keep_clicking(now + seconds) for _ in range(_CLICKING_AT_ONCE)])
        return round(len(self._made) / self._seconds)

    async def steadily(self, seconds: float) -> None:
        """Clicks arrive at random moments, whether or not the earlier ones have been answered."""

        async def click_at(when: float) -> None:
            await asyncio.sleep(when - time.monotonic())
            await self._click()

        moments = [self._stage.chance.uniform(0, seconds) for _ in range(round(seconds * CLICKS_PER_SECOND))]
        await self._during(lambda now: [click_at(now + 0.1 + moment) for moment in moments])

    async def warm_up(self) -> None:
        await self.steadily(_WARM_UP_SECONDS)
        self._reset()

    async def _during(self, clicking: Callable[[float], list[Awaitable[None]]]) -> None:
        discord = self._stage.discord
        gc.collect()
        gc.freeze()  # or the rig's own pauses would count as the bot's
        first, cpu, began = len(discord.world.interactions), self._bot.cpu_seconds(), time.monotonic()
        await asyncio.gather(*clicking(began))
        await self._stage.quiet(1.5)
        self._made += list(discord.world.interactions.values())[first:]
        self._cpu_seconds += self._bot.cpu_seconds() - cpu
        # Computers move after pauses, in which the bot is idle.
        busy = {
            place for party in self._stage.parties if not party.kind.computers for place in party.channel_ids
        }
        last_calls = (
            call for call in reversed(discord.calls) if call.channel in busy or call.route == "follow_up"
        )
        self._seconds += next(last_calls).at - began


async def in_turns(meters: list[Meter], seconds: float) -> None:
    """So that a noisy minute of the machine falls on them all."""
    turns = max(round(seconds / _TURN_SECONDS), 1)
    for meter in meters:
        await meter.warm_up()
    for meter in meters * turns:
        await meter.steadily(seconds / turns)
