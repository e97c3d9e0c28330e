"""What follows from a game's events: its public course, and the clues that a viewer has."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from typing import NamedTuple

from bot.engine.clues import Clue, EvilAmong
from bot.engine.kinds import ASKED, CLAIMED, Announcement
from bot.engine.kinds import Round as Round
from bot.engine.registry import MOVES, kind_of, rulebook
from bot.engine.rules.assassination import HOLDS_DAGGER
from bot.engine.rules.briefing import CHANGED_SIDE
from bot.engine.rules.loyalty import CHECKED
from bot.engine.rules.proposals import PROPOSED
from bot.engine.state import Event, Setup, Side
from bot.engine.view import View


def rounds(events: Iterable[Event]) -> tuple[Round, ...]:
    return reduce(after_event, events, ())


def after_event(before: tuple[Round, ...], event: Event) -> tuple[Round, ...]:
    kind = kind_of(event)
    if kind is PROPOSED:
        number = before[-1].number + 1 if before and before[-1].quest == event.quest else 1
        return (*before, Round(event.quest, number, event.actor or 0, event.seats, counted=event.seats))
    if isinstance(kind, Announcement) and kind.changes_round:
        return (*before[:-1], kind.changes_round(before[-1], event))
    return before


def sides_at(ending: Sequence[Side], events: Sequence[Event], at: int) -> list[Side]:
    """Give each seat's side at one of a whole game's events, from those at its end."""
    changes = Counter(event.audience for event in events[at:] if CHANGED_SIDE.matches(event))
    return [
        ("good" if side == "evil" else "evil") if changes[s] % 2 else side for s, side in enumerate(ending)
    ]


def since_prompt(events: Sequence[Event]) -> Sequence[Event]:
    """What has happened since the latest prompt opened."""
    return events[next((at for at in range(len(events), 0, -1) if ASKED.matches(events[at - 1])), 0) :]


class Known(NamedTuple):
    """What one viewer had been told by some event. Unlike a view, it has no Leader, team or side."""

    setup: Setup
    seat: int | None
    character: str | None
    events: tuple[Event, ...]


def clues(view: View | Known) -> Iterator[tuple[Event, Clue]]:
    """In the order of their events."""
    book = rulebook(view.setup)
    for event in view.events:
        for clue in kind_of(event).clues(event, book, view.character):
            yield event, clue


def dagger_holder(view: View) -> int | None:
    """Who has the dagger now, if this viewer has been told or the table has seen it asked for."""
    for event in reversed(view.events):
        if ASKED.matches(event) and MOVES[event.words[0]].by_dagger:
            return event.seats[0]
        if HOLDS_DAGGER.matches(event):
            return view.seat
    return None


def shown_as_evil(view: View) -> set[int]:
    """The seats that this viewer has been shown, for certain, to be Evil at some time."""
    certain = (clue for _, clue in clues(view) if isinstance(clue, EvilAmong) and clue.all_evil)
    return {seat for clue in certain for seat in clue.seats}


def unclaimed(events: Sequence[Event]) -> list[Event]:
    """The open checks since the last proposal, whose checker has not spoken of them."""
    pending: list[Event] = []
    for event in events:
        if PROPOSED.matches(event):
            pending = []
        elif CHECKED.matches(event):
            pending.append(event)
        elif CLAIMED.matches(event):
            pending = [check for check in pending if (check.actor, check.seats) != (event.actor, event.seats)]
    return pending
