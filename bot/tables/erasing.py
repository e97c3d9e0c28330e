"""Erasing a person, who may be at live tables."""

from contextlib import suppress
from functools import partial

from bot.store.erasing import PersonEraser
from bot.store.games import Unreadable
from bot.tables import seating
from bot.tables.hall import Hall


async def erase_person(hall: Hall, eraser: PersonEraser, user_id: int) -> None:
    """Take the person out of each live table, then erase their rows."""
    for table_id in await eraser.live_tables_of(user_id):
        with suppress(Unreadable):  # its rows are erased below all the same
            await hall.change(table_id, partial(seating.forget, user_id=user_id))
    await eraser.erase(user_id)
