"""Why a player may not make a pick that everybody is offered. The reason is as secret as their role."""

from msgspec.structs import asdict

from bot.engine.errors import IllegalMove
from bot.engine.game import Game
from bot.engine.play import NOT_FOR_YOU, check_answer
from bot.engine.registry import move_of, rulebook
from bot.engine.state import Move, Pick
from bot.engine.whole import State


def check_with_reason(state: State, move: Move) -> None:
    """As `check_answer`, but a pick that is only for others is refused with the reason of its rule."""
    assert state.prompt
    try:
        check_answer(state.prompt, move)
    except IllegalMove as refusal:
        if refusal.key != NOT_FOR_YOU:
            raise
        pick = next(pick for pick in move.picks if pick not in state.prompt.legal[move.seat])
        raise _barred(Game(**asdict(state), book=rulebook(state.setup)), move.seat, pick) from None


def _barred(game: Game, seat: int, pick: Pick) -> IllegalMove:
    assert game.prompt
    why_not = move_of(game.prompt.question).why_not
    legal = tuple(word for word in game.prompt.legal[seat] if isinstance(word, str))
    return IllegalMove(
        "barred",
        reason="yourself" if pick == seat else why_not(game, seat, pick) if why_not else "",
        pick=(pick,) if isinstance(pick, str) else (),
        legal=legal,
        count=len(legal),
        side=(game.sides[seat],),
        owners=game.book.owners(str(pick)),
    )
