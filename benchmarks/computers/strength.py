"""Who wins, and how fast a computer decides."""

import os
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Annotated

import msgspec
import numpy as np
import typer

from benchmarks.computers.figures import Result, in_parallel, share
from bot.computer import decide, simulation, speak
from bot.computer.reading import evidence
from bot.engine import Move, View
from bot.engine.presets import CUSTOM, Choice
from bot.engine.registry import AVALON

# A player is the name of one, or the folder of another checkout.
Match = tuple[Choice, int, str, str, int]
_SILENT = "silent "  # before either

_SERVE = """
import random, sys, msgspec
import bot.computer
from bot.engine import View
for line in sys.stdin:
    call, own, seed = msgspec.json.decode(line, type=tuple[str, View, int])
    print(msgspec.json.encode(getattr(bot.computer, call)(own, random.Random(seed))).decode(), flush=True)
"""


class _Checkout(simulation.Talker):
    """The computer of another release, in a process of its own."""

    def __init__(self, folder: str, talks: bool) -> None:
        command, pipe, self._talks = [sys.executable, "-c", _SERVE], subprocess.PIPE, talks
        self._other = subprocess.Popen(
            command, cwd=folder, env=os.environ | {"PYTHONPATH": folder}, stdin=pipe, stdout=pipe
        )

    def _ask(self, call: str, own: View, rng: Random) -> bytes:
        assert self._other.stdin and self._other.stdout
        self._other.stdin.write(msgspec.json.encode((call, own, rng.getrandbits(32))) + b"\n")
        self._other.stdin.flush()
        return self._other.stdout.readline()

    def __call__(self, own: View, rng: Random) -> Move:
        return msgspec.json.decode(self._ask("decide", own, rng), type=Move)

    def speak(self, own: View, rng: Random) -> Move | None:
        return msgspec.json.decode(self._ask("speak", own, rng), type=Move | None) if self._talks else None


def _player(name: str) -> simulation.Player:
    name, talks = name.removeprefix(_SILENT), not name.startswith(_SILENT)
    player = simulation.PLAYERS.get(name) or _Checkout(name, talks)
    return replace(player, talks=talks) if isinstance(player, simulation.Computer) else player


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
        hunts = won["assassin_hit"] + won["assassin_missed"]
        print(
            f"{choice.preset} {players}, {good} v {evil}: Good {share(won['good'], games)},",
            f"three successes {share(hunts, games)}, dagger hits {share(won['assassin_hit'], hunts or 1)}",
        )


def levels(
    games: int = 1000,
    checkout: Annotated[Path | None, typer.Option(help="Play its computer in place of `casual`.")] = None,
    talk: bool = True,
) -> None:
    """`expert` against `casual`, for so many games on each side."""
    own, other = (
        _SILENT * (not talk) + name for name in ("expert", str(checkout.resolve()) if checkout else "casual")
    )
    for players in (5, 7):
        matches = [(Choice(), players, *pair, games) for pair in ((own, other), (other, own))]
        as_good, as_evil = in_parallel(_results, matches)
        good, evil = as_good["good"], as_evil["evil"]
        sides = f"as Good {share(good, games)}, as Evil {share(evil, games)}"
        print(f"{players} players: {share(good + evil, 2 * games)}; {sides}", flush=True)


def rules(games: int = 100, only: str = "") -> None:
    """Each rule at seven players: the computer's wins against `logic`, and that baseline's own."""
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
    chosen = {name: choice for name, choice in choices.items() if not only or name in only.split(",")}
    pairs = (("logic", "logic"), ("computer", "logic"), ("logic", "computer"))
    results = iter(in_parallel(_results, [(c, 7, *pair, games) for c in chosen.values() for pair in pairs]))
    print("| Rule | As Good | As Evil |\n|---|---|---|")
    for name, own, as_good, as_evil in zip(chosen, results, results, results, strict=True):
        cells = (
            f"{won[side] / games:.0%} ({own[side] / games:.0%})"
            for won, side in ((as_good, "good"), (as_evil, "evil"))
        )
        print(f"| `{name}` | {' | '.join(cells)} |")


class _Timed(simulation.Talker):
    def __init__(self) -> None:
        self.times: dict[str, list[float]] = {"decide": [], "speak": []}

    def _timed(self, call: Callable[[View, Random], Result], own: View, rng: Random) -> Result:
        evidence.forget()
        began = time.perf_counter()
        move = call(own, rng)
        self.times[call.__name__].append(1000 * (time.perf_counter() - began))
        return move

    def __call__(self, own: View, rng: Random) -> Move:
        return self._timed(decide, own, rng)

    def speak(self, own: View, rng: Random) -> Move | None:
        return self._timed(speak, own, rng)


def speed(games: int = 6) -> None:
    """One call at ten players, which reads the game from its beginning."""
    timed = _Timed()
    for seed in range(games):
        simulation.play(
            Choice(("standard", "big_box", "extended")[seed % 3]).setup(10, seed), timed, timed, Random(seed)
        )
    for call, times in timed.times.items():
        print(
            f"{len(times)} of {call}: median {np.median(times):.1f} ms, p99 {np.percentile(times, 99):.1f} ms"
        )
