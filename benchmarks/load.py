"""The bot under load, beside a bare one: python -m benchmarks.load [--tables N] [--seconds S] [--json]"""

import asyncio
import json
import statistics
import time
from typing import Annotated, Any

import psutil
import typer

from benchmarks.crowd import gather_crowd, players, with_limits
from benchmarks.meter import Meter, in_turns
from rig.party import PROPOSING, QUESTING, Party
from rig.process import Process, until
from rig.stage import Stage, open_stage
from rig.world import Message

STORED_GAMES = 10_000
# The most that each may be, at 1,000 tables.
TARGETS = {
    "cpu_ratio": 3,
    "confirm_ratio": 4,
    "ack_p99_ms": 100,
    "rss_mb": 300,
    "lost": 0,
    "limited_calls_per_round": 7,
    "turn_trips": 2.5,
}
_LEAST_RATE_RATIO = 0.4
_TRIP_SECONDS = 0.1


async def measure(tables: int, seconds: float) -> dict[str, Any]:
    async with open_stage() as stage, open_stage() as beside:
        bot = await gather_crowd(stage, tables, STORED_GAMES)
        ours, bare = Meter(stage, bot, players(stage)), await _bare(beside, tables)
        our_most, bare_most = [await meter.most_clicks_per_second(seconds / 4) for meter in (ours, bare)]
        failed, rss_mb = ours.failed + bare.failed, bot.rss_mb()
        await with_limits(stage, bot)
        psutil.cpu_times_percent()
        await in_turns([ours, bare], seconds)
        stolen = getattr(psutil.cpu_times_percent(), "steal", None)  # by a virtual machine's neighbours
        rss_mb = max(rss_mb, bot.rss_mb())
        restart = await start_up(stage, bot)
        broken = [promise for promise, _ in await stage.audit(ended=False)]
    async with open_stage() as stage:
        calls = await calls_per_round(stage, pause=2)
    async with open_stage() as stage:
        trips = await turn_trips(stage, rounds=2, pause=1)
    return {
        "cpu_ratio": round(ours.cpu_ms_per_click / bare.cpu_ms_per_click, 2),
        "ack_p99_ms": ours.ack_ms["p99"],
        "confirm_ratio": round(ours.confirm_ms["p99"] / bare.confirm_ms["p99"], 2),
        "rate_ratio": round(our_most / bare_most, 2),
        "lost": broken.count("lost"),
        "rss_mb": round(rss_mb),
        "limited_calls_per_round": calls,
        "turn_trips": trips,
        "leaks": broken.count("leak"),
        "flaws": broken.count("flaw") + broken.count("unseen"),
        "failed": failed + ours.failed + bare.failed,
        **restart,
        "stolen_cpu_percent": stolen,
        "ours": ours.report() | {"most_clicks_per_second": our_most},
        "bare": bare.report() | {"most_clicks_per_second": bare_most},
    }


async def _bare(stage: Stage, tables: int) -> Meter:
    """It is in as many servers. Its messages are bare too: one button."""
    parties, bot = [stage.party() for _ in range(tables)], stage.process("benchmarks.bare:main")
    button = {"type": 1, "components": [{"type": 2, "style": 1, "label": "Vote", "custom_id": "vote"}]}

    async def click() -> None:
        party = stage.chance.choice(parties)
        made = stage.discord.click(party.people[0], Message(party.channel, components=[button]), "vote")
        await asyncio.wait_for(made.answered.wait(), 60)

    await bot.start()
    return Meter(stage, bot, click)


async def start_up(stage: Stage, bot: Process) -> dict[str, float]:
    """After a kill, with a click as soon as there is a gateway to carry it. Computers' posts are news."""
    await bot.kill()
    party = next(party for party in stage.parties if party.live and party.live.control("role:"))
    began, before = time.monotonic(), len(stage.discord.calls)
    await bot.start()
    click = party.press(party.people[0], "role:")
    await until(lambda: "You are:" in click.said)
    seconds = time.monotonic() - began
    await stage.quiet(3)
    await bot.stop()
    moving = {place for party in stage.parties if party.kind.computers for place in party.channel_ids}
    calls = stage.discord.calls[before:]
    return {
        "first_answer_s": round(seconds, 2),
        "start_up_posts": sum(call.route == "post" and call.channel not in moving for call in calls),
        "start_up_edits": sum(call.route == "edit" for call in calls),
    }


async def calls_per_round(stage: Stage, pause: float) -> int:
    """The most at any of eight tables, whose cards come from the channel, by DM, or both."""
    await stage.begin(8)
    for party, by_dm in zip(stage.parties, (0, 0.5, 0.5, 1) * 2, strict=True):
        party.approving, party.by_dm = 1, by_dm
    await stage.play(PROPOSING)
    await stage.quiet(1.5)
    before = len(stage.discord.calls)
    await stage.play(QUESTING, pause)
    await stage.play(PROPOSING, pause)
    await stage.quiet(1.5)

    def calls_for(party: Party) -> int:
        own = party.channel_ids
        return sum(call.limited and call.channel in own for call in stage.discord.calls[before:])

    return max(map(calls_for, stage.parties))


async def turn_trips(stage: Stage, rounds: int, pause: float) -> float:
    """The median time from a prompt's last click to the next prompt's post, in round trips to Discord."""
    await stage.begin(8)
    for party in stage.parties:
        party.approving = 1
    await stage.play(PROPOSING)
    await stage.quiet(1.5)
    stage.discord.limits.delay = _TRIP_SECONDS
    for _ in range(rounds):
        await stage.play(QUESTING, pause)
        await stage.play(PROPOSING, pause)
    waits = []
    for party in stage.parties:
        last_clicks = {made.prompt: made.click.made_at for made in party.attempts if made.confirmed}
        prompts = [post.posted_at for post in party.channel.messages.values() if post.notified]
        waits += [min(at for at in prompts if at > click) - click for click in last_clicks.values()]
    return round(statistics.median(waits) / _TRIP_SECONDS, 2)


def main(
    tables: Annotated[int, typer.Option(min=1, help="Running games.")] = 1000,
    seconds: Annotated[float, typer.Option(min=1, help="Of steady clicking, for each bot.")] = 60,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    figures = asyncio.run(measure(tables, seconds))
    figures["missed_targets"] = [key for key, most in TARGETS.items() if figures[key] > most]
    figures["missed_targets"] += ["rate_ratio"] if figures["rate_ratio"] < _LEAST_RATE_RATIO else []
    print(json.dumps(figures) if as_json else "\n".join(f"{key}: {value}" for key, value in figures.items()))
    raise typer.Exit(1 if any(figures[key] for key in ("lost", "leaks", "flaws", "failed")) else 0)


if __name__ == "__main__":
    typer.run(main)
