"""Something that a computer has chosen to say, and how to find its reason."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from bot.computer.acting.mind import Mind, Picks
from bot.computer.acting.promises import Team
from bot.computer.reading import reasons
from bot.computer.reading.belief import Belief
from bot.engine import Move, talk
from bot.engine.kinds import SAY


class Remark(NamedTuple):
    picks: Picks
    reason: Callable[[], int | None] | int | None = None  # finding one is slow, and no computer needs it
    for_its_reason: bool = False  # without one it would add nothing

    def move(self, seat: int, *, with_reason: bool) -> Move | None:
        at = (self.reason() if with_reason else None) if callable(self.reason) else self.reason
        if at is None:
            return None if self.for_its_reason else Move(seat, SAY, self.picks)
        return Move(seat, SAY, (*self.picks, talk.numbered(talk.EVENT, at)))

    def in_answer(self) -> "Remark":
        return self._replace(picks=(*self.picks, talk.IN_ANSWER))


def on_a_player(mind: Mind, seat: int, good: bool, since: int | None = None) -> Remark:
    """With `since`, it is a change of mind, and its reason is among the events from there on."""

    def chance(belief: Belief) -> float:
        evil = float(belief.suspicion(mind.shown(belief))[seat])
        return 1 - evil if good else evil

    return Remark(
        (talk.TRUST if good else talk.SUSPECT, seat), _reason(mind.belief, chance, (seat,), good, since)
    )


def on_a_team(mind: Mind, team: Team, in_favour: bool, since: int | None = None) -> Remark:
    picks: Picks = (talk.TEAM if in_favour else talk.AGAINST, *team)
    return Remark(picks, for_a_team(mind, mind.belief, team, in_favour, since))


def for_a_team(
    mind: Mind, belief: Belief, team: Team, in_favour: bool, since: int | None = None
) -> Callable[[], int | None]:
    sound, others = mind.shown_soundness(team), tuple(seat for seat in team if seat != mind.seat)
    return _reason(belief, sound if in_favour else lambda then: 1 - sound(then), others, in_favour, since)


def _reason(
    belief: Belief, chance: reasons.Chance, seats: Team, good: bool, since: int | None
) -> Callable[[], int | None]:
    if since is None:
        return partial(reasons.strongest, belief, chance, seats, good=good)
    return partial(reasons.newest, belief, chance, seats, since, good=good)
