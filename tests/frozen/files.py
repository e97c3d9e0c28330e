"""Reading the frozen files."""

import gzip
import sqlite3
from contextlib import closing
from functools import cache
from pathlib import Path
from typing import NamedTuple

import msgspec

from bot.engine import State

FOLDER = Path(__file__).parent
SNAPSHOTS = FOLDER / "snapshots"


class _Snapshot(msgspec.Struct):
    game: State | None = None


def unpack(revision, name="frozen.db"):
    Path(name).write_bytes(gzip.decompress((FOLDER / f"{revision}.sqlite.gz").read_bytes()))
    return Path(name)


class Key(NamedTuple):
    """A name that a stored game holds, and that the code must go on knowing."""

    sort: str  # step, move or event
    name: str


def snapshot_files():
    return sorted(SNAPSHOTS.glob("*.json"))


@cache
def stored_games():
    """Every frozen game, oldest file first, so that a new file changes no test's position."""
    games = []
    for path in sorted(FOLDER.glob("*.sqlite.gz")):
        with closing(sqlite3.connect(":memory:")) as db:
            db.deserialize(gzip.decompress(path.read_bytes()))
            rows = db.execute("SELECT snapshot FROM tables ORDER BY id")
            games += [msgspec.json.decode(text, type=_Snapshot).game for (text,) in rows]
    games += map(read_snapshot, snapshot_files())
    return [game for game in games if game]


def read_snapshot(path):
    return msgspec.json.decode(path.read_bytes(), type=State)


def keys_in(state):
    """The steps that a game has yet to run, the move that it waits for, and its kinds of event."""
    keys = {Key("step", task.step) for task in state.agenda}
    keys |= {Key("event", event.kind) for event in state.events}
    if state.prompt:
        keys.add(Key("move", state.prompt.question.move))
    return keys


@cache
def frozen_keys():
    return frozenset(key for game in stored_games() for key in keys_in(game))


def first_holding(key):
    for game in stored_games():
        if key in keys_in(game):
            return game
    raise LookupError(f"No frozen game holds the {key.sort} {key.name}. Run: make freeze")
