"""Seasons, voids, named set-ups and spectators' guesses. The ratings so far become the first season's."""

import json
from collections import Counter
from itertools import groupby
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

_RATED_SEATS = """
SELECT t.guild_id, t.id, t.opened_at, s.seat, s.first_user_id, s.result
FROM tables t JOIN seats s ON s.table_id = t.id
WHERE t.finished AND t.snapshot LIKE :rated
ORDER BY t.guild_id, t.ended_at, t.opened_at, t.{stored_order}, s.seat
"""


def upgrade() -> None:
    op.add_column("guests", sa.Column("guess", sa.Text))
    op.add_column("servers", sa.Column("pace_set_at", sa.Double, nullable=False, server_default="0"))
    op.create_table(
        "setups",
        sa.Column("guild_id", sa.BigInteger, primary_key=True),
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("user_id", sa.BigInteger),
        sa.Column("setup", sa.Text, nullable=False),
    )
    op.create_table(
        "unlisted",
        sa.Column("guild_id", sa.BigInteger, primary_key=True),
        sa.Column("user_id", sa.BigInteger, primary_key=True),
    )
    _extend_seats()
    _make_first_seasons()


def _extend_seats() -> None:
    op.drop_index("results_by_user", "seats")
    op.add_column("seats", sa.Column("streak", sa.Integer, nullable=False, server_default="0"))
    op.add_column("seats", sa.Column("with_computers", sa.Boolean))
    op.add_column("seats", sa.Column("voided", sa.Boolean))
    op.execute(
        "UPDATE seats SET voided = FALSE, with_computers = EXISTS (SELECT 1 FROM seats AS other"
        ' WHERE other.table_id = seats.table_id AND other.user_id IS NULL AND NOT other."left")'
        " WHERE guild_id IS NOT NULL"
    )
    op.create_index(
        "results_by_user",
        "seats",
        ["first_user_id", "guild_id", "voided", "with_computers", "character", "side", "result", "dagger"],
    )


def _make_first_seasons() -> None:
    db = op.get_bind()
    old = db.execute(sa.text("SELECT * FROM ratings")).mappings().all()
    op.drop_table("ratings")
    seasons, rated_games, ratings = _create_league_tables()
    first: dict[int, dict[str, Any]] = {}
    games = []
    players: dict[tuple[int, int], int] = {}
    wins: Counter[tuple[int, int]] = Counter()

    def season_of(guild_id: int, started_at: float) -> dict[str, Any]:
        new = {"number": 1, "name": "", "games": 0, "voids": 0, "voids_counted": 0}
        return first.setdefault(guild_id, {"guild_id": guild_id, "started_at": started_at, **new})

    # Games that ended in the same instant keep the order in which they are stored.
    query = _RATED_SEATS.format(stored_order="rowid" if db.dialect.name == "sqlite" else "ctid")
    rated = db.execute(sa.text(query), {"rated": '%"rated":true%'})
    for (guild_id, table_id, opened_at), seats in groupby(rated, lambda s: s[:3]):
        season, results = season_of(guild_id, opened_at), []
        season["games"] += 1
        for *_, seat, user_id, result in seats:
            player = 10 * season["games"] + seat
            if user_id is not None:
                player = players.setdefault((guild_id, user_id), player)
                wins[guild_id, user_id] += result == "win"
            results.append((player, result))
        place = {"table_id": table_id, "guild_id": guild_id, "season": 1, "number": season["games"]}
        games.append({**place, "voided": False, "results": json.dumps(results), "changes": "[]"})
    kept = []
    for number, row in enumerate(old, 1):
        season_of(row["guild_id"], 0)
        who = row["guild_id"], row["user_id"]
        kept.append({**row, "season": 1, "player": players.get(who, -number), "wins": wins[who]})
    for table, rows in ((seasons, list(first.values())), (rated_games, games), (ratings, kept)):
        if rows:
            db.execute(table.insert(), rows)


def _create_league_tables() -> tuple[sa.Table, sa.Table, sa.Table]:
    seasons = op.create_table(
        "seasons",
        sa.Column("guild_id", sa.BigInteger, primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("started_at", sa.Double, nullable=False),
        sa.Column("ended_at", sa.Double),
        sa.Column("games", sa.Integer, nullable=False),
        sa.Column("voids", sa.Integer, nullable=False),
        sa.Column("voids_counted", sa.Integer, nullable=False),
    )
    rated_games = op.create_table(
        "rated_games",
        sa.Column("table_id", sa.BigInteger, sa.ForeignKey("tables.id"), primary_key=True),
        sa.Column("guild_id", sa.BigInteger, nullable=False),
        sa.Column("season", sa.Integer, nullable=False),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("voided", sa.Boolean, nullable=False),
        sa.Column("results", sa.Text, nullable=False),
        sa.Column("changes", sa.Text, nullable=False),
    )
    op.create_index("rated_games_in_order", "rated_games", ["guild_id", "season", "number"], unique=True)
    ratings = op.create_table(
        "ratings",
        sa.Column("guild_id", sa.BigInteger, primary_key=True),
        sa.Column("season", sa.Integer, primary_key=True),
        sa.Column("user_id", sa.BigInteger, primary_key=True),
        sa.Column("player", sa.Integer, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("mu", sa.Double, nullable=False),
        sa.Column("sigma", sa.Double, nullable=False),
        sa.Column("games", sa.Integer, nullable=False),
        sa.Column("wins", sa.Integer, nullable=False),
    )
    return seasons, rated_games, ratings
