"""Whether costs stay flat as tables and stored games grow: python -m benchmarks.growth"""

import asyncio
from contextlib import AsyncExitStack

from benchmarks.crowd import gather_crowd, players, with_limits
from benchmarks.load import STORED_GAMES
from benchmarks.meter import Meter, in_turns
from rig.stage import open_stage

_SIZES = ((100, STORED_GAMES), (1000, STORED_GAMES), (1000, 10 * STORED_GAMES))


async def cost_per_click() -> None:
    async with AsyncExitStack() as stages:
        meters = []
        for tables, stored in _SIZES:
            stage = await stages.enter_async_context(open_stage())
            bot = await gather_crowd(stage, tables, stored)
            await with_limits(stage, bot)
            meters.append(Meter(stage, bot, players(stage)))
        await in_turns(meters, 60)
        for (tables, stored), meter in zip(_SIZES, meters, strict=True):
            print(f"{tables} tables, {stored} stored games: {meter.report()}", flush=True)


if __name__ == "__main__":
    asyncio.run(cost_per_click())
