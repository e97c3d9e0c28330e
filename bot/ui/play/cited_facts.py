"""A computer's reason in words. It stores the table's event that moved it; this says what that event was."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from bot.engine.history import Round, rounds
from bot.engine.rules.proposals import PROPOSED, VOTE, VOTED
from bot.engine.rules.quests import SETTLED
from bot.engine.state import PROPOSALS, Event


class Fact(NamedTuple):
    key: str  # names the text `fact-KEY`
    quest: int = 0
    seats: Collection[int] = ()
    team: Collection[int] = ()


def in_round(events: Sequence[Event], at: int, about: Collection[int], speaker: int) -> Fact | None:
    """Say how the proposal, vote or quest at this place bears on some seats. Gives None for other events."""
    event = events[at]
    if event.kind not in (PROPOSED.key, VOTED.key, SETTLED.key):
        return None
    played = rounds(events[: at + 1])[-1]
    own = "own-" if set(about) == {speaker} else ""
    others = set(about) - {speaker}
    if SETTLED.matches(event):
        if aboard := set(played.team) & (others or set(about)):
            return Fact(f"{own}{played.result}-with", played.quest, aboard)
        return Fact(f"{own}{played.result}-without", played.quest, others)
    if PROPOSED.matches(event):
        if played.number == PROPOSALS and tuple(about) == played.team:
            return Fact("fifth")
        return Fact(
            "own-picked" if played.leader == speaker else "picked",
            played.quest,
            (played.leader,),
            played.team,
        )
    ayes = set(played.ayes or ())
    if len(about) == 1:
        return Fact(
            f"{own}{'approved' if set(about) <= ayes else 'rejected'}", played.quest, about, played.team
        )
    return Fact(VOTE.key, played.quest, team=played.team)


def for_vote(seat: int, past: Sequence[Round]) -> Fact:
    """Give the last vote that has been shown, with what was plain to see about it."""
    vote = next(played for played in reversed(past) if played.ayes is not None)
    if seat not in (vote.ayes or ()):
        return Fact("no-doubt" if seat in vote.team else "no-left-out")
    if vote.number == PROPOSALS:
        return Fact("yes-fifth")
    if seat in vote.team or seat == vote.leader:
        return Fact("yes-own" if seat == vote.leader else "yes-aboard")
    return Fact("yes-chance")
