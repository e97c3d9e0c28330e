"""A search for the trick that gains most against `expert`."""

from collections import defaultdict
from collections.abc import Sequence
from random import Random

import numpy as np

from benchmarks.computers.figures import in_parallel, mean
from benchmarks.computers.scripts import CHARACTERS, Trick, every_trick, wins

# These broke an earlier computer, so they are always confirmed.
_KNOWN = (Trick("merlin", "all", votes="approve"), Trick("morgana", "percival"))
_FRESH = 1_000_000


def _play(job: tuple[Trick, int, range]) -> list[bool]:
    trick, players, seeds = job
    return [wins(trick, players, seed) for seed in seeds]


def _gains(tricks: Sequence[Trick], players: int, seeds: range) -> dict[Trick, list[int]]:
    """Game by game, beside the same character with no trick."""
    played = sorted({*tricks, *(Trick(trick.character) for trick in tricks)})
    won = dict(zip(played, in_parallel(_play, ((trick, players, seeds) for trick in played)), strict=True))
    return {
        trick: np.subtract(won[trick], won[Trick(trick.character)], dtype=int).tolist() for trick in tricks
    }


def _to_try(character: str, mixed: int, rng: Random) -> list[Trick]:
    """Each way of talking from the start, of voting and of proposing alone, and then some mixes."""
    plain, every = Trick(character), every_trick(character)
    alone = [trick for trick in every if sum(a != b for a, b in zip(trick, plain, strict=True)) == 1]
    return [*alone, *rng.sample(sorted(set(every) - {plain, *alone}), mixed)]


def tricks(players: int = 5, mixed: int = 25, games: int = 40, confirm: int = 1000, seed: int = 0) -> None:
    """Keep the best third and double their games, until four tricks are left. Confirm on fresh seeds."""
    rng, gains, first = Random(seed), defaultdict[Trick, list[int]](list), seed * 10 * _FRESH
    left = [trick for character in CHARACTERS for trick in _to_try(character, mixed, rng)]
    print(f"{len(left)} tricks at {players} players", flush=True)
    while len(left) > 4:
        for trick, gained in _gains(left, players, range(first, first + games)).items():
            gains[trick] += gained
        left = sorted(left, key=lambda trick: -sum(gains[trick]))[: max(4, len(left) // 3)]
        first, games = first + games, 2 * games
    fresh = range(first + _FRESH, first + _FRESH + confirm)
    for trick, gained in _gains([*dict.fromkeys((*left, *_KNOWN))], players, fresh).items():
        print(f"{mean(gained, 100, 1)} points: {trick}")
