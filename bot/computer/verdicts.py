"""Judging a game's claims once it is over."""

from collections.abc import Collection, Iterator
from typing import Literal

from msgspec.structs import replace

from bot.computer.deduction import certain_side
from bot.engine import State, View, view
from bot.engine.clues import ShowedSide, SidesSwapped
from bot.engine.history import clues
from bot.engine.kinds import CLAIMED
from bot.engine.rules.briefing import CHANGED_SIDE, MERLIN_SIGHT
from bot.engine.rules.quests import PLAYED
from bot.engine.state import TABLE, Side


def verdicts(
    game: State, shared_seats: Collection[int] = ()
) -> Iterator[Literal["true", "lie", "mistake", "guess"]]:
    """Judge each claim in turn by what its speaker could deduce, or else had been shown.

    Whoever speaks from a shared seat may not know which cards it played.
    """
    for at, claim in enumerate(game.events):
        if not CLAIMED.matches(claim):
            continue
        (subject,), (claimed,), speaker = claim.seats, claim.words, claim.actor or 0
        if claimed == _side_at(game, subject, at):
            yield "true"
            continue
        seen = [event for event in game.events[:at] if event.audience in (TABLE, speaker)]
        if speaker in shared_seats:
            seen = [event for event in seen if not PLAYED.matches(event)]
        then = replace(view(game, speaker), events=tuple(seen), quest=claim.quest)
        if believed := certain_side(then, subject) or _last_shown(then, subject):
            yield "mistake" if believed == claimed else "lie"
        else:
            # Evil's word need not be honest, even where it knows nothing.
            yield "guess" if _side_at(game, speaker, at) == "evil" else "mistake"


def _side_at(game: State, seat: int, at: int) -> Side:
    changes_since = sum(CHANGED_SIDE.matches(e) and e.audience == seat for e in game.events[at:])
    return "evil" if (game.sides[seat] == "evil") == (changes_since % 2 == 0) else "good"


def _last_shown(own: View, seat: int) -> str | None:
    """Give the side that the seat appeared to be on, though appearances can mislead."""
    shown = None
    for event, clue in clues(own):
        if MERLIN_SIGHT.matches(event) and seat in event.seats:
            shown = "evil"
        elif isinstance(clue, ShowedSide) and clue.seat == seat:
            shown = clue.side
        elif isinstance(clue, SidesSwapped):
            shown = None
    return shown
