"""Adding up an evening's games."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from bot.engine.dealing import lone_target
from bot.engine.history import sides_at
from bot.engine.kinds import ASKED
from bot.engine.rules.proposals import PROPOSED, VOTE, VOTED
from bot.engine.rules.quests import CARD, RODE_OUT
from bot.model.league import HIT, SURVIVED
from bot.model.past import BREAK_SECONDS, Evening, Honour, HonourKind, Played, Player
from bot.model.people import Seat
from bot.model.table import Table
from bot.store.league.results import dagger_result, result_of
from bot.tables.play.playing import dealt

_FEWEST_VOTES = 5  # to be the best judge, who must also have been right more often than not
_Count = tuple[int | None, str, int]  # for whom, of what, and how many


def evening(recent: Sequence[Table]) -> Evening | None:
    """From finished games, newest first. A game counts for all who had a seat, and a move for its maker."""
    tables = _last_evening([table for table in recent if not table.voided])
    if not tables:
        return None
    names: dict[int, str] = {}
    counts: defaultdict[int, Counter[str]] = defaultdict(Counter)
    for table in tables:
        names |= table.names_of_players()
        for user_id, key, count in (*_results(table), *_feats(table)):
            if user_id in names:
                counts[user_id][key] += count
    users = sorted(counts, key=lambda user: (-counts[user]["wins"], -counts[user]["change"], user))
    totals = [counts[user] for user in users]
    players = tuple(
        Player(Seat(user, names[user]), own["games"], own["wins"], own["change"] if own["rated"] else None)
        for user, own in zip(users, totals, strict=True)
    )
    games = tuple(_played(table, users) for table in tables)
    return Evening(tables[0].guild_id, tables[0].opened_at, games, players, tuple(_honours(totals)))


def _last_evening(newest_first: Sequence[Table]) -> list[Table]:
    found: list[Table] = []
    for table in newest_first:
        if found and (found[-1].ended_at or 0) - (table.ended_at or 0) >= BREAK_SECONDS:
            break
        found.append(table)
    return found[::-1]


def _players(table: Table, seat: int) -> set[int]:
    return {user_id for user_id in table.names_of_players() if _seat_had(table, user_id) == seat}


def _seat_had(table: Table, user_id: int) -> int | None:
    return next((g.seat for g in table.guests_of("sat") if g.user_id == user_id), table.seat_of(user_id))


def _played(table: Table, users: list[int]) -> Played:
    outcome = dealt(table).outcome
    assert outcome
    winners = sorted(users.index(user_id) for seat in outcome.winners for user_id in _players(table, seat))
    return Played(outcome, tuple(winners), any(table.seats[seat].knight for seat in outcome.winners))


def _results(table: Table) -> Iterator[_Count]:
    """As in the league, a rating moves only for whoever began in the seat."""
    for seat in range(len(table.seats)):
        for user_id in _players(table, seat):
            yield user_id, "games", 1
            yield user_id, "wins", result_of(dealt(table), seat) == "win"
    for held, (before, after) in zip(table.seats, table.rating_changes, strict=False):
        yield held.first_user_id, "rated", 1
        yield held.first_user_id, "change", after - before


def _feats(table: Table) -> Iterator[_Count]:
    """A right vote approves just the teams without Evil. The dagger's target has no need to judge."""
    game, prompts, team = dealt(table), dict[str, int](), tuple[int, ...]()
    for_them = {(each.seat, each.prompt) for each in table.stand_ins}

    def maker(seat: int, prompt: int) -> int | None:
        return None if (seat, prompt) in for_them else table.holder(seat, prompt, answer=True).user_id

    for at, event in enumerate(game.events):
        if ASKED.matches(event):
            prompts[event.words[0]] = event.prompt
        elif PROPOSED.matches(event):
            team = event.seats
        elif RODE_OUT.matches(event):
            sides = sides_at(game.sides, game.events, at)
            yield from ((maker(seat, prompts[CARD.key]), "liar", sides[seat] == "evil") for seat in team)
        elif VOTED.matches(event):
            sides = sides_at(game.sides, game.events, at)
            clean = all(sides[rider] == "good" for rider in team)
            for seat, character in enumerate(game.deal.characters):
                if sides[seat] == "good" and character != lone_target(game.setup):
                    yield maker(seat, prompts[VOTE.key]), "votes", 1
                    yield maker(seat, prompts[VOTE.key]), "right", (seat in event.seats) == clean
    for seat in range(len(table.seats)):
        yield maker(seat, game.prompts), "dagger", dagger_result(game, seat) == HIT
        if not table.seats[seat].taken_over:
            yield table.seats[seat].user_id, "unfound", dagger_result(game, seat) == SURVIVED


def _honours(totals: Sequence[Counter[str]]) -> Iterator[Honour]:
    scores: dict[HonourKind, list[int]] = {
        "liar": [own["liar"] for own in totals],
        "unfound": [own["unfound"] for own in totals],
        "dagger": [own["dagger"] for own in totals],
        "judge": [
            100 * own["right"] // own["votes"] if _FEWEST_VOTES <= own["votes"] < 2 * own["right"] else 0
            for own in totals
        ],
    }
    for kind, each in scores.items():
        if best := max(each, default=0):
            yield Honour(kind, tuple(place for place, score in enumerate(each) if score == best), int(best))
