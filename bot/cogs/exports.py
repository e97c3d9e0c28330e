"""Games as record files: one, or all of a server's."""

import gzip
from collections.abc import Sequence
from datetime import UTC, datetime

from bot.cogs.handlers import on
from bot.cogs.league import check_may_manage
from bot.cogs.past import past_game
from bot.cogs.permissions import visible_channels
from bot.cogs.request import Request
from bot.delivery import scenes
from bot.engine import Move, Refusal
from bot.engine.record import write_record
from bot.model.table import Table
from bot.process import worker
from bot.store.past import PastGames
from bot.tables.past.export import record_moves
from bot.tables.play import playing
from bot.ui.catalogue import Catalogue
from bot.ui.league.controls import ExportGames
from bot.ui.past import history as history_ui
from bot.ui.past.controls import Past
from bot.ui.people.spelling import ROBOT
from bot.ui.screen import Screen

GAMES_A_FILE = 2000  # which stay well under Discord's limit for an upload
_AT_ONCE = 25  # so that others get their turns at the database and the worker


@on(Past.EXPORT)
async def export(request: Request, past: PastGames) -> Screen:
    if request.named_table is None:
        table = await past.latest(request.channel_id, finished=True)
    else:
        table = await past_game(request, request.named_table)
    if table is None or not table.finished:
        raise Refusal("nothing_to_export")
    data = await worker.answers.run(_records, [(table, await past.moves(table.id))], request.say)
    return history_ui.export(table.id, data, request.say)


@on(ExportGames)
async def export_all(request: Request, past: PastGames, part: int) -> Screen:
    check_may_manage(request)
    with request.hall.claim(request.guild_id):
        skip, visible, parts = part * GAMES_A_FILE, visible_channels(request), []
        found = await past.finished(
            request.guild_id, request.user_id, visible, skip, GAMES_A_FILE + 1, rated=True
        )
        older, found = part + 1 if found[GAMES_A_FILE:] else None, found[:GAMES_A_FILE]
        for first in range(0, len(found), _AT_ONCE):
            games = [
                (t, await past.moves(t.id)) for t in await past.load_all(found[first : first + _AT_ONCE])
            ]
            parts.append(await worker.answers.run(_records, games, request.say))
        data = await worker.answers.run(gzip.compress, b"".join(parts))
    return history_ui.export_all(data, len(found), part, older, request.say)


def _records(games: Sequence[tuple[Table, Sequence[Move]]], say: Catalogue) -> bytes:
    return b"".join(_record(table, stored, say) for table, stored in games)


def _record(table: Table, stored: Sequence[Move], say: Catalogue) -> bytes:
    deal, names = playing.dealt(table).deal, scenes.scene(table, say).names
    players = [
        f"{ROBOT}\u00a0{names.label(n)}" if seat.knight else " → ".join(names.players(n))
        for n, seat in enumerate(table.seats)
    ]
    ended_at = datetime.fromtimestamp(int(table.ended_at or 0), UTC)
    about = {"id": f"{table.id:x}", "ended_at": ended_at, "rated": table.rated, "void": table.voided}
    return write_record(deal, record_moves(deal, stored), players, **about)
