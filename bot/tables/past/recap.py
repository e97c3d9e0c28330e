"""Adding up an evening's games."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from bot.engine import State
from bot.engine.dealing import lone_target
from bot.engine.history import rounds
from bot.model.league import HIT, SURVIVED
from bot.model.past import BREAK_SECONDS, Evening, Honour, HonourKind, Played, Player
from bot.model.people import Seat
from bot.model.table import Table
from bot.store.league.results import dagger_result, result_of
from bot.tables.play.playing import dealt

_FEWEST_VOTES = 5  # to be the best judge


def evening(recent: Sequence[Table]) -> Evening | None:
    """From finished games, newest first. As in the stats, a seat counts for whoever began in it."""
    tables = _last_evening([table for table in recent if not table.voided])
    if not tables:
        return None
    names: dict[int, str] = {}
    counts: defaultdict[int, Counter[str]] = defaultdict(Counter)
    for table in tables:
        for number, seat in enumerate(table.seats):
            if seat.first_user_id is not None:
                names[seat.first_user_id] = table.names_of_players()[seat.first_user_id]
                counts[seat.first_user_id].update(_counts(table, number))
    users = sorted(counts, key=lambda user: (-counts[user]["wins"], -counts[user]["change"], user))
    totals = [counts[user] for user in users]
    players = tuple(
        Player(Seat(user, names[user]), own["games"], own["wins"], own["change"] if own["rated"] else None)
        for user, own in zip(users, totals, strict=True)
    )
    games = tuple(_played(table, users) for table in tables)
    return Evening(tables[0].guild_id, tables[-1].ended_at or 0, games, players, tuple(_honours(totals)))


def _last_evening(newest_first: Sequence[Table]) -> list[Table]:
    found: list[Table] = []
    for table in newest_first:
        if found and (found[-1].ended_at or 0) - (table.ended_at or 0) >= BREAK_SECONDS:
            break
        found.append(table)
    return found[::-1]


def _played(table: Table, users: list[int]) -> Played:
    outcome = dealt(table).outcome
    assert outcome
    seats = [table.seats[number] for number in outcome.winners]
    winners = sorted(users.index(seat.first_user_id) for seat in seats if seat.first_user_id is not None)
    return Played(outcome, tuple(winners), any(seat.knight for seat in seats))


def _counts(table: Table, seat: int) -> dict[str, int]:
    game = dealt(table)
    rides = sum(seat in played.team for played in rounds(game.events) if played.result)
    right = list(_votes_were_right(game, seat))
    before, after = table.rating_changes[seat] if table.rating_changes else (0, 0)
    return {
        "games": 1,
        "wins": result_of(game, seat) == "win",
        "rated": bool(table.rating_changes),
        "change": after - before,
        "liar": rides if game.sides[seat] == "evil" else 0,
        "unfound": dagger_result(game, seat) == SURVIVED,
        "dagger": dagger_result(game, seat) == HIT,
        "votes": len(right),
        "right": sum(right),
    }


def _votes_were_right(game: State, seat: int) -> Iterator[bool]:
    """A right vote approves just the teams without Evil. Whoever is shown Evil has no need to judge."""
    if game.sides[seat] == "good" and game.deal.characters[seat] != lone_target(game.setup):
        for played in rounds(game.events):
            if played.ayes is not None:
                yield (seat in played.ayes) == all(game.sides[rider] == "good" for rider in played.team)


def _honours(totals: Sequence[Counter[str]]) -> Iterator[Honour]:
    scores: dict[HonourKind, list[int]] = {
        "liar": [own["liar"] for own in totals],
        "unfound": [own["unfound"] for own in totals],
        "dagger": [own["dagger"] for own in totals],
        "judge": [
            100 * own["right"] // own["votes"] if own["votes"] >= _FEWEST_VOTES else 0 for own in totals
        ],
    }
    for kind, each in scores.items():
        if best := max(each, default=0):
            yield Honour(kind, tuple(place for place, score in enumerate(each) if score == best), int(best))
