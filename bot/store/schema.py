"""The SQL schema. A change here needs a migration."""

import sqlalchemy as sa

metadata = sa.MetaData()


def _table_id() -> sa.Column[int]:
    return sa.Column("table_id", sa.BigInteger, sa.ForeignKey("tables.id"), primary_key=True)


tables = sa.Table(
    "tables",
    metadata,
    sa.Column("id", sa.BigInteger, primary_key=True, autoincrement=False),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("guild_id", sa.BigInteger, nullable=False),
    sa.Column("channel_id", sa.BigInteger, nullable=False),
    sa.Column("parent_id", sa.BigInteger),
    sa.Column("crowd_id", sa.BigInteger, nullable=False, server_default="0"),
    # The channel while the table is live, then null: being unique, it allows one live table per channel.
    sa.Column("live_channel_id", sa.BigInteger),
    sa.Column("opened_at", sa.Double, nullable=False),
    sa.Column("ended_at", sa.Double),
    sa.Column("finished", sa.Boolean, nullable=False),
    sa.Column("snapshot", sa.Text, nullable=False),
    sa.Index("one_live_table_per_channel", "live_channel_id", unique=True),
    sa.Index("tables_by_channel", "channel_id", "opened_at"),
    sa.Index("tables_by_server", "guild_id", "finished", "ended_at", "opened_at"),
)

seats = sa.Table(
    "seats",
    metadata,
    _table_id(),
    sa.Column("seat", sa.Integer, primary_key=True),
    sa.Column("user_id", sa.BigInteger),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("host", sa.Boolean, nullable=False),
    sa.Column("language", sa.Text),
    sa.Column("first_user_id", sa.BigInteger),
    sa.Column("covered", sa.Boolean, nullable=False),
    sa.Column("left", sa.Boolean, nullable=False),
    sa.Column("asked_at", sa.Double),
    sa.Column("asked_slow", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Column("called", sa.Boolean, nullable=False, server_default=sa.false()),
    # Filled in by the move that finishes the game.
    sa.Column("guild_id", sa.BigInteger),
    sa.Column("character", sa.Text),
    sa.Column("side", sa.Text),
    sa.Column("result", sa.Text),
    sa.Column("dagger", sa.Text),
    sa.Column("with_computers", sa.Boolean),
    sa.Column("audience", sa.BigInteger),  # who may see the result; null for a rated game's, which is public
    sa.Index("seats_by_user", "user_id"),
    sa.Index(
        "results_by_user",
        *("first_user_id", "guild_id", "with_computers", "character", "side", "result", "dagger"),
        *("audience", "table_id"),
    ),
)

guests = sa.Table(
    "guests",
    metadata,
    _table_id(),
    sa.Column("user_id", sa.BigInteger, primary_key=True),
    sa.Column("kind", sa.Text, primary_key=True),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("language", sa.Text),
    sa.Column("seat", sa.Integer),
    sa.Column("guess", sa.Text),
    sa.Column("alias", sa.Integer),
    sa.Index("guests_by_user", "user_id"),
)

crowds = sa.Table(
    "crowds",
    metadata,
    sa.Column("id", sa.BigInteger, primary_key=True, autoincrement=False),
    sa.Column("guild_id", sa.BigInteger, nullable=False),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("removed", sa.Text, nullable=False),
    sa.Column("removed_before", sa.Text, nullable=False),
    sa.Column("scores", sa.Text, nullable=False, server_default="[]"),
)

members = sa.Table(
    "members",
    metadata,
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
    sa.Column("organises", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Index("members_by_user", "user_id"),
)

calls = sa.Table(
    "calls",
    metadata,
    sa.Column("guild_id", sa.BigInteger, primary_key=True),
    sa.Column("user_id", sa.BigInteger, primary_key=True),
    sa.Column("until", sa.Double),  # null until they say otherwise
    sa.Column("called_at", sa.Double, nullable=False),
)

plans = sa.Table(
    "plans",
    metadata,
    sa.Column("event_id", sa.BigInteger, primary_key=True, autoincrement=False),
    sa.Column("guild_id", sa.BigInteger, nullable=False),
    sa.Column("channel_id", sa.BigInteger, nullable=False),
    sa.Column("parent_id", sa.BigInteger),
    sa.Column("user_id", sa.BigInteger),
    sa.Column("due", sa.Double),
)

erasures = sa.Table(
    "erasures",
    metadata,
    sa.Column("mark", sa.BigInteger, primary_key=True, autoincrement=False),
    sa.Column("at", sa.Double, nullable=False),
    sa.Column("back", sa.Boolean, nullable=False),  # they have since used a table again
)

moves = sa.Table(
    "moves",
    metadata,
    _table_id(),
    sa.Column("version", sa.Integer, primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True),  # among those of one commit
    sa.Column("move", sa.Text, nullable=False),
    sa.Column("mover", sa.Text, nullable=False),
    sa.Column("entered_by", sa.Integer),
)

voids = sa.Table("voids", metadata, _table_id())

# Once a table's end is delivered, only the channel's row stays: a void changes the ending.
cursors = sa.Table(
    "cursors",
    metadata,
    _table_id(),
    sa.Column("lane", sa.Text, primary_key=True),
    sa.Column("cursor", sa.Text, nullable=False),
    sa.Column("done", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Column("showing", sa.Text),
)

# What the league has yet to tell a channel.
announcements = sa.Table(
    "announcements",
    metadata,
    sa.Column("id", sa.BigInteger, primary_key=True, autoincrement=False),
    sa.Column("guild_id", sa.BigInteger, nullable=False),
    sa.Column("announcement", sa.Text, nullable=False),
    sa.Column("marks", sa.Text, nullable=False),  # of those whom it names, so that an erasure finds it
)

# Whatever writes a season's ratings first writes its row here, and so they take turns.
seasons = sa.Table(
    "seasons",
    metadata,
    sa.Column("guild_id", sa.BigInteger, primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("started_at", sa.Double, nullable=False),
    sa.Column("ended_at", sa.Double),
    sa.Column("games", sa.Integer, nullable=False),  # void ones too
    sa.Column("voids", sa.Integer, nullable=False),  # how often one was made or undone
)

# All that a recount needs. It knows people by their `player` number, which outlasts their erasure.
rated_games = sa.Table(
    "rated_games",
    metadata,
    _table_id(),
    sa.Column("guild_id", sa.BigInteger, nullable=False),
    sa.Column("season", sa.Integer, nullable=False),
    sa.Column("number", sa.Integer, nullable=False),
    sa.Column("results", sa.Text, nullable=False),  # each seat's player and result
    sa.Column("changes", sa.Text, nullable=False),  # each seat's rating before and after, where known
    # By player, what to add to a skill after this game. It makes up for players of earlier games whose
    # erasure left no number, so that a recount arrives at the ratings that were stored.
    sa.Column("corrections", sa.Text),
    sa.Index("rated_games_in_order", "guild_id", "season", "number", unique=True),
)

ratings = sa.Table(
    "ratings",
    metadata,
    sa.Column("guild_id", sa.BigInteger, primary_key=True),
    sa.Column("season", sa.Integer, primary_key=True),
    sa.Column("player", sa.Integer, primary_key=True),
    sa.Column("user_id", sa.BigInteger),  # null for a final place of somebody who has been erased
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("mu", sa.Double, nullable=False),
    sa.Column("sigma", sa.Double, nullable=False),
    sa.Column("games", sa.Integer, nullable=False),
    sa.Column("wins", sa.Integer, nullable=False),
    sa.Index("ratings_by_user", "user_id", "guild_id", "season", unique=True),
)

unlisted = sa.Table(
    "unlisted",
    metadata,
    sa.Column("guild_id", sa.BigInteger, primary_key=True),
    sa.Column("mark", sa.BigInteger, primary_key=True),
    sa.Column("by_moderator", sa.Boolean, primary_key=True),
)

servers = sa.Table(
    "servers",
    metadata,
    sa.Column("guild_id", sa.BigInteger, primary_key=True, autoincrement=False),
    sa.Column("language", sa.Text, nullable=False),
    sa.Column("pace", sa.Text, nullable=False),
    sa.Column("pace_set_at", sa.Double, nullable=False, server_default="0"),
    sa.Column("hears_chat", sa.Boolean, nullable=False, server_default=sa.false()),
)

setups = sa.Table(
    "setups",
    metadata,
    sa.Column("guild_id", sa.BigInteger, primary_key=True),
    sa.Column("key", sa.Text, primary_key=True),
    sa.Column("user_id", sa.BigInteger),  # who first saved it, and so may change it
    sa.Column("setup", sa.Text, nullable=False),
)

preferences = sa.Table(
    "preferences",
    metadata,
    sa.Column("user_id", sa.BigInteger, primary_key=True, autoincrement=False),
    sa.Column("dms", sa.Text),
    sa.Column("language", sa.Text),
    sa.Column("tips", sa.Boolean, nullable=False, server_default=sa.true()),
)

inboxes = sa.Table(
    "inboxes",
    metadata,
    sa.Column("user_id", sa.BigInteger, primary_key=True, autoincrement=False),
    sa.Column("channel_id", sa.BigInteger, nullable=False),
)

heartbeats = sa.Table(
    "heartbeats",
    metadata,
    sa.Column("process", sa.Text, primary_key=True),
    sa.Column("at", sa.Double, nullable=False),
)

# One row, by which a start tells that the database is older than one that has run here.
progress = sa.Table(
    "progress",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("generation", sa.BigInteger, nullable=False),
    sa.Column("is_backup", sa.Boolean, nullable=False),
    sa.Column("restored_at", sa.Double),
)

application = sa.Table(
    "application", metadata, sa.Column("id", sa.BigInteger, primary_key=True, autoincrement=False)
)
