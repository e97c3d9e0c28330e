"""Judging a game's talk once it is over."""

from collections.abc import Collection, Iterator
from typing import Literal

from bot.computer.reading.deduction import certain_side
from bot.engine import State, talk
from bot.engine.clues import ShowedSide, SidesSwapped
from bot.engine.history import Known, clues, sides_at
from bot.engine.rules.briefing import MERLIN_SIGHT
from bot.engine.rules.quests import PLAYED
from bot.engine.state import TABLE, Side

Verdict = Literal["true", "lie", "mistake", "guess", "none"]


def verdicts(game: State, shared_seats: Collection[int] = ()) -> Iterator[Verdict]:
    """Judge each statement that stands. One who shares a seat may not know which cards it played."""
    for at in talk.standing(game.events):
        said = game.events[at]
        topic, speaker = said.words[0], said.actor or 0
        if topic in talk.SIDE_MEANT:
            yield _of_a_side(game, at, talk.SIDE_MEANT[topic], speaker in shared_seats)
        elif topic == talk.DEFEND:
            yield "true" if _side_at(game, speaker, at) == "good" else "lie"
        elif topic == talk.CHARACTER:
            yield "true" if said.words[1] == game.deal.characters[speaker] else "lie"
        elif topic == talk.CARD:
            quest = talk.quest_of_card(game.events, at)
            played = (
                e for e in game.events if PLAYED.matches(e) and (e.audience, e.quest) == (speaker, quest)
            )
            wrong: Verdict = "guess" if speaker in shared_seats else "lie"
            yield "true" if any(event.words[0] == said.words[1] for event in played) else wrong
        else:
            yield "none"


def _of_a_side(game: State, at: int, claimed: str, shared: bool) -> Verdict:
    """Go by what the speaker could deduce, or else had been shown."""
    claim = game.events[at]
    (subject,), speaker = claim.seats, claim.actor or 0
    if claimed == _side_at(game, subject, at):
        return "true"
    seen = [event for event in game.events[:at] if event.audience in (TABLE, speaker)]
    if shared:
        seen = [event for event in seen if not PLAYED.matches(event)]
    then = Known(game.setup, speaker, game.deal.characters[speaker], tuple(seen))
    if believed := certain_side(then, subject) or _last_shown(then, subject):
        return "mistake" if believed == claimed else "lie"
    # Evil's word need not be honest, even where it knows nothing.
    return "guess" if _side_at(game, speaker, at) == "evil" else "mistake"


def _side_at(game: State, seat: int, at: int) -> Side:
    return sides_at(game.sides, game.events, at)[seat]


def _last_shown(own: Known, seat: int) -> str | None:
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
