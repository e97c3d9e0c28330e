"""The public fact that a computer cites for an opinion. It cannot tell a side, and it is always true."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from bot.engine.history import Round


class Fact(NamedTuple):
    key: str  # names the text `fact-KEY`
    quest: int = 0
    seats: Collection[int] = ()


def _with(result: str, rounds: Sequence[Round]) -> list[Round]:
    """The latest first."""
    return [played for played in reversed(rounds) if played.result == result]


def _ridden(result: str, seat: int, rounds: Sequence[Round]) -> list[Round]:
    return [played for played in _with(result, rounds) if seat in played.team]


def to_suspect(seat: int, rounds: Sequence[Round]) -> Fact:
    failed = _ridden("fail", seat, rounds)
    if len(failed) > 1:
        return Fact("failed-twice")
    if failed:
        return Fact("led-failed" if failed[0].leader == seat else "rode-failed", failed[0].quest)
    return Fact("doubt")


def to_trust(seat: int, rounds: Sequence[Round]) -> Fact:
    failed, succeeded = _ridden("fail", seat, rounds), _ridden("success", seat, rounds)
    if succeeded and not (failed and failed[0].quest > succeeded[0].quest):
        return Fact("rode-well", succeeded[0].quest)
    if opposed := [each for each in _with("fail", rounds) if each.ayes is not None and seat not in each.ayes]:
        return Fact("opposed-failed", opposed[0].quest)
    return Fact("clean" if _with("fail", rounds) and not failed else "faith")


def to_defend(seat: int, rounds: Sequence[Round]) -> Fact:
    if failed := _ridden("fail", seat, rounds):
        return Fact("own-company", failed[0].quest, set(failed[0].team) - {seat})
    fact = to_trust(seat, rounds)
    return fact._replace(key=f"own-{fact.key}")


def for_vote(seat: int, rounds: Sequence[Round]) -> Fact:
    """The vote is the last that has been shown."""
    last = max(at for at, played in enumerate(rounds) if played.ayes is not None)
    earlier, vote = rounds[:last], rounds[last]
    others = set(vote.team) - {seat}
    tainted = next((played for played in _with("fail", earlier) if others & set(played.team)), None)
    if seat not in (vote.ayes or ()):
        if tainted:
            return Fact("no-tainted", tainted.quest, others & set(tainted.team))
        return Fact("no-doubt" if seat in vote.team else "no-left-out")
    if vote.number == 5:
        return Fact("yes-fifth")
    if seat in vote.team or seat == vote.leader:
        return Fact("yes-own" if seat == vote.leader else "yes-aboard")
    return Fact("yes-clean" if _with("fail", earlier) and not tainted else "yes-chance")


def for_team(team: Collection[int], rounds: Sequence[Round]) -> Fact:
    """`rounds` are those before it was named."""
    failed, succeeded = _with("fail", rounds), _with("success", rounds)
    if not (failed or succeeded):
        return Fact("team-first")
    if not any(seat in played.team for played in failed for seat in team):
        kept = next((played for played in succeeded if set(played.team) <= set(team)), None)
        return Fact("team-kept", kept.quest) if kept else Fact("team-clean" if failed else "team-hunch")
    if left_out := set(failed[0].team) - set(team):
        return Fact("team-without", failed[0].quest, left_out)
    return Fact("team-hunch")
