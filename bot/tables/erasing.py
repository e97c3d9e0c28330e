"""Erasing a person, who may be at live tables."""

from functools import partial

from bot.store.erasing import PersonEraser
from bot.store.games import Unreadable
from bot.tables import seating
from bot.tables.hall import Hall


async def erase_person(hall: Hall, eraser: PersonEraser, user_id: int) -> None:
    """Take the person out of each live table, then erase their rows. They may be seated again meanwhile."""
    unreadable: set[int] = set()  # their rows are erased all the same
    while live := await eraser.erase(user_id, hall.clock(), ignoring=unreadable):
        for table_id in live:
            try:
                await hall.change(table_id, partial(seating.forget, user_id=user_id))
            except Unreadable:
                unreadable.add(table_id)
