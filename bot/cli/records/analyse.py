"""`avalon analyse`: how the computer reads a recorded game."""

from collections import defaultdict
from typing import Any

from bot.engine import Move, State, apply, start, talk, view
from bot.engine.record import Record, read_chat, read_move
from bot.ui.catalogue import LANGUAGES
from bot.ui.play.hearing import Line, hear


def analyse(record: Record) -> dict[str, Any]:
    """The record's moves must be legal."""
    from bot.computer.reading.belief import Belief

    state, heard = _with_chat(record)
    # A belief never looks at a view's outcome, so a finished game is read as before the reveal.
    public, merlin = Belief(view(state)), None
    if state.prompt and state.prompt.question.about == ("merlin",):
        merlin = int(Belief(view(state, state.dagger)).target_odds().argmax())
    suspicion = [round(float(odds), 4) for odds in public.suspicion(public.odds)]
    reading = {"evil": public.likeliest(), "suspicion": suspicion, "merlin": merlin}
    if heard is None:
        return reading
    return reading | {"heard": [[[move.seat, move.kind, *move.picks] for move in moves] for moves in heard]}


def _with_chat(record: Record) -> tuple[State, list[list[Move]] | None]:
    """Play the record, and make each statement that is heard in its chat at the moment that it was typed."""
    chat, state = read_chat(record), start(record.deal)
    due, heard = defaultdict(list), [list[Move]() for _ in chat or ()]
    for number, (made, seat, text) in enumerate(chat or ()):
        due[made].append((number, seat, text))
    seats = range(state.setup.players)
    names = record.names if record.names and len(record.names) == len(seats) else [""] * len(seats)
    places: list[int] = []  # of the table's events that the record's own moves made, among all of them
    for made in range(len(record.moves) + 1):
        public = len(view(state).events)
        places += range(len(places) + sum(map(len, heard)), public)
        for number, seat, text in due[made]:
            heard[number] = hear(Line(text, seat, view(state), names, list(LANGUAGES)))
            for move in heard[number]:
                state, _ = apply(state, move)
        for raw in record.moves[made : made + 1]:
            state, _ = apply(state, talk.renumbered(read_move(raw), places))
    return state, None if chat is None else heard
