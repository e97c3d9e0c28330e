"""Statements as evidence, by how likely each character would be to make them.

Anybody can repeat what the table thinks. So a speaker's **insight** is how much likelier their opinions are
from somebody who knows the Evil set than from somebody who saw only what the table had seen by then.
"""

from collections.abc import Callable, Sequence
from copy import copy

import numpy as np

from bot.computer.arrays import Flags, Floats, score, softmax, sound_sets
from bot.computer.reading import rates
from bot.computer.reading.clues import FAILS, checks_can_mislead
from bot.computer.reading.deals import Deals
from bot.computer.reading.parts import FOLLOWER, FOLLOWERS_SIGHT, SEER
from bot.engine import Event, talk
from bot.engine.kinds import CLAIMED, Round
from bot.engine.registry import rulebook

_Opinion = tuple[tuple[int, ...], bool]  # that these seats are all Good, or are not


class Opinions:
    """What one speaker has said of sides and teams. It is never changed."""

    def __init__(self, deals: Deals, seat: int) -> None:
        self._deals, self._evil = deals, deals.sets[:, seat]
        # For each, its slip and two likelihoods by Evil set: if only Good tells the truth, and if all do.
        self.said: dict[_Opinion, tuple[float, Floats]] = {}
        self._open = False
        self.by_set: Floats = np.zeros(len(deals.sets))
        self.by_part: Floats = np.zeros(deals.shape[1:], dtype=np.float32)
        # The most that they looked like a seer at any vote, so that a silly remark hides nobody.
        self.most_shown: Floats = self.by_set

    def adding(self, opinion: _Opinion, slip: float, table: Floats) -> "Opinions":
        """`table` has the Evil sets' scores, without these opinions."""
        if opinion in self.said and self.said[opinion][0] <= slip:
            return self
        seats, all_good = opinion
        others = {key: value for key, value in self.said.items() if key != opinion}
        true = sound_sets(self._deals.players, seats) == all_good
        likelihood, odds = np.where([true != self._evil, true], 1, slip), softmax(table) + 1e-12
        before, own_side = odds * _product(others), self._evil[:, None] == (False, True)
        usual = (before * likelihood) @ own_side / (before @ own_side)
        return self._with({**others, opinion: (slip, likelihood / (usual @ own_side.T))}, odds)

    def in_the_open(self, table: Floats) -> "Opinions":
        new = copy(self)
        new._open = True
        return new._with(self.said, softmax(table) + 1e-12)

    def after_a_vote(self, team: tuple[int, ...], table: Callable[[], Floats]) -> "Opinions":
        """A vote says what was said of its team, and must not count twice."""
        left = {opinion: value for opinion, value in self.said.items() if opinion[0] != team}
        after = copy(self) if len(left) == len(self.said) else self._with(left, softmax(table()) + 1e-12)
        after.most_shown = np.maximum(self.most_shown, after.as_seer)
        return after

    @property
    def as_seer(self) -> Floats:
        return self.by_part[SEER, : len(self.by_set)]

    def _with(self, said: dict[_Opinion, tuple[float, Floats]], odds: Floats) -> "Opinions":
        new, deals, sets = copy(self), self._deals, len(self.by_set)
        more, frank = _product(said) - np.ones((2, sets))
        new.said, new.by_part = said, np.zeros_like(self.by_part)
        guile = rates.OPEN_GUILE if self._open else rates.EVIL_GUILE
        of_evil = guile * more + rates.EVIL_CANDOUR * frank
        new.by_set = np.log1p(np.where(self._evil, of_evil, rates.GOOD_INSIGHT * more))
        for part, rate in ((SEER, rates.SEERS_CANDOUR), (FOLLOWER, rates.FOLLOWERS_INSIGHT)):
            new.by_part[part, :sets] = (
                np.log1p((rates.OPEN_CANDOUR if self._open else rate) * more) - new.by_set
            )
        odds = odds * ~self._evil
        by_sight = deals.halved @ (odds * more) / (deals.halved @ odds + 1e-30)
        new.by_part[FOLLOWERS_SIGHT] = np.log1p(rates.FOLLOWERS_CANDOUR * by_sight)
        return new


def _product(said: dict[_Opinion, tuple[float, Floats]]) -> Floats | float:
    total: Floats | float = 1.0
    for _, likelihood in said.values():
        total = total * likelihood
    return total


def opinion_in(said: Event, rounds: Sequence[Round]) -> tuple[_Opinion, float] | None:
    """Give it with its slip. Everybody says that they are Good, so that says nothing."""
    topic, others = said.words[0], tuple(seat for seat in said.seats if seat != said.actor)
    if (
        talk.FOR_TEAM.get(topic)
        and rounds
        and (rounds[-1].leader, rounds[-1].team) == (said.actor, said.seats)
    ):
        return None  # the proposal has said it
    if topic in talk.FOR_TEAM and others:
        return (said.seats, talk.FOR_TEAM[topic]), rates.SLIP_ON_A_TEAM
    if topic in talk.SIDE_MEANT and others:
        slip = rates.SLIP_WHEN_SURE if topic in talk.SIDES else rates.SLIP_WHEN_LEANING
        return (said.seats, talk.SIDE_MEANT[topic] == "good"), slip
    return None


def after_a_check(claim: Event, deals: Deals) -> Floats:
    """Give scores by Evil set."""
    speaker, subject = deals.sets[:, claim.actor or 0], deals.sets[:, claim.seats[0]]
    wrong = rates.CHECK_MISLEADS if checks_can_mislead(deals.setup) else rates.GOOD_LIE
    if_evil = np.where(subject, rates.EVIL_BETRAYS, rates.EVIL_SLANDERS)
    says_evil = np.where(speaker, if_evil, np.where(subject, 1 - wrong, wrong))
    return score(says_evil if claim.words == ("evil",) else 1 - says_evil)


def is_not_goods(events: Sequence[Event], at: int, rounds: Sequence[Round], deals: Deals) -> bool:
    """Whether anybody can tell that a Good speaker would be lying: by confessing, or against the record."""
    said = events[at]
    if CLAIMED.matches(said) and said.seats == (said.actor,):
        return said.words == ("evil",)
    if said.words[0] == talk.CHARACTER and rulebook(deals.setup).characters[said.words[1]].side == "evil":
        return True
    if said.words[0] == talk.CARD:
        quest = talk.quest_of_card(events, at)
        played = next(each for each in rounds if each.quest == quest and each.result)
        counted = said.actor in played.counted and said.actor != played.turned
        if said.words[1] in FAILS or (counted and said.words[1] not in played.cards):
            return True
    return talk.contradicted(events, at) is not None


def of_a_lie(evil: Flags) -> Floats:
    return score(np.where(evil, 1, rates.CAUGHT_OUT))


def of_a_character(seat: int, key: str, deals: Deals) -> Floats:
    """Give scores by deal, for the claim of a Good character."""
    target, plain = deals.cast.target, rulebook(deals.setup).characters[key].fills_seats
    hides = deals.may_be(target, seat) if target else False
    good_lie = rates.GOOD_LIE * np.where(hides, rates.TARGET_HIDES, 1)
    lie = np.where(deals.is_evil(seat), rates.EVIL_LIE, good_lie) * (rates.PLAIN_CLAIM if plain else 1)
    return score(np.where(deals.may_be(key, seat), rates.TARGET_OWNS_UP if key == target else 1, lie))
