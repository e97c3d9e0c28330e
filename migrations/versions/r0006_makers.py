"""Who made each move of a game whose snapshot does not say, from its stored moves and its notices.

No rule is run. A move whose maker cannot be told is given to nobody.
"""

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

_SEAT_TAKEN = ("taken", "replaced", "voted_in")
Json = dict[str, Any]


class Stored(NamedTuple):
    version: int
    seat: int
    kind: str
    mover: str


class Older(NamedTuple):
    version: int
    snapshot: Json
    seats: Sequence[Any]  # rows
    once_sat: set[int]  # the seats that a guest has had
    moves: Sequence[Stored]


def upgrade() -> None:
    db = op.get_bind()

    def rows(query: str, table_id: int) -> Sequence[Any]:
        return db.execute(sa.text(query), {"id": table_id}).all()

    older = sa.text("SELECT id, version FROM tables WHERE snapshot NOT LIKE :key")
    for table_id, version in db.execute(older, {"key": '%"stand_ins":%'}).all():
        with suppress(ValueError, LookupError, TypeError):  # one that will not load is left as it is
            snapshot = json.loads(rows("SELECT snapshot FROM tables WHERE id = :id", table_id)[0].snapshot)
            if not snapshot["game"]:
                continue
            seats = rows("SELECT * FROM seats WHERE table_id = :id ORDER BY seat", table_id)
            sat = {
                g.seat
                for g in rows("SELECT seat FROM guests WHERE table_id = :id AND kind = 'sat'", table_id)
            }
            moves = []
            for row in rows("SELECT * FROM moves WHERE table_id = :id ORDER BY version", table_id):
                seat, kind, *_ = json.loads(row.move)
                moves.append(Stored(row.version, seat, kind, row.mover))
            text = json.dumps(
                snapshot | makers(Older(version, snapshot, seats, sat, moves)), separators=(",", ":")
            )
            db.execute(
                sa.text("UPDATE tables SET snapshot = :text WHERE id = :id"), {"text": text, "id": table_id}
            )


def makers(table: Older) -> Json:
    game = table.snapshot["game"]
    prompts = _prompts(game, table.moves)
    if prompts is None:
        table, prompts = table._replace(moves=[]), [game["prompts"]]
    answers = {(m.seat, p): m.mover for m, p in zip(table.moves, prompts, strict=False) if m.kind != "claim"}
    knights = {number for number, seat in enumerate(table.seats) if seat.user_id is None and not seat.left}
    return {
        "stand_ins": [
            (seat, prompt, mover)
            for (seat, prompt), mover in answers.items()
            if mover != "person" and seat not in knights
        ],
        "successions": [s for seat in range(len(table.seats)) for s in _successions(table, seat, prompts)],
    }


def _prompts(game: Json, moves: Sequence[Stored]) -> list[int] | None:
    """Number the prompt that was open at each move, and after the last. Gives None if they do not fit."""
    asked = [event for event in game["events"] if event["kind"] == "asked"]
    prompts, answered = [1], set()
    for move in moves:
        if prompts[-1] > len(asked) or move.kind not in ("claim", asked[prompts[-1] - 1]["words"][0]):
            return None
        if move.kind != "claim":
            answered.add(move.seat)
        closed = bool(answered) and answered >= set(asked[prompts[-1] - 1].get("seats", ()))
        prompts.append(prompts[-1] + closed)
        if closed:
            answered.clear()
    return prompts if prompts[-1] == game["prompts"] + (game.get("outcome") is not None) else None


def _successions(
    table: Older, seat: int, prompts: Sequence[int]
) -> Iterator[tuple[int, str, int, bool, int]]:
    """Each is the seat, who had it, the open prompt, whether they had answered it, and the claims so far."""
    game, notices, now, moves = (
        table.snapshot["game"],
        table.snapshot.get("notices"),
        table.seats[seat],
        table.moves,
    )
    taken_at = [n["prompt"] for n in notices or () if n["kind"] in _SEAT_TAKEN and n["seats"] == [seat]]
    erased = seat in table.snapshot.get("forgotten", ()) and now.user_id is not None
    if not (taken_at or now.user_id != now.first_user_id or erased or seat in table.once_sat):
        return
    # A seat changes hands in a version that holds no move. These are the moves that follow one.
    versions = [0, *(move.version for move in moves), table.version + 1]
    gaps = [at for at in range(len(prompts)) if versions[at + 1] != versions[at] + 1]

    def before(at: int, earlier: str) -> tuple[int, str, int, bool, int]:
        if not moves:
            answered = not game.get("prompt") or str(seat) in game.get("answers", ())
            return (
                seat,
                earlier,
                game["prompts"],
                answered,
                sum(e["kind"] == "claimed" for e in game["events"]),
            )
        own = (n for n, move in enumerate(moves) if move.seat == seat and move.kind != "claim")
        answered = max((n for n in own if prompts[n] == prompts[at]), default=at) < at
        return seat, earlier, prompts[at], answered, sum(move.kind == "claim" for move in moves[:at])

    latest = max(taken_at, default=notices[0]["prompt"] if notices else game["prompts"])
    last = max((at for at in gaps if prompts[at] <= latest), default=len(moves))
    # Only the latest notices are kept, so an earlier change of hands may have left none.
    first = None
    if moves and taken_at and notices and notices[0]["number"] == 1:
        first = min((at for at in gaps if prompts[at] >= taken_at[0]), default=last)
        between = (move for move in moves[first:last] if move.seat == seat)
        if len(taken_at) == 1 and all(move.mover != "person" for move in between):
            first = last  # the computer was playing for whoever had left
        yield before(first, "first")
    if first != last:
        yield before(last, "unknown")
