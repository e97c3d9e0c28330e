"""Crowds, the marks of erased people, one record of a void, and several moves to a commit."""

import hashlib
import json
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import sqlalchemy as sa
from alembic import op
from openskill.models import PlackettLuce

revision = "0007"
down_revision = "0006"

_LATEST = """
SELECT t.id, t.guild_id, t.channel_id, t.live_channel_id FROM tables t WHERE NOT EXISTS (
    SELECT 1 FROM tables later WHERE later.channel_id = t.channel_id
    AND (later.opened_at > t.opened_at OR (later.opened_at = t.opened_at AND later.id > t.id)))
"""
_FROM_THE_CROWD = "('invited', 'saved', 'next', 'removed')"
_IN_SEASON = "guild_id = :guild AND season = :season"
_Skill = tuple[float, float, int, int]  # mu, sigma, games and wins


def upgrade() -> None:
    _make_crowds()
    _convert_seats()
    _convert_live_tables()
    _convert_guests()
    _convert_moves()
    _convert_league()
    op.add_column("cursors", sa.Column("done", sa.Boolean, nullable=False, server_default=sa.false()))
    op.create_table(
        "erasures",
        sa.Column("mark", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("back", sa.Boolean, nullable=False),
    )


def _rows(query: str, **values: object) -> list[Any]:
    return list(op.get_bind().execute(sa.text(query), values))


def _run(statement: str, **values: object) -> None:
    op.get_bind().execute(sa.text(statement), values)


def _mark(user_id: int) -> int:
    return int.from_bytes(hashlib.blake2s(str(user_id).encode(), digest_size=6).digest())


def _table_id() -> sa.Column[int]:
    return sa.Column("table_id", sa.BigInteger, sa.ForeignKey("tables.id"), primary_key=True)


def _rebuild(name: str, *columns: sa.Column[Any], select: str) -> None:
    """Give a table another primary key. PostgreSQL names a key after its table, so the copy waits apart."""
    op.execute(f"CREATE TABLE copy AS SELECT * FROM {name}")
    op.drop_table(name)
    op.create_table(name, *columns)
    op.execute(f"INSERT INTO {name} SELECT {select} FROM copy")
    op.drop_table("copy")


def _make_crowds() -> None:
    """Each channel's crowd is what its latest table knew."""
    op.add_column("tables", sa.Column("crowd_id", sa.BigInteger, nullable=False, server_default="0"))
    op.execute("UPDATE tables SET crowd_id = channel_id")
    crowds = op.create_table(
        "crowds",
        sa.Column("id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("guild_id", sa.BigInteger, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("removed", sa.Text, nullable=False),
        sa.Column("removed_before", sa.Text, nullable=False),
        sa.Column("spare_threads", sa.Text, nullable=False),
    )
    members = op.create_table(
        "members",
        sa.Column("crowd_id", sa.BigInteger, sa.ForeignKey("crowds.id"), primary_key=True),
        sa.Column("user_id", sa.BigInteger, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("language", sa.Text),
        sa.Column("asked_at", sa.Double),
        sa.Column("asked_slow", sa.Boolean, nullable=False, server_default=sa.false()),
        sa.Column("channel_id", sa.BigInteger),
        sa.Column("seated", sa.Boolean, nullable=False),
        sa.Column("invited", sa.Boolean, nullable=False),
        sa.Column("place", sa.Integer),
        sa.Column("declined", sa.Boolean, nullable=False),
        sa.Column("streak", sa.Integer, nullable=False),
    )
    op.create_index("members_by_user", "members", ["user_id"])
    for table_id, guild_id, channel_id, live in _rows(_LATEST):
        blank = {
            "crowd_id": channel_id,
            "asked_at": None,
            "channel_id": channel_id,
            "place": None,
            "streak": 0,
        }
        blank |= {"seated": False, "invited": False, "declined": False}
        people: dict[int, dict[str, object]] = {}
        removed = []
        for row in _rows(
            f"SELECT * FROM guests WHERE table_id = :id AND kind IN {_FROM_THE_CROWD}", id=table_id
        ):
            own = people.setdefault(
                row.user_id, blank | {"user_id": row.user_id, "name": "", "language": None}
            )
            own |= {"name": row.name or own["name"], "language": row.language or own["language"]}
            if row.kind == "next":
                own["place"] = row.seat or 0
            elif row.kind == "invited":
                own["invited"] = bool(live)
            elif row.kind == "removed":
                removed.append(_mark(row.user_id))
        for row in _rows("SELECT * FROM seats WHERE table_id = :id AND user_id IS NOT NULL", id=table_id):
            own = {"user_id": row.user_id, "name": row.name, "language": row.language, "streak": row.streak}
            people[row.user_id] = (
                blank | own | {"seated": bool(live and not row.left), "declined": bool(row.left)}
            )
            removed = [mark for mark in removed if mark != _mark(row.user_id)]
        crowd = {
            "id": channel_id,
            "guild_id": guild_id,
            "version": 1,
            "spare_threads": "[]",
            "removed_before": "[]",
        }
        op.get_bind().execute(crowds.insert(), crowd | {"removed": json.dumps(removed)})
        if people:
            op.get_bind().execute(members.insert(), list(people.values()))


def _convert_seats() -> None:
    op.create_table("voids", _table_id())
    op.execute("INSERT INTO voids SELECT DISTINCT table_id FROM seats WHERE voided")
    op.drop_index("results_by_user", "seats")
    for name in ("streak", "voided"):
        op.drop_column("seats", name)
    op.add_column("seats", sa.Column("asked_at", sa.Double))
    op.add_column("seats", sa.Column("asked_slow", sa.Boolean, nullable=False, server_default=sa.false()))
    op.add_column("seats", sa.Column("called", sa.Boolean, nullable=False, server_default=sa.false()))
    op.add_column("seats", sa.Column("audience", sa.BigInteger))
    op.execute(
        "UPDATE seats SET audience = (SELECT coalesce(parent_id, channel_id) FROM tables WHERE id = table_id)"
        " WHERE guild_id IS NOT NULL AND table_id NOT IN (SELECT table_id FROM rated_games)"
    )
    kinds = ["with_computers", "character", "side", "result", "dagger"]
    op.create_index("results_by_user", "seats", ["first_user_id", "guild_id", *kinds, "audience", "table_id"])


def _live_snapshots() -> Iterator[tuple[Any, dict[str, Any]]]:
    for row in _rows("SELECT id, opened_at, snapshot FROM tables WHERE live_channel_id IS NOT NULL"):
        with suppress(ValueError):  # one that will not load is left as it is
            if isinstance(snapshot := json.loads(row.snapshot), dict) and snapshot.get("format", 1) == 1:
                yield row, snapshot


def _convert_live_tables() -> None:
    for row, snapshot in _live_snapshots():
        seats = _rows("SELECT * FROM seats WHERE table_id = :id", id=row.id)
        guests = _rows("SELECT * FROM guests WHERE table_id = :id", id=row.id)
        notices = snapshot.get("notices", ())
        if not snapshot.get("game"):
            # Those who pressed Join did so no later than the lobby's last activity.
            aliases = {alias for n in notices if n["kind"] == "from_voice" for alias in n.get("whom", ())}
            called = {
                g.user_id for g in guests if g.kind == "saved" or (g.kind == "named" and g.seat in aliases)
            }
            for seat in (seat for seat in seats if seat.user_id is not None):
                asked_at = None if seat.user_id in called else snapshot.get("active_at") or row.opened_at
                values = {
                    "asked_at": asked_at,
                    "called": seat.user_id in called,
                    "id": row.id,
                    "seat": seat.seat,
                }
                _run(
                    "UPDATE seats SET asked_at = :asked_at, asked_slow = :slow, called = :called"
                    " WHERE table_id = :id AND seat = :seat",
                    slow=snapshot.get("pace") == "slow",
                    **values,
                )
            continue
        given_up = {seat for n in notices if n["kind"] in ("taken", "replaced") for seat in n["seats"]}
        snapshot["quit"] = sorted(
            s.seat for s in seats if (s.left if s.user_id == s.first_user_id else s.seat in given_up)
        )
        snapshot["erased"] = [[seat, None] for seat in snapshot.pop("forgotten", ())]
        snapshot["was_slow"] = snapshot.get("pace") == "slow"
        _run(
            "UPDATE tables SET snapshot = :text WHERE id = :id",
            text=json.dumps(snapshot, separators=(",", ":")),
            id=row.id,
        )


def _convert_guests() -> None:
    op.execute(f"DELETE FROM guests WHERE kind IN {_FROM_THE_CROWD}")
    op.add_column("guests", sa.Column("alias", sa.Integer))
    op.execute("UPDATE guests SET alias = seat, seat = NULL WHERE kind = 'named'")


def _convert_moves() -> None:
    _rebuild(
        "moves",
        _table_id(),
        sa.Column("version", sa.Integer, primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("move", sa.Text, nullable=False),
        sa.Column("mover", sa.Text, nullable=False),
        sa.Column("entered_by", sa.Integer),
        select="table_id, version, 0, move, mover, CAST(NULL AS INTEGER)",
    )


def _convert_league() -> None:
    op.add_column("rated_games", sa.Column("corrections", sa.Text))
    for season in _rows("SELECT * FROM seasons"):
        _renumber(season)
        _settle(season)
    op.drop_column("rated_games", "voided")
    op.drop_column("seasons", "voids_counted")
    _rebuild(
        "ratings",
        sa.Column("guild_id", sa.BigInteger, primary_key=True),
        sa.Column("season", sa.Integer, primary_key=True),
        sa.Column("player", sa.Integer, primary_key=True),
        sa.Column("user_id", sa.BigInteger),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("mu", sa.Double, nullable=False),
        sa.Column("sigma", sa.Double, nullable=False),
        sa.Column("games", sa.Integer, nullable=False),
        sa.Column("wins", sa.Integer, nullable=False),
        select="guild_id, season, player, user_id, name, mu, sigma, games, wins",
    )
    op.create_index("ratings_by_user", "ratings", ["user_id", "guild_id", "season"], unique=True)
    old = _rows("SELECT guild_id, user_id FROM unlisted")
    op.drop_table("unlisted")
    unlisted = op.create_table(
        "unlisted",
        sa.Column("guild_id", sa.BigInteger, primary_key=True),
        sa.Column("mark", sa.BigInteger, primary_key=True),
        sa.Column("by_moderator", sa.Boolean, primary_key=True),
    )
    op.bulk_insert(unlisted, [{"guild_id": g, "mark": _mark(user), "by_moderator": True} for g, user in old])


def _renumber(season: Any) -> None:
    """Equal ratings went by user id, and now go by player number, which outlasts an erasure."""
    place = {"guild": season.guild_id, "season": season.number}
    people = _rows(f"SELECT user_id, player FROM ratings WHERE {_IN_SEASON} ORDER BY user_id", **place)
    numbers = dict(zip((p.player for p in people), sorted(p.player for p in people), strict=True))
    for user_id, old in people:
        _run(
            f"UPDATE ratings SET player = :new WHERE {_IN_SEASON} AND user_id = :id",
            new=numbers[old],
            id=user_id,
            **place,
        )
    for table_id, results in _rows(f"SELECT table_id, results FROM rated_games WHERE {_IN_SEASON}", **place):
        text = json.dumps([(numbers.get(player, player), result) for player, result in json.loads(results)])
        _run("UPDATE rated_games SET results = :text WHERE table_id = :id", text=text, id=table_id)


def _settle(season: Any) -> None:
    """Finish a recount that was cut short; or note by how much one would miss the stored ratings."""
    place = {"guild": season.guild_id, "season": season.number}
    games = _rows(f"SELECT * FROM rated_games WHERE {_IN_SEASON} ORDER BY number", **place)
    stored = {
        r.player: (r.mu, r.sigma, r.games, r.wins)
        for r in _rows(f"SELECT * FROM ratings WHERE {_IN_SEASON}", **place)
    }
    players = {player for game in games for player, _ in json.loads(game.results)}
    cut_short = season.voids != season.voids_counted
    if not games or not (cut_short or (season.number == 1 and players != stored.keys())):
        return
    counted, changes = _count(games)
    if cut_short:
        for player in players & stored.keys():
            values = dict(zip(("mu", "sigma", "games", "wins"), counted[player], strict=True))
            columns = ", ".join(f"{name} = :{name}" for name in values)
            _run(
                f"UPDATE ratings SET {columns} WHERE {_IN_SEASON} AND player = :player",
                player=player,
                **place,
                **values,
            )
        for table_id, text in changes.items():
            _run("UPDATE rated_games SET changes = :text WHERE table_id = :id", text=text, id=table_id)
        return
    missed = {p: [a - b for a, b in zip(own, counted[p], strict=True)] for p, own in stored.items()}
    if corrections := {player: by for player, by in missed.items() if any(abs(each) > 1e-9 for each in by)}:
        _run(
            "UPDATE rated_games SET corrections = :text WHERE table_id = :id",
            text=json.dumps(corrections),
            id=games[-1].table_id,
        )


def _count(games: list[Any]) -> tuple[dict[int, _Skill], dict[int, str]]:
    """Rate a season as revision 0005 did. Gives each player's skill, and each game's changes."""
    model, changes = PlackettLuce(), {}
    skills: dict[int, _Skill] = defaultdict(lambda: (model.mu, model.sigma, 0, 0))

    def rating(player: int) -> int:
        return round(1000 + 25 * (skills[player][0] - 3 * skills[player][1]))

    for game in (game for game in games if not game.voided):
        results = dict(json.loads(game.results))
        before = list(map(rating, results))
        ranked = ([p for p, own in results.items() if own == result] for result in ("win", "partial", "loss"))
        teams = [team for team in ranked if team]
        size = max(map(len, teams))
        padded = [
            [model.rating(*skills[p][:2]) for p in team] + [model.rating() for _ in range(size - len(team))]
            for team in teams
        ]
        for team, moved in zip(teams, model.rate(padded), strict=True):
            for player, new in zip(team, moved, strict=False):
                _, _, played, won = skills[player]
                skills[player] = (new.mu, new.sigma, played + 1, won + (results[player] == "win"))
        changes[game.table_id] = json.dumps(list(zip(before, map(rating, results), strict=True)))
    return skills, changes
