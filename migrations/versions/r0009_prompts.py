"""An event carries the number of the prompt that it opens, and every open prompt is a classic message."""

import json
from contextlib import suppress
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"

_AT_ONCE = 500


def upgrade() -> None:
    db, last = op.get_bind(), -1
    some = sa.text(
        "SELECT id, snapshot, live_channel_id FROM tables WHERE id > :last ORDER BY id LIMIT :most"
    )
    while rows := db.execute(some, {"last": last, "most": _AT_ONCE}).all():
        for last, text, live in rows:
            with suppress(
                ValueError, LookupError, TypeError, AttributeError
            ):  # it is reported when it is read
                snapshot = json.loads(text)
                if snapshot["game"]:
                    _number_prompts(db, last, snapshot)
                    if live:
                        _post_again(db, last)


def _number_prompts(db: sa.Connection, table_id: int, snapshot: dict[str, Any]) -> None:
    asked = (event for event in snapshot["game"]["events"] if event["kind"] == "asked")
    for number, event in enumerate(asked, 1):
        event["prompt"] = number
    snapshot.get("clock", {}).pop("prompt", None)
    text = json.dumps(snapshot, separators=(",", ":"))
    db.execute(sa.text("UPDATE tables SET snapshot = :text WHERE id = :id"), {"text": text, "id": table_id})


def _post_again(db: sa.Connection, table_id: int) -> None:
    """The first release put prompts in Components V2, which no edit turns back."""
    rows = db.execute(sa.text("SELECT lane, cursor FROM cursors WHERE table_id = :id"), {"id": table_id})
    for lane, text in rows.all():
        cursor = json.loads(text)
        if cursor.get("post") and cursor.get("message_id") and not cursor.get("shown", {}).get("classic"):
            cursor["replaced"] = [*cursor.get("replaced", ()), cursor.pop("message_id")]
            cursor["reposts"] = cursor.get("reposts", 0) + 1
        for inbox in cursor.get("inboxes", {}).values():
            if not inbox.pop("classic", False) and inbox.pop("prompt_message_id", None):
                inbox.pop("prompt", None)
        update = sa.text("UPDATE cursors SET cursor = :cursor WHERE table_id = :id AND lane = :lane")
        db.execute(update, {"cursor": json.dumps(cursor), "id": table_id, "lane": lane})
