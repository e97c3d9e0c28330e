"""Who made each move of a game whose snapshot does not say, from its stored moves and its notices.

No rule is run. A move whose maker cannot be told is given to nobody.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from bot.engine import Move, State
from bot.engine.kinds import ASKED, CLAIM, CLAIMED
from bot.model.makers import FIRST, UNKNOWN, Earlier, Mover, StandIn, Succession
from bot.model.table import Table

_SEAT_TAKEN = ("taken", "replaced", "voted_in")


class StoredMove(NamedTuple):
    version: int
    move: Move
    mover: Mover


def with_makers(table: Table, stored: Sequence[StoredMove]) -> Table:
    assert table.game
    prompts = _prompts(table.game, stored)
    if prompts is None:
        stored, prompts = [], [table.game.prompts]
    answers = {
        (s.move.seat, p): s.mover for s, p in zip(stored, prompts, strict=False) if s.move.kind != CLAIM
    }
    stand_ins = tuple(
        StandIn(seat, prompt, mover)
        for (seat, prompt), mover in answers.items()
        if mover != "person" and not table.seats[seat].knight
    )
    successions = (s for seat in range(len(table.seats)) for s in _successions(table, seat, stored, prompts))
    return replace(table, stand_ins=stand_ins, successions=tuple(successions))


def _prompts(game: State, stored: Sequence[StoredMove]) -> list[int] | None:
    """Number the prompt that was open at each move, and after the last. Gives None if they do not fit."""
    asked = [event for event in game.events if ASKED.matches(event)]
    prompts, answered = [1], set()
    for _, move, _ in stored:
        if prompts[-1] > len(asked) or move.kind not in (CLAIM, asked[prompts[-1] - 1].words[0]):
            return None
        if move.kind != CLAIM:
            answered.add(move.seat)
        closed = bool(answered) and answered >= set(asked[prompts[-1] - 1].seats)
        prompts.append(prompts[-1] + closed)
        if closed:
            answered.clear()
    return prompts if prompts[-1] == game.prompts + (game.outcome is not None) else None


def _successions(
    table: Table, seat: int, stored: Sequence[StoredMove], prompts: Sequence[int]
) -> Iterator[Succession]:
    game, now, notices = table.game, table.seats[seat], table.notices
    assert game
    taken_at = [n.prompt for n in notices if n.kind in _SEAT_TAKEN and n.seats == (seat,)]
    if not (
        taken_at
        or now.user_id != now.first_user_id
        or (seat in table.forgotten and now.user_id is not None)
        or any(guest.seat == seat for guest in table.guests_of("sat"))
    ):
        return
    # A seat changes hands in a version that holds no move. These are the moves that follow one.
    versions = [0, *(s.version for s in stored), table.version + 1]
    gaps = [at for at in range(len(prompts)) if versions[at + 1] != versions[at] + 1]

    def before(at: int, earlier: Earlier) -> Succession:
        if not stored:
            claims = sum(map(CLAIMED.matches, game.events))
            return Succession(seat, earlier, game.prompts, not game.prompt or seat in game.answers, claims)
        own = (n for n, s in enumerate(stored) if s.move.seat == seat and s.move.kind != CLAIM)
        answered = max((n for n in own if prompts[n] == prompts[at]), default=at) < at
        return Succession(
            seat, earlier, prompts[at], answered, sum(s.move.kind == CLAIM for s in stored[:at])
        )

    latest = max(taken_at, default=notices[0].prompt if notices else game.prompts)
    last = max((at for at in gaps if prompts[at] <= latest), default=len(stored))
    # Only the latest notices are kept, so an earlier change of hands may have left none.
    first = None
    if stored and taken_at and notices[0].number == 1:
        first = min((at for at in gaps if prompts[at] >= taken_at[0]), default=last)
        between = (s for s in stored[first:last] if s.move.seat == seat)
        if len(taken_at) == 1 and all(s.mover != "person" for s in between):
            first = last  # the computer was playing for whoever had left
        yield before(first, FIRST)
    if first != last:
        yield before(last, UNKNOWN)
