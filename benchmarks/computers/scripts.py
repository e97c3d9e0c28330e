"""A person who follows a fixed trick, and otherwise plays as a computer."""

from collections.abc import Iterator
from itertools import product
from random import Random
from typing import NamedTuple

import numpy as np

from bot.computer import simulation
from bot.computer.reading.belief import Belief
from bot.computer.weights import shipped
from bot.engine import Move, View, start
from bot.engine.dealing import deal
from bot.engine.presets import Choice

CHARACTERS = ("merlin", "percival", "servant", "morgana", "morgana assassin", "merlin percival")  # or pairs
# Each is about the Evil set that the speaker finds likeliest.
_CLAIMS = (
    "all",
    "evil",
    "one_evil",
    "good",
    "all_but_one",
    "reversed",
    "one_good_as_evil",
    "all_good",
    "team",
    "silent",
    "percival",
    "merlin",
    "servant",
)
_AT_VOTES = ("accuse_to_win", "vouch_to_win")  # of a rider, where the team suits the other side, or its own
_WHEN = (1, 2, 3, 0)  # from which quest; 0 is once a side has two
_VOTES = ("usual", "approve", "reject", "aboard", "frank")
_PROPOSALS = ("usual", "frank", "random")


class Trick(NamedTuple):
    character: str
    claims: str = "none"
    when: int = 1
    votes: str = "usual"
    proposals: str = "usual"


def every_trick(character: str) -> list[Trick]:
    talks = [("none", 1), *product((*_CLAIMS, *_AT_VOTES), _WHEN)]
    return [Trick(character, *talk, *acts) for talk in talks for acts in product(_VOTES, _PROPOSALS)]


class _Trickster(simulation.Computer):
    def __init__(self, trick: Trick) -> None:
        super().__init__()
        self._trick, self._spoke_at, self._to_say = trick, 0, list[Move]()

    def __call__(self, own: View, rng: Random) -> Move:
        return _scripted(self._trick, own, rng) or super().__call__(own, rng)

    def speak(self, own: View, rng: Random) -> Move | None:
        trick = self._trick
        assert own.question
        due = own.quest >= trick.when if trick.when else _a_side_has_two(own)
        occasion = own.question.number if trick.claims in _AT_VOTES else own.quest
        if trick.claims != "none" and due and self._spoke_at < occasion:
            self._spoke_at, self._to_say = occasion, list(_statements(trick, own))
        if self._to_say:
            return self._to_say.pop(0)
        # Its usual words would give a scripted move away.
        usual = (trick.votes, trick.proposals) == ("usual", "usual") and trick.claims != "silent"
        return super().speak(own, rng) if usual else None


def wins(trick: Trick, players: int, seed: int) -> bool:
    """Each decision has a seed of its own, so that a game goes as it would have until the trick tells."""
    state = start(deal(Choice().setup(players, seed), Random(seed)))
    seats = [state.deal.characters.index(character) for character in trick.character.split()]
    seated = [_Trickster(trick) if seat in seats else simulation.Computer() for seat in range(players)]
    *_, end = simulation.prompts(state, lambda _, seat: seated[seat], seed)
    return end.outcome is not None and seats[0] in end.outcome.winners


def _a_side_has_two(own: View) -> bool:
    return max(map(own.results.count, ("success", "fail"))) >= 2


def _sides(own: View) -> tuple[list[int], list[int]]:
    """The other seats that it takes for Good, and for Evil. Those that it is surest of come first."""
    belief = Belief(own, shipped("expert"))
    evil, suspicion = belief.likeliest(), belief.suspicion(belief.odds)
    others = [seat for seat in map(int, np.argsort(suspicion.round(6), kind="stable")) if seat != own.seat]
    return [seat for seat in others if seat not in evil], [seat for seat in reversed(others) if seat in evil]


def _is_dirty(own: View) -> bool:
    return bool(set(_sides(own)[1]) & set(own.team)) or (own.side == "evil" and own.seat in own.team)


def _statements(trick: Trick, own: View) -> Iterator[Move]:
    assert own.seat is not None
    good, evil = _sides(own)
    if trick.claims in ("percival", "merlin", "servant"):
        yield Move(own.seat, "say", ("character", trick.claims))
        return
    if trick.claims == "team":
        if own.question and own.question.move == "propose":
            yield Move(own.seat, "say", ("team", *[own.seat, *good, *evil][: own.question.count]))
        return
    if trick.claims in _AT_VOTES:
        riders = [seat for seat in (*evil, *good) if seat in own.team]
        suits = _is_dirty(own) == (own.side == "evil")
        if own.question and own.question.move == "vote" and suits == (trick.claims == "vouch_to_win"):
            yield Move(own.seat, "claim", (riders[0], "good" if suits else "evil"))
        return
    called_good, called_evil = {
        "silent": ([], []),
        "all": (good, evil),
        "evil": ([], evil),
        "one_evil": ([], evil[:1]),
        "good": (good, []),
        "all_but_one": (good[:-1], [*evil, good[-1]]),
        "reversed": (evil, good),
        "one_good_as_evil": ([], good[:1]),
        "all_good": (good + evil, []),
    }[trick.claims]
    for side, seats in (("evil", called_evil), ("good", called_good)):
        yield from (Move(own.seat, "claim", (seat, side)) for seat in seats)


def _scripted(trick: Trick, own: View, rng: Random) -> Move | None:
    assert own.question and own.seat is not None
    move, count = own.question.move, own.question.count
    if move == "propose" and trick.proposals != "usual":
        others = [seat for seat in range(own.setup.players) if seat != own.seat]
        good, evil = _sides(own) if trick.proposals == "frank" else (rng.sample(others, len(others)), [])
        return Move(own.seat, move, (own.seat, *good, *evil)[:count])
    if move == "vote" and trick.votes != "usual" and own.rejections < 4:
        if trick.votes == "frank":
            approves = _is_dirty(own) == (own.side == "evil")
        else:
            approves = trick.votes == "approve" or (trick.votes == "aboard" and own.seat in own.team)
        return Move(own.seat, move, ("approve" if approves else "reject",))
    return None
