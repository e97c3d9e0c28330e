"""The moves that go into a game's record."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.engine import Deal, Move, Refusal, apply, start
from bot.engine.kinds import TALK
from bot.model.seats.holders import CORRECTION


def record_moves(deal: Deal, stored: Sequence[Move]) -> list[Move]:
    """Keep only each seat's final answer to a prompt, so that they fit a record's limit.

    Talk is all kept, since it has a limit. Moves that today's rules refuse stay as stored.
    """
    kept: dict[tuple[int, int] | int, Move] = {}
    try:
        state = closed = start(deal)
        for index, move in enumerate(stored):
            if move.kind == CORRECTION:
                state = replace(closed, answers={})
                continue
            key = index if move.kind in TALK else (state.prompts, move.seat)
            kept.pop(key, None)
            kept[key], before, (state, _) = move, state, apply(state, move)
            closed = closed if state.prompt is before.prompt else before
    except Refusal:
        return [move for move in stored if move.kind != CORRECTION]
    return list(kept.values())
