"""All that the table's events say of each deal. It is public, so every computer at a table shares it."""

from collections import deque
from collections.abc import Collection
from copy import copy
from functools import cached_property, lru_cache

import numpy as np

from bot.computer.arrays import Floats, score, softmax, totals
from bot.computer.reading import clues, moves, rates, statements
from bot.computer.reading.deals import Deals, deals_of
from bot.computer.reading.statements import Opinions
from bot.computer.weights import Weights
from bot.engine import Event, talk
from bot.engine.clues import SidesSwapped, TurnedEvil
from bot.engine.history import after_event
from bot.engine.kinds import ASKED, SAID, Round
from bot.engine.registry import kind_of, rulebook
from bot.engine.rules.proposals import PROPOSED, VOTED
from bot.engine.rules.quests import SETTLED
from bot.engine.state import Setup

_STEPS = {PROPOSED.key: moves.PROPOSAL, VOTED.key: moves.VOTE, SETTLED.key: moves.CARDS}
_READER = "reader.last"
_lately: deque["Evidence"] = deque(maxlen=12)  # to go on from; no table has one kept for it


def evidence(setup: Setup, events: tuple[Event, ...], weights: Weights) -> "Evidence":
    """`events` are the table's."""
    known, reader = None, weights[_READER]
    for each in sorted(_lately, key=lambda each: -len(each.events)):
        if (
            each.weights[_READER] is reader
            and each.events == events[: len(each.events)]
            and each.deals.setup == setup
        ):
            if len(each.events) == len(events):
                return each
            known = each
            break
    found = (known or Evidence(deals_of(setup), weights)).after(events)
    _lately.appendleft(found)
    return found


def forget() -> None:
    _lately.clear()
    _after.cache_clear()


class Evidence:
    """Once made it is never changed, and its arrays are shared with those that follow from it."""

    def __init__(self, deals: Deals, weights: Weights) -> None:
        self.deals, self.weights = deals, weights
        self.events: tuple[Event, ...] = ()
        self.rounds: tuple[Round, ...] = ()
        self.past = moves.Past.at_the_deal(deals.players)  # without the last round, until it is over
        self.swaps: tuple[int, ...] = ()  # the quests from which two players are on each other's sides
        self.said: dict[int, Event] = {}  # by place: the statements that stand
        self.said_lately: dict[int, Event] = {}  # those at the open prompt
        self.prompt_began = 0
        self._before_the_vote: Evidence | None = None  # to go on from, when the latest talk is weighed
        self._turned_evil = False
        # Scores: for the Evil sets as dealt and as swapped, by seat, part and group, and by deal.
        self._by_set: tuple[Floats, ...] = (np.zeros(len(deals.sets)),) * 2
        self._by_part: Floats = np.zeros(deals.shape, dtype=np.float32)
        self._claims: dict[tuple[int, str], Floats] = {}
        self._opinions: dict[int, Opinions] = {}
        self._weighed: frozenset[object] = frozenset()  # statements that count once

    def after(self, events: tuple[Event, ...], standing: Collection[int] | None = None) -> "Evidence":
        """`events` begin with its own. With `standing`, it keeps its deals and hears only those."""
        new, first = copy(self), len(self.events)
        if standing is None and any(map(self._starts_again, events[first:])):
            standing = talk.standing(events)
            claimed = filter(None, (self._character_in(events[at]) for at in standing))
            swappers = next(filter(None, map(self._swappers_in, events)), ())
            deals = deals_of(self.deals.setup, tuple(dict.fromkeys(claimed)), swappers)
            new, first = Evidence(deals, self.weights), 0
        new.events = events
        for at in range(first, len(events)):
            if not talk.is_statement(events[at]):
                new._see(at)
            elif standing is None or at in standing:
                new._hear(at)
        return new

    def until(self, count: int, unheard: frozenset[int] = frozenset()) -> "Evidence":
        """Give what its first so many events say, without some statements."""
        known, same = self._before_the_vote, min((count, *unheard))
        if known is None or same < len(known.events):
            known = evidence(self.deals.setup, self.events[:same], self.weights)
        return _after(known, self.events[:count], frozenset(self.said).intersection(range(count)) - unheard)

    @property
    def last_vote(self) -> int:
        """Give its place, or 0 before the first."""
        return len(self._before_the_vote.events) if self._before_the_vote else 0

    @property
    def swapped(self) -> int:
        return len(self.swaps) % 2

    def claimed(self, seat: int) -> str | None:
        """Give the first Good character that a seat has claimed."""
        return next((key for claimant, key in self._claims if claimant == seat), None)

    @cached_property
    def scores(self) -> Floats:
        """By deal."""
        deals, by_part, by_set = self.deals, self._by_part, list(self._by_set)
        if self._opinions:
            by_part = by_part.copy()
            for seat, opinions in self._opinions.items():
                by_part[seat] += opinions.by_part
            by_set[self.swapped] = self._table()
        scores: Floats = by_set[0].take(deals.evil[0]) + by_part.take(deals.cells).sum(axis=0) + deals.prior
        if self.swaps:
            scores += by_set[1].take(deals.evil[1])
        return sum(self._claims.values(), scores)

    @cached_property
    def odds(self) -> Floats:
        """By Evil set, as the sides are now."""
        return totals(self.deals.evil[self.swapped], softmax(self.scores), len(self.deals.sets))

    @cached_property
    def daggers_scores(self) -> Floats:
        """By deal. The dagger knows that Good talks to mislead it, so no opinion makes a seat less likely."""
        deals, scores = self.deals, self.scores
        assert deals.cast.target
        for (_, key), claim in self._claims.items():
            plain = rulebook(deals.setup).characters[key].fills_seats
            scores = scores - claim * (1 if plain else 1 - rates.DAGGER_HEEDS_CLAIMS)
        added = np.zeros((deals.players + 1, len(deals.sets)))
        for seat, opinions in self._opinions.items():
            shown = np.maximum(opinions.most_shown, opinions.as_seer)
            added[seat] = rates.DAGGER_HEEDS_INSIGHT * shown - opinions.as_seer
        return scores + added[deals.seats[deals.cast.target], deals.evil[0]]

    @cached_property
    def like_target(self) -> Floats:
        """By Evil set as dealt, and by seat: whom a dagger that knew the set would take for its target."""
        deals, seats = self.deals, self.deals.players + 1
        if deals.cast.target is None:
            return np.zeros((len(deals.sets), seats))
        scores = self.daggers_scores.reshape(len(deals.sets), -1)
        odds = np.exp(scores - scores.max(axis=1, keepdims=True)).ravel()
        cells = deals.evil[0] * seats + deals.seats[deals.cast.target]
        joint = totals(cells, odds, len(deals.sets) * seats).reshape(-1, seats)
        joint /= joint.sum(axis=1, keepdims=True)
        return joint

    def _starts_again(self, event: Event) -> bool:
        """Whether it undoes an earlier event, or needs a character to be placed."""
        if SAID.matches(event):
            key = self._character_in(event)
            return event.words[0] == talk.TAKE_BACK or (key is not None and key not in self.deals.seats)
        return not self.swaps and bool(self._swappers_in(event))

    def _character_in(self, said: Event) -> str | None:
        """Give the character that is claimed, if it is Good and there is one of it."""
        if said.words[0] != talk.CHARACTER:
            return None
        character = rulebook(self.deals.setup).characters[said.words[1]]
        return character.key if character.side == "good" and not character.fills_seats else None

    def _swappers_in(self, event: Event) -> tuple[str, ...]:
        return next((c.characters for _, c in self._clues_in(event) if isinstance(c, SidesSwapped)), ())

    def _clues_in(self, event: Event) -> clues.Clues:
        kind = kind_of(event)
        return (
            [(event, c) for c in kind.clues(event, rulebook(self.deals.setup), None)] if kind.evidence else ()
        )

    def _changed(self) -> None:
        for name in ("scores", "odds", "daggers_scores", "like_target"):
            vars(self).pop(name, None)

    def _add(self, by_set: Floats) -> None:
        self._by_set = tuple(
            old + by_set if at == self.swapped else old for at, old in enumerate(self._by_set)
        )
        self._changed()

    def _table(self, without: int | None = None) -> Floats:
        """Give scores by Evil set from the sides alone, which is quick."""
        heard = (opinions.by_set for seat, opinions in self._opinions.items() if seat != without)
        return sum(heard, self._by_set[self.swapped])

    def _see(self, at: int) -> None:
        event = self.events[at]
        if VOTED.matches(event):
            self._before_the_vote = None  # or each would hold on to the one before
            before = copy(self)
            before.events, self._before_the_vote = self.events[:at], before
        earlier, self.rounds = self.rounds, after_event(self.rounds, event)
        if ASKED.matches(event):
            self.prompt_began, self.said_lately = at + 1, {}
        if event.kind in _STEPS:
            step, played = _STEPS[event.kind], self.rounds[-1]
            if step == moves.PROPOSAL and earlier and not earlier[-1].result:
                self.past = self.past.after(earlier[-1])
            self._read(step, played)
        if found := self._clues_in(event):
            if not self._turned_evil:
                for _, likelihood in clues.sightings(self.deals.setup, found, self.rounds):
                    self._add(score(likelihood))
            self._turned_evil |= any(isinstance(clue, TurnedEvil) for _, clue in found)
            if self._swappers_in(event):
                self.swaps += (event.quest,)
                self._changed()

    def _read(self, step: int, played: Round) -> None:
        deals = self.deals
        if step != moves.CARDS or clues.is_plain(played):
            scores = moves.weigh(moves.seen(step, played, self.past, deals), self.weights)
            self._add(moves.by_sides(scores, deals.sets))
            if not self.swapped:  # the parts concern the Evil set as it was dealt
                self._by_part = self._by_part.copy()
                self._by_part[:-1] += scores
        if step == moves.CARDS:
            self._add(
                score(clues.fits_the_cards((played,), deals.sets) * clues.odd_cards(played, deals.sets))
            )
            self.past = self.past.after(played)
        elif step == moves.VOTE:
            self._opinions = {
                seat: opinions.after_a_vote(played.team, self._table)
                for seat, opinions in self._opinions.items()
            }

    def _hear(self, at: int) -> None:
        said, deals = self.events[at], self.deals
        seat, topic = said.actor or 0, said.words[0]
        self.said, self.said_lately = self.said | {at: said}, self.said_lately | {at: said}
        if (seat, "lied") not in self._weighed and statements.is_not_goods(
            self.events, at, self.rounds, deals
        ):
            self._weighed |= {(seat, "lied")}
            self._add(statements.of_a_lie(deals.sets[:, seat]))
        elif topic == talk.CHARACTER and rulebook(deals.setup).characters[said.words[1]].side == "good":
            claim = statements.of_a_character(seat, said.words[1], deals)
            self._claims = self._claims | {(seat, said.words[1]): claim}
            if self._character_in(said):
                opinions = self._opinions.get(seat) or Opinions(deals, seat)
                self._opinions = self._opinions | {seat: opinions.in_the_open(self._table(without=seat))}
            self._changed()
        elif talk.is_of_a_check(self.events, at):
            if (seat, said.seats) not in self._weighed:
                self._weighed |= {(seat, said.seats)}
                self._add(statements.after_a_check(said, deals))
        elif opinion := statements.opinion_in(said, self.rounds):
            opinions = self._opinions.get(seat) or Opinions(deals, seat)
            self._opinions = self._opinions | {seat: opinions.adding(*opinion, self._table(without=seat))}
            self._changed()


_after = lru_cache(maxsize=8)(Evidence.after)  # every voter at a table asks the same
