"""The moves that go into a game's record."""

from collections.abc import Sequence

from bot.engine import Deal, Move, Refusal, apply, start
from bot.engine.kinds import TALK


def record_moves(deal: Deal, stored: Sequence[Move]) -> list[Move]:
    """Keep only each seat's final answer to a prompt, so that they fit a record's limit.

    Talk is all kept, since it has a limit. Moves that today's rules refuse stay as stored.
    """
    kept: dict[tuple[int, int] | int, Move] = {}
    try:
        state = start(deal)
        for index, move in enumerate(stored):
            kept[index if move.kind in TALK else (state.prompts, move.seat)] = move
            state, _ = apply(state, move)
    except Refusal:
        return list(stored)
    return list(kept.values())
