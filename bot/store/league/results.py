"""What a finished game adds to each of its seats' rows, in the transaction of the last move."""

from bot.engine import State
from bot.engine.rules.assassination import STRUCK
from bot.model.league import FOUND, HIT, MISSED, SURVIVED
from bot.model.table import Table


def seat_result(table: Table, seat: int) -> dict[str, object]:
    game = table.game
    if game is None or game.outcome is None or (table.solo and table.solo.first_prompt):
        return {}
    return {
        "guild_id": table.guild_id,
        "character": game.deal.characters[seat],
        "side": game.sides[seat],
        "result": result_of(game, seat),
        "dagger": dagger_result(game, seat),
        "with_computers": table.has_knights,
        "audience": None if table.rated else table.place.audience,
    }


def result_of(game: State, seat: int) -> str:
    assert game.outcome
    return "win" if seat in game.outcome.winners else "partial" if seat in game.outcome.partial else "loss"


def dagger_result(game: State, seat: int) -> str | None:
    """How the assassination went, for its two main parties."""
    assert game.outcome
    struck = next((event for event in game.events if STRUCK.matches(event)), None)
    hit = game.outcome.reason == "assassin_hit"
    if struck and seat == struck.actor:
        return HIT if hit else MISSED
    if struck and game.deal.characters[seat] == "merlin" and struck.words == ("merlin",):
        return FOUND if hit else SURVIVED
    return None
