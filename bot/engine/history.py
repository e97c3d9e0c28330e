"""What follows from a game's events: its public course, and the clues that a viewer has."""

from collections.abc import Iterable, Iterator

from bot.engine.clues import Clue, EvilAmong
from bot.engine.kinds import Announcement
from bot.engine.kinds import Round as Round
from bot.engine.registry import kind_of, rulebook
from bot.engine.rules.proposals import PROPOSED
from bot.engine.state import Event
from bot.engine.view import View


def rounds(events: Iterable[Event]) -> tuple[Round, ...]:
    found: list[Round] = []
    for event in events:
        kind = kind_of(event)
        if kind is PROPOSED:
            number = found[-1].number + 1 if found and found[-1].quest == event.quest else 1
            found.append(Round(event.quest, number, event.actor or 0, event.seats, counted=event.seats))
        elif isinstance(kind, Announcement) and kind.changes_round:
            found[-1] = kind.changes_round(found[-1], event)
    return tuple(found)


def clues(view: View) -> Iterator[tuple[Event, Clue]]:
    """In the order of their events."""
    book = rulebook(view.setup)
    for event in view.events:
        for clue in kind_of(event).clues(event, book, view.character):
            yield event, clue


def shown_as_evil(view: View) -> set[int]:
    """The seats that this viewer has been shown, for certain, to be Evil at some time."""
    certain = (clue for _, clue in clues(view) if isinstance(clue, EvilAmong) and clue.all_evil)
    return {seat for clue in certain for seat in clue.seats}
