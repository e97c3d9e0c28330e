"""What a finished game adds to its server's stats. It is written in the transaction of the last move."""

from openskill.models import PlackettLuce
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.engine import State
from bot.engine.rules.assassination import STRUCK
from bot.model.stats import FOUND, HIT, MISSED, SURVIVED
from bot.model.table import Table
from bot.store.schema import ratings

_MODEL = PlackettLuce()


def seat_result(table: Table, seat: int) -> dict[str, object]:
    game = table.game
    if game is None or game.outcome is None:
        return {}
    return {
        "guild_id": table.guild_id,
        "character": game.deal.characters[seat],
        "side": game.sides[seat],
        "result": _result(game, seat),
        "dagger": _dagger(game, seat),
    }


def _result(game: State, seat: int) -> str:
    assert game.outcome
    return "win" if seat in game.outcome.winners else "partial" if seat in game.outcome.partial else "loss"


def _dagger(game: State, seat: int) -> str | None:
    """How the assassination went, for its two main parties."""
    assert game.outcome
    struck = next((event for event in game.events if STRUCK.matches(event)), None)
    hit = game.outcome.reason == "assassin_hit"
    if struck and seat == struck.actor:
        return HIT if hit else MISSED
    if struck and game.deal.characters[seat] == "merlin" and struck.words == ("merlin",):
        return FOUND if hit else SURVIVED
    return None


async def rate(db: AsyncConnection, table: Table) -> None:
    game = table.game
    assert game
    users = [seat.first_user_id for seat in table.seats if seat.first_user_id is not None]
    theirs = (ratings.c.guild_id == table.guild_id) & ratings.c.user_id.in_(users)
    locked = ratings.select().where(theirs).order_by(ratings.c.user_id).with_for_update()
    known = {row.user_id: row for row in await db.execute(locked)}
    seats = range(len(table.seats))
    ranked = ([s for s in seats if _result(game, s) == result] for result in ("win", "partial", "loss"))
    teams = [team for team in ranked if team]
    before = [known.get(seat.first_user_id) for seat in table.seats]
    skills = [_MODEL.rating(row.mu, row.sigma) if row else _MODEL.rating() for row in before]
    # The sides are of unequal size by design. Without stand-ins, the larger would be taken for the favourite.
    size = max(map(len, teams))
    padded = [
        [skills[s] for s in team] + [_MODEL.rating() for _ in range(size - len(team))] for team in teams
    ]
    names = table.names_of_players()
    rows = [
        {
            "guild_id": table.guild_id,
            "user_id": user_id,
            "name": names[user_id],
            "mu": skill.mu,
            "sigma": skill.sigma,
            "games": (known[user_id].games if user_id in known else 0) + 1,
        }
        for team, rated in zip(teams, _MODEL.rate(padded), strict=True)
        for seat, skill in zip(team, rated, strict=False)
        if (user_id := table.seats[seat].first_user_id) is not None
    ]
    # Updated in place: another game that is waiting for these rows must find them.
    for row in rows:
        own = ratings.update().where(theirs, ratings.c.user_id == row["user_id"])
        await db.execute((own if row["user_id"] in known else ratings.insert()).values(row))
