"""`avalon replay`: what the engine makes of a record."""

import re
from dataclasses import dataclass
from typing import Any

from bot.engine import Refusal, State, view
from bot.engine.record import Record, play_record, read_chat
from bot.engine.view import unanswered
from bot.model.people import Seat
from bot.ui.catalogue import Catalogue
from bot.ui.people.names import Names
from bot.ui.play.narration import narrate_all
from bot.ui.screen import lines

_MARKUP = re.compile(r"\\(.)|\*\*|^-?#+ |\u200b", re.MULTILINE)


@dataclass(frozen=True)
class Replay:
    state: State | None = None  # before the illegal move, if there is one
    error: Refusal | None = None
    error_move: int | None = None
    record: Record | None = None


def replay(record: Record | Refusal, *, with_chat: bool = False) -> Replay:
    if isinstance(record, Refusal):
        return Replay(error=record)
    state, played, error = None, None, None
    try:
        if with_chat:
            read_chat(record)
        for count, reached in enumerate(play_record(record)):
            played, state = count, reached
    except Refusal as refusal:
        error = refusal
    return Replay(state, error, played, record)


def plain(text: str) -> str:
    """Discord's markup taken out, for a terminal."""
    return _MARKUP.sub(r"\1", text)


def error_report(result: Replay, say: Catalogue) -> dict[str, Any] | None:
    if result.error is None:
        return None
    return {"move": result.error_move, "message": plain(say.refusal(result.error))}


def report(result: Replay, say: Catalogue) -> dict[str, Any]:
    state = result.state
    if state is None:
        return {"error": error_report(result, say)}
    outcome, prompt = state.outcome, state.prompt
    return {
        "quests": state.results,
        "reason": outcome.reason if outcome else None,
        "winners": outcome.winners if outcome else [],
        "partial": outcome.partial if outcome else [],
        "revealed": sorted({event.actor or 0 for event in state.events if event.fact == "revealed"}),
        "knows": [_knows(state, seat) for seat in range(state.setup.players)],
        "waiting": [[s, prompt.question.move, prompt.legal[s]] for s in unanswered(state)] if prompt else [],
        "error": error_report(result, say),
    }


def _knows(state: State, seat: int) -> list[tuple[str, int | str]]:
    facts = [event for event in view(state, seat).events if event.fact and event.audience == seat]
    pairs: list[tuple[str, int | str]] = [(e.fact, subject) for e in facts for subject in e.seats or e.words]
    return list(dict.fromkeys(pairs))


def tell(result: Replay, say: Catalogue) -> str:
    told = _story(result.state, names_of(result, say), say) if result.state else []
    return plain(lines(*told, error_line(result, say)))


def error_line(result: Replay, say: Catalogue) -> str:
    key = "replay-error" if result.error_move is None else "replay-illegal"
    return say(key, move=str(result.error_move), message=say.refusal(result.error)) if result.error else ""


def names_of(result: Replay, say: Catalogue) -> Names:
    """Without names, seats go by the record's own numbers, from 0."""
    seats = range(result.state.setup.players if result.state else 0)
    names = (result.record and result.record.names) or ()
    labels = names if len(names) == len(seats) else [say("seat", number=seat) for seat in seats]
    return Names([Seat(seat, label) for seat, label in enumerate(labels)], say)


def _story(state: State, names: Names, say: Catalogue) -> list[str]:
    seats = range(state.setup.players)
    events = view(state).events
    told = [say("ending-seat", name=names[s], character=say.word(state.deal.characters[s])) for s in seats]
    told += narrate_all(events, range(len(events)), len(seats), names, say)
    if outcome := state.outcome:
        told.append(say(f"ending-{outcome.reason}"))
        told.append(say("ending-winners", count=len(outcome.winners), seats=names.of(outcome.winners)))
        if outcome.partial:
            told.append(say("ending-partial", seats=names.of(outcome.partial)))
    elif state.prompt:
        told.append(say("replay-waiting", seats=names.of(unanswered(state)), move=state.prompt.question.move))
    return told
