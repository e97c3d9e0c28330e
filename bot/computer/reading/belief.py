"""A chance for each deal: the table's evidence, and what one view adds to it."""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from random import Random

import numpy as np

from bot.computer.arrays import MEMBERS, Floats, Ints, group, score, softmax, totals
from bot.computer.reading import clues
from bot.computer.reading.deals import Deals
from bot.computer.reading.evidence import Evidence, evidence
from bot.computer.weights import Weights, shipped
from bot.engine import Event, View
from bot.engine.clues import CharacterAmong, EvilAmong
from bot.engine.history import Known
from bot.engine.kinds import Sight
from bot.engine.registry import kind_of, rulebook
from bot.engine.state import TABLE


class Belief:
    """Its odds are by Evil set, as the sides are now. Without weights it reads a game as one among people."""

    def __init__(
        self, view: View | Known, weights: Weights | None = None, known: Evidence | None = None
    ) -> None:
        """`known` stands for the table's events, to ask what would be believed before or after them."""
        public = tuple([event for event in view.events if event.audience == TABLE])
        self.view, self.evidence = view, known or evidence(view.setup, public, weights or shipped("casual"))
        self.secrets = tuple([event for event in view.events if event.audience != TABLE])
        self.deals, self.sets, self.rounds = (
            self.evidence.deals,
            self.evidence.deals.sets,
            self.evidence.rounds,
        )

    @property
    def public(self) -> Floats:
        """What a spectator would think."""
        return self.evidence.odds

    @cached_property
    def odds(self) -> Floats:
        """From everything in the view."""
        return self._by_set(self._possible, self._shares)

    @cached_property
    def pretended(self) -> Floats:
        """What it would think if it were who it says, or else plain Good. It gives no secret away."""
        seat = self.view.seat or 0
        possible = _as_claimed(self.deals, seat, self.evidence.claimed(seat))
        return self._by_set(possible, softmax(self.evidence.scores.take(possible)))

    def until(self, count: int, unheard: frozenset[int] = frozenset()) -> "Belief":
        """Give what it would believe after so many of the table's events, without some statements."""
        return Belief(self.view, known=self.evidence.until(count, unheard))

    def suspicion(self, odds: Floats) -> Floats:
        return odds @ self.sets

    def likeliest(self) -> tuple[int, ...]:
        return tuple(map(int, np.flatnonzero(self.sets[self.odds.argmax()])))

    def seat_of(self, character: str | None) -> Floats:
        """Give each seat's chance of having a character, or 0 for one that is not placed."""
        return self._by_seat(character, self._shares)

    def target_odds(self) -> Floats:
        """Give each seat's chance of being the dagger's lone target, as an Evil player should reckon it."""
        target = self.deals.cast.target
        return self._by_seat(target, self._weigh(self.evidence.daggers_scores) if target else self._shares)

    def casts(self, rng: Random) -> Iterator[list[str]]:
        """Draw characters for the seats by their chances, for ever."""
        deals, view, summed = self.deals, self.view, self._shares.cumsum()
        characters = rulebook(view.setup).characters
        while True:
            deal = self._possible[min(int(summed.searchsorted(rng.random())), len(summed) - 1)]
            given = {int(seats[deal]): key for key, seats in deals.seats.items()}
            spare = [key for key in view.setup.cast if key not in deals.seats]
            if view.seat is not None and view.character in spare:
                spare.remove(given.setdefault(view.seat, view.character))
            rng.shuffle(spare)
            sides = [
                (key for key in spare if characters[key].side == "good"),
                (key for key in spare if characters[key].side == "evil"),
            ]
            evil = deals.sets[deals.evil[0][deal]].tolist()
            yield [given.get(seat) or next(sides[evil[seat]]) for seat in range(deals.players)]

    def exposure(self) -> float:
        """Reckon the dagger's chance of finding its lone target."""
        deals, possible = self.deals, self._possible
        if deals.cast.target is None:
            return 0
        targets = deals.seats[deals.cast.target].take(possible)
        return float(self.evidence.like_target[deals.evil[0].take(possible), targets] @ self._shares)

    @cached_property
    def _told(self) -> tuple[Ints, clues.Clues]:
        return _from_secrets(self.deals, self.view.seat, self.view.character, self.secrets)

    @property
    def _possible(self) -> Ints:
        return self._told[0]

    @cached_property
    def _shares(self) -> Floats:
        return self._weigh(self.evidence.scores)

    def _weigh(self, scores: Floats) -> Floats:
        """Give the chance of each possible deal."""
        possible, shown = self._told
        scores = scores.take(possible)
        if shown:
            for event, likelihood in clues.sightings(self.view.setup, shown, self.rounds, self.view.seat):
                swapped = sum(quest <= event.quest for quest in self.evidence.swaps) % 2
                scores = scores + score(likelihood).take(self.deals.evil[swapped].take(possible))
        return softmax(scores)

    def _by_set(self, possible: Ints, shares: Floats) -> Floats:
        return totals(self.deals.evil[self.evidence.swapped].take(possible), shares, len(self.sets))

    def _by_seat(self, character: str | None, shares: Floats) -> Floats:
        players = self.deals.players
        if character not in self.deals.seats:
            return np.zeros(players)
        return totals(self.deals.seats[character].take(self._possible), shares, players + 1)[:players]


@lru_cache(maxsize=16)
def _as_claimed(deals: Deals, seat: int, key: str | None) -> Ints:
    if key in deals.seats:
        return np.flatnonzero(deals.seats[key] == seat)
    good = ~deals.is_evil(seat)
    plain = good & np.all([seats != seat for seats in deals.seats.values()], axis=0)
    return np.flatnonzero(plain if plain.any() else good)


@lru_cache(maxsize=16)
def _from_secrets(
    deals: Deals, seat: int | None, key: str | None, secrets: tuple[Event, ...]
) -> tuple[Ints, clues.Clues]:
    """Give the deals that a seat can be in, and what it has been shown since."""
    if seat is None or key is None:
        return np.arange(len(deals.prior)), ()
    book, possible, shown = rulebook(deals.setup), deals.may_be(key, seat), []
    for event in secrets:
        kind = kind_of(event)
        if isinstance(kind, Sight) and kind in book.characters[key].sees:
            for other, seats in deals.seats.items():
                seen = MEMBERS[group(event.seats)].take(seats, mode="clip") == (
                    kind in book.characters[other].seen_by
                )
                possible = possible & (seen | (seats == seat) | (seats == deals.players))
        for clue in kind.clues(event, book, key):
            if isinstance(clue, CharacterAmong):
                possible = possible & np.any([deals.may_be(clue.character, s) for s in clue.seats], axis=0)
            elif isinstance(clue, EvilAmong) and clue.at_the_deal:
                possible = possible & clues.fits(clue, deals.sets).take(deals.evil[0])
            else:
                shown.append((event, clue))
    return np.flatnonzero(possible), shown
