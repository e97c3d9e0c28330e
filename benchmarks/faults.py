"""The real process under faults: python -m benchmarks.faults [--seed S] [NAME...]"""

import asyncio
import json
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Annotated

import typer

from rig import clock_faults, faults, night, refusals
from rig.party import Kind
from rig.stage import Stage, open_stage

_MINUTE = 15  # seconds, so a vote has 60 and a card 30
_unseen = partial(clock_faults.unseen_prompt, games=10, seconds=70)

SCENARIOS: dict[str, Callable[[Stage], Awaitable[faults.Seen]]] = {
    "kills": partial(faults.kills, games=50, times=200, missing=0.01),
    "calls": partial(faults.failing_calls, games=50, missing=0.01),
    "outage": partial(faults.outage, seconds=100),
    "permissions": partial(faults.lost_permissions, seconds=120),
    "thread": partial(faults.archived_thread, games=20),
    "posts": partial(_unseen, fault=clock_faults.failing_posts),
    "sigstop": partial(_unseen, fault=clock_faults.frozen_process),
    "locked_thread": partial(_unseen, fault=clock_faults.locked_thread),
    "unavailable": partial(_unseen, fault=clock_faults.unavailable_server),
    "uploads": partial(refusals.refused_uploads, games=20),
    "old_messages": partial(refusals.old_messages, games=20),
    "results": partial(refusals.failing_results, games=5),
    "ban": partial(_unseen, fault=partial(refusals.banned_address, seconds=70)),
    "night": partial(night.rounds, people=60, count=3, kills=False),
    "night_with_kills": partial(night.rounds, people=60, count=3, kills=True),
    "dms_too_fast": partial(refusals.dms_too_fast, games=5, seconds=20),
    "absent_bot": refusals.absent_bot,
    "removed_bot": partial(refusals.removed_bot, games=10),
    "lost_answers": partial(refusals.lost_answers, games=20),
    "full": partial(faults.failing_database, games=20, fault=faults.full),
    "locked": partial(faults.failing_database, games=20, fault=faults.locked),
    "lost_database": partial(faults.lost_database, games=20),
    "no_spam": partial(faults.spam, games=5, per_second=0),
    "spam": partial(faults.spam, games=5, per_second=200),
}


async def run(name: str, seed: int) -> bool:
    async with open_stage(seed=seed) as stage:
        stage.kind, stage.minute, stage.patience = Kind(pace="timed"), _MINUTE, 1200
        seen = await SCENARIOS[name](stage)
        seen["games"] = sum(party.played for party in stage.parties)
        seen["confirmed"] = sum(made.confirmed for party in stage.parties for made in party.attempts)
        seen["deadline_moves"] = await stage.deadline_moves()
        seen["breaches"] = await stage.audit()
    print(name, json.dumps(seen), flush=True)
    return seen["sound"] and not seen["breaches"]


def main(
    names: Annotated[list[str] | None, typer.Argument(help=f"All by default: {', '.join(SCENARIOS)}")] = None,
    seed: int = 0,
) -> None:
    if unknown := set(names or ()) - set(SCENARIOS):
        raise typer.BadParameter(f"There is no scenario {', '.join(unknown)}.")
    kept = [asyncio.run(run(name, seed)) for name in names or SCENARIOS]
    raise typer.Exit(0 if all(kept) else 1)


if __name__ == "__main__":
    typer.run(main)
