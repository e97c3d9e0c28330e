"""Reading the frozen files."""

import gzip
import json
import sqlite3
from contextlib import closing
from pathlib import Path

FOLDER = Path(__file__).parent


def unpack(revision, name="frozen.db"):
    Path(name).write_bytes(gzip.decompress((FOLDER / f"{revision}.sqlite.gz").read_bytes()))
    return Path(name)


def stored_games():
    """As plain JSON, so that a key which the code no longer knows is still found."""
    for path in FOLDER.glob("*.sqlite.gz"):
        with closing(sqlite3.connect(":memory:")) as db:
            db.deserialize(gzip.decompress(path.read_bytes()))
            snapshots = [json.loads(text) for (text,) in db.execute("SELECT snapshot FROM tables")]
        yield from (snapshot["game"] for snapshot in snapshots if snapshot["game"])
