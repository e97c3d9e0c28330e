"""The bot under load, beside a bare one: python -m benchmarks.load [--tables N] [--seconds S] [--json]"""

import asyncio
import json
import tempfile
import time
from pathlib import Path
from typing import Annotated, Any

import typer

from benchmarks.crowd import Cost, cost, players, seat_crowd
from rig.party import PROPOSING, QUESTING, Party
from rig.process import Process, until
from rig.stage import Stage, open_stage
from rig.world import Message

CLICKS_PER_SECOND = 50
_WARM_UP_SECONDS = 3


async def measure(folder: Path, tables: int, seconds: float, stored: int, pause: float) -> dict[str, Any]:
    async with open_stage(folder) as stage:
        await seat_crowd(stage, tables, stored)
        bot = stage.process()
        flat_out = await _flat_out(stage, bot, seconds / 3)
        ours = await _steadily(stage, bot, seconds)
        rss_mb = bot.rss_mb()
        start_up = await _start_up(stage, bot)
        breaches = await stage.audit(ended=False)
        bare, bare_flat_out = await _bare(stage, seconds)
    (folder / "round").mkdir()
    async with open_stage(folder / "round") as stage:
        calls = await _calls_per_round(stage, pause)
    return {
        "cpu_ratio": round(ours.cpu_ms_per_click / bare.cpu_ms_per_click, 2),
        "ack_p99_ms": ours.ack_ms["p99"],
        "confirm_ratio": round(ours.confirm_ms["p99"] / bare.confirm_ms["p99"], 2),
        "lost": sum(kind == "lost" for kind, _ in breaches),
        "rss_mb": round(rss_mb),
        "limited_calls_per_round": calls,
        "leaks": sum(kind == "leak" for kind, _ in breaches),
        **start_up,
        "ours": ours._asdict() | {"most_clicks_per_second": flat_out.clicks_per_second},
        "bare": bare._asdict() | {"most_clicks_per_second": bare_flat_out.clicks_per_second},
    }


async def _flat_out(stage: Stage, bot: Process, seconds: float) -> Cost:
    """Without Discord's rate limits, which would be all that it measured."""
    stage.discord.limits.rated = False
    await bot.start()
    await stage.quiet()
    measured = await cost(stage, bot, players(stage), seconds, None)
    await bot.stop()
    stage.discord.limits.rated = True
    return measured


async def _steadily(stage: Stage, bot: Process, seconds: float) -> Cost:
    await bot.start()
    await cost(stage, bot, players(stage), _WARM_UP_SECONDS, CLICKS_PER_SECOND)
    return await cost(stage, bot, players(stage), seconds, CLICKS_PER_SECOND)


async def _start_up(stage: Stage, bot: Process) -> dict[str, float]:
    """After a kill, with a click as soon as there is a gateway to carry it."""
    await bot.kill()
    party = next(party for party in stage.parties if party.live and party.live.control("role:"))
    began, before = time.monotonic(), len(stage.discord.calls)
    await bot.start()
    click = party.press(party.people[0], "role:")
    await until(lambda: "You are:" in click.said)
    seconds = time.monotonic() - began
    await stage.quiet(3)
    await bot.stop()
    routes = [call.route for call in stage.discord.calls[before:]]
    return {
        "first_answer_s": round(seconds, 2),
        "start_up_posts": routes.count("post"),
        "start_up_edits": routes.count("edit"),
    }


async def _bare(stage: Stage, seconds: float) -> tuple[Cost, Cost]:
    """Its messages are bare too: one button."""
    bot = stage.process("benchmarks.bare:main", DATABASE_URL=f"sqlite:///{stage.folder / 'bare.db'}")
    button = {"type": 1, "components": [{"type": 2, "style": 1, "label": "Vote", "custom_id": "vote"}]}

    async def click() -> None:
        party = stage.chance.choice(stage.parties)
        message = Message(party.channel, components=[button])
        await stage.discord.click(party.people[0], message, "vote").answered.wait()

    await bot.start()
    await cost(stage, bot, click, _WARM_UP_SECONDS, CLICKS_PER_SECOND)
    steadily = await cost(stage, bot, click, seconds, CLICKS_PER_SECOND)
    return steadily, await cost(stage, bot, click, seconds / 3, None)


async def _calls_per_round(stage: Stage, pause: float) -> int:
    """The most at any of twelve tables, whose cards come from the channel, by DM, or both."""
    await stage.begin(12)
    for party, by_dm in zip(stage.parties, (0, 0.5, 0.5, 1) * 3, strict=True):
        party.approving, party.by_dm = 1, by_dm
    await stage.play(PROPOSING)
    await stage.quiet(1.5)
    before = len(stage.discord.calls)
    await stage.play(QUESTING, pause)
    await stage.play(PROPOSING, pause)
    await stage.quiet(1.5)

    def calls_for(party: Party) -> int:
        own = {party.channel.id, *(stage.discord.world.inbox(user).id for user in party.people)}
        return sum(call.limited and call.channel in own for call in stage.discord.calls[before:])

    return max(map(calls_for, stage.parties))


def main(
    tables: Annotated[int, typer.Option(min=10, help="Running games.")] = 1000,
    seconds: Annotated[float, typer.Option(min=1, help="Of clicking, for each bot.")] = 60,
    stored: Annotated[int, typer.Option(min=100, help="Finished games in the database.")] = 10_000,
    pause: Annotated[float, typer.Option(min=0, help="Seconds between clicks in the counted round.")] = 2,
    as_json: Annotated[bool, typer.Option("--json")] = False,
) -> None:
    with tempfile.TemporaryDirectory() as folder:
        figures = asyncio.run(measure(Path(folder), tables, seconds, stored, pause))
    print(json.dumps(figures) if as_json else "\n".join(f"{key}: {value}" for key, value in figures.items()))


if __name__ == "__main__":
    typer.run(main)
