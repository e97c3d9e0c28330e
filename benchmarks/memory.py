"""Whether memory stays flat as games finish: python -m benchmarks.memory [--games N] [--step N]"""

import asyncio
from collections.abc import Iterator
from typing import Annotated

import typer

from bot.model.seats.clock import PACES
from rig.limits import Limits
from rig.party import Kind, Party
from rig.stage import Stage, open_stage
from rig.world import Channel, server_id

_SERVERS = 25  # each plays one game at a time


async def measure(games: int, step: int) -> None:
    async with open_stage(limits=Limits(rated=False)) as stage:
        for _ in range(_SERVERS):
            stage.party()
        bot = stage.process(COMPUTER_PAUSE="0")
        await bot.start()
        for finished in range(step, games + 1, step):
            numbers = iter(range(step))
            await asyncio.gather(*(_play(stage, server_id(server), numbers) for server in range(_SERVERS)))
            await stage.quiet()
            print(f"After {finished} finished games: {bot.rss_mb():.1f} MB", flush=True)
            # The rig's own memory would grow too.
            stage.discord.world.interactions.clear()
            for channel in stage.discord.world.channels.values():
                channel.messages.clear()
                channel.nonces.clear()
                channel.ever_said.clear()


async def _play(stage: Stage, server: int, numbers: Iterator[int]) -> None:
    """Each game has new people and a new channel, so that whatever is kept for either shows."""
    for number in numbers:
        kind = Kind(computers=2 if number % 3 == 0 else 0, pace=stage.chance.choice(PACES))
        channel = stage.discord.world.add(Channel(server))
        party = Party(stage.discord, channel, stage.chance.getrandbits(32), kind)
        party.approving = 1  # for short games
        await asyncio.wait_for(party.play(), 600)


def main(
    games: Annotated[int, typer.Option(min=1, help="To finish in all.")] = 3000,
    step: Annotated[int, typer.Option(min=1, help="Games between readings.")] = 250,
) -> None:
    asyncio.run(measure(games, step))


if __name__ == "__main__":
    typer.run(main)
