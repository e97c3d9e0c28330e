"""Every deal that a belief tells apart: an Evil set, and a seat for each character that is **placed**."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product
from math import comb, perm

import numpy as np

from bot.computer.arrays import MEMBERS, Flags, Floats, Ints, evil_sets
from bot.computer.reading.parts import FOLLOWER, FRIEND, PARTS, SIGHT_OF, cast_of
from bot.engine.registry import rulebook
from bot.engine.state import Setup, Side

MOST_DEALS = 30_000  # past that, the least telling characters pass for plain ones
_SIDES: tuple[Side, ...] = ("good", "evil")


class Deals:
    """Arrays by deal. A placed character that a secret cast has left out has the seat `players`."""

    def __init__(self, setup: Setup, placed: Sequence[str], swappers: Sequence[str]) -> None:
        self.setup, self.players, self.cast = setup, setup.players, cast_of(setup)
        self.sets = evil_sets(setup.players)
        self._side_of = {key: character.side for key, character in rulebook(setup).characters.items()}
        keys = [[key for key in placed if self._side_of[key] == side] for side in _SIDES]
        ways = [list(_ways(setup, side, len(own))) for side, own in zip(_SIDES, keys, strict=True)]
        dealt, *chosen = np.indices((len(self.sets), *map(len, ways))).reshape(3, -1)
        self.seats: dict[str, Ints] = {}
        self.prior: Floats = np.zeros(len(dealt), dtype=np.float32)
        for members, own, some, way in zip((~self.sets, self.sets), keys, ways, chosen, strict=True):
            seats = np.nonzero(members)[1].reshape(len(members), -1)
            seats = np.column_stack([seats, np.full(len(seats), self.players)])
            for key, places in zip(own, zip(*(places for places, _ in some), strict=True), strict=True):
                self.seats[key] = seats[dealt, np.take(places, way)].astype(np.int8)
            self.prior += np.log([count for _, count in some]).take(way)

        sets = self.sets @ (1 << np.arange(self.players))
        evil, everybody = sets[dealt], (1 << self.players) - 1
        swapped = evil ^ sum(self._group(key) for key in swappers) & everybody
        concerns = list(self._concerns(evil))
        # The groups that evidence can concern. The Evil sets come first, in their order.
        others = np.setdiff1d(np.concatenate([sets, *(groups for *_, groups in concerns)]), sets)
        self.groups: Ints = np.concatenate([sets, others])
        number = np.zeros(everybody + 1, dtype=int)
        number[self.groups] = np.arange(len(self.groups))
        # The number of the Evil set as dealt, and while the swappers are on each other's sides.
        self.evil: tuple[Ints, Ints] = (dealt, number[swapped] if swappers else dealt)
        # By seat, part and group. The last seat is nobody's, and its evidence stays 0.
        self.shape = (self.players + 1, len(PARTS), len(self.groups))
        cells = [(self.seats[key], part, number[groups]) for key, part, groups in concerns]
        self.cells: Ints = np.array(
            [np.ravel_multi_index(cell, self.shape) for cell in cells], dtype=np.int32
        ).reshape(len(cells), len(dealt))
        # By group and Evil set: whether half of the group is Evil, as in a follower's sight.
        members = MEMBERS[self.groups, : self.players].astype(int)
        self.halved: Floats = (members @ self.sets.T == members.sum(axis=1, keepdims=True) // 2) * 1.0

    def _group(self, key: str) -> Ints:
        return np.asarray((1 << self.seats[key].astype(int)) % (1 << self.players))

    def _concerns(self, evil: Ints) -> Iterator[tuple[str, int, Ints]]:
        """Give each placed character's parts, with the group that each concerns."""
        for key in self.seats:
            for part in self.cast.parts.get(key, ()):
                yield key, part, evil
                if part in SIGHT_OF and (seen := self._sight(key, evil)) is not None:
                    yield key, SIGHT_OF[part], seen
                friends = [k for k in self.cast.seen.get(key, ()) if self._side_of[k] == "good"]
                if part == FOLLOWER and self.seats.keys() >= set(friends):
                    yield key, FRIEND, np.sum([self._group(friend) for friend in friends], axis=0)

    def _sight(self, viewer: str, evil: Ints) -> Ints | None:
        """Give whom a character sees, unless that depends on one that is not placed."""
        seen = self.cast.seen[viewer]
        plain_evil = [key for key in self._side_of if self._side_of[key] == "evil" and key not in self.seats]
        sees_plain = 2 * sum(key in seen for key in plain_evil) > len(plain_evil)
        if not sees_plain and not self.seats.keys() >= set(seen):
            return None
        groups = evil * sees_plain
        for key in self.seats:
            groups = groups | self._group(key) if key in seen else groups & ~self._group(key)
        return groups

    def is_evil(self, seat: int) -> Flags:
        """As dealt."""
        return self.sets[:, seat].take(self.evil[0])

    def may_be(self, key: str, seat: int) -> Flags:
        """Find the deals in which a seat can have this character."""
        if key in self.seats:
            return np.asarray(self.seats[key] == seat)
        fits: Flags = self.is_evil(seat) == (self._side_of[key] == "evil")
        for seats in self.seats.values():
            fits &= seats != seat
        return fits


@lru_cache(maxsize=16)
def deals_of(setup: Setup, claimed: tuple[str, ...] = (), swappers: tuple[str, ...] = ()) -> Deals:
    """Characters that have been claimed, or have swapped sides, are placed before most others."""
    cast, characters = cast_of(setup), rulebook(setup).characters
    placed: list[str] = []
    for key in dict.fromkeys((*swappers, *filter(None, [cast.target]), *claimed, *cast.parts)):
        counts = ((side, sum(characters[k].side == side for k in (*placed, key))) for side in _SIDES)
        good, evil = (_count_ways(setup, side, count) for side, count in counts)
        if len(evil_sets(setup.players)) * good * evil <= MOST_DEALS:
            placed.append(key)
    return Deals(setup, placed, swappers)


def _spare(setup: Setup, side: Side, placed: int) -> tuple[int, int]:
    """Count a side's seats, and those of its possible characters that are not placed."""
    characters = rulebook(setup).characters
    return setup.seats_for(side), sum(characters[key].side == side for key in setup.cast) - placed


def _count_ways(setup: Setup, side: Side, placed: int) -> int:
    seats, spare = _spare(setup, side, placed)
    return sum(comb(placed, n) * perm(seats, n) for n in range(min(placed, seats) + 1) if seats - n <= spare)


def _ways(setup: Setup, side: Side, placed: int) -> Iterator[tuple[tuple[int, ...], int]]:
    """Give each way to seat so many characters among a side, with the number of ways to fill the rest."""
    seats, spare = _spare(setup, side, placed)
    for places in product(range(seats + 1), repeat=placed):
        taken = [place for place in places if place < seats]
        if len(set(taken)) == len(taken) and (rest := perm(spare, seats - len(taken))):
            yield places, rest
