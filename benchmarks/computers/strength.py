"""Who wins, and how fast a computer decides."""

import os
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path
from random import Random
from typing import Annotated

import msgspec
import numpy as np
import typer

from benchmarks.computers.figures import in_parallel, share
from bot.computer import decide, simulation
from bot.computer.record import record
from bot.engine import Move, View
from bot.engine.presets import CUSTOM, Choice
from bot.engine.registry import AVALON

# A player is the name of one, or the folder of another checkout.
Match = tuple[Choice, int, str, str, int]

_SERVE_MOVES = """
import random, sys, msgspec
from bot.computer import decide
from bot.engine import View
for line in sys.stdin:
    own, seed = msgspec.json.decode(line, type=tuple[View, int])
    print(msgspec.json.encode(decide(own, random.Random(seed))).decode(), flush=True)
"""


def _player(name: str) -> simulation.Player:
    if name in simulation.PLAYERS:
        return simulation.PLAYERS[name]
    command, pipe = [sys.executable, "-c", _SERVE_MOVES], subprocess.PIPE
    other = subprocess.Popen(
        command, cwd=name, env=os.environ | {"PYTHONPATH": name}, stdin=pipe, stdout=pipe
    )

    def ask(own: View, rng: Random) -> Move:
        assert other.stdin and other.stdout
        other.stdin.write(msgspec.json.encode((own, rng.getrandbits(32))) + b"\n")
        other.stdin.flush()
        return msgspec.json.decode(other.stdout.readline(), type=Move)

    return ask


def _results(match: Match) -> Counter[str]:
    choice, players, good, evil, games = match
    sides, found = (_player(good), _player(evil)), Counter[str]()
    for seed in range(2026, 2026 + games):
        state = simulation.play(choice.setup(players, seed), *sides, Random(seed))
        assert state.outcome
        found.update((state.sides[state.outcome.winners[0]], state.outcome.reason))
    return found


def play(games: int = 1000) -> None:
    """`expert` against `logic` at five players, and among itself at every size."""
    pairs = (("logic", "logic"), ("expert", "logic"), ("logic", "expert"))
    matches: list[Match] = [(Choice(), players, "expert", "expert", games) for players in range(10, 4, -1)]
    matches += [(Choice("beginner"), 5, good, evil, games) for good, evil in pairs]
    for (choice, players, good, evil, _), won in zip(matches, in_parallel(_results, matches), strict=True):
        rejected = won["five_rejections"] / games
        match = f"{choice.preset} {players}, {good} v {evil}"
        print(f"{match}: Good {share(won['good'], games)}, five rejections {rejected:.1%}")


def levels(
    games: int = 1000,
    checkout: Annotated[Path | None, typer.Option(help="Play its computer in place of `casual`.")] = None,
) -> None:
    """`expert` against `casual`, for so many games on each side."""
    other = str(checkout.resolve()) if checkout else "casual"
    for players in (5, 7):
        matches = [(Choice(), players, *pair, games) for pair in (("expert", other), (other, "expert"))]
        as_good, as_evil = in_parallel(_results, matches)
        good, evil = as_good["good"], as_evil["evil"]
        sides = f"as Good {share(good, games)}, as Evil {share(evil, games)}"
        print(f"{players} players: {share(good + evil, 2 * games)}; {sides}", flush=True)


def rules(games: int = 100, only: str = "") -> None:
    """Each rule at seven players: the computer's wins against a baseline, and the baseline's own."""
    choices = {"extended": Choice("extended")}
    for rule in AVALON.rules:
        characters = tuple(c.key for c in rule.characters)
        if rule.words and not {"merlin", "assassin", "mordred", "percival", "oberon", "servant"} & {
            *characters
        }:
            checks = ("lady",) if {"trickster", "troublemaker"} & {*characters} else ()
            for options in [()] * bool(characters) + [(option,) for option in rule.options]:
                choices[(options or characters)[0]] = Choice(
                    CUSTOM, ("merlin", *characters), options + checks
                )
    print("| Rule | Good v random | Evil v random | Good v logic | Evil v logic |\n|---|---|---|---|---|")
    for name, choice in choices.items():
        if only and name not in only.split(","):
            continue
        cells = []
        for base in ("random", "logic"):
            pairs = ((base, base), ("computer", base), (base, "computer"))
            own, as_good, as_evil = in_parallel(
                _results, [(choice, 7, good, evil, games) for good, evil in pairs]
            )
            cells += [
                f"{won[side] / games:.0%} ({own[side] / games:.0%})"
                for won, side in ((as_good, "good"), (as_evil, "evil"))
            ]
        print(f"| `{name}` | {' | '.join(cells)} |", flush=True)


def speed(games: int = 30) -> None:
    """One decision at ten players, with nothing shared between decisions."""
    times = []

    def timed(own: View, rng: Random) -> Move:
        record.cache_clear()
        began = time.perf_counter()
        move = decide(own, rng)
        times.append(1000 * (time.perf_counter() - began))
        return move

    for seed in range(games):
        simulation.play(
            Choice(("standard", "big_box", "extended")[seed % 3]).setup(10, seed), timed, timed, Random(seed)
        )
    print(f"{len(times)} decisions: median {np.median(times):.1f} ms, p99 {np.percentile(times, 99):.1f} ms")
