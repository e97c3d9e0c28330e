"""What a renderer is handed: a table's public facts, one viewer's view of its game, and a language."""

from dataclasses import dataclass

from bot.engine import View, view
from bot.engine.state import Pick
from bot.engine.view import Reveal, reveal
from bot.model.table import Table
from bot.tables.playing import dealt
from bot.tables.suggestions import received
from bot.ui.catalogue import Catalogue
from bot.ui.names import Names
from bot.ui.notices import why_closed
from bot.ui.screen import Button, Style, control


@dataclass(frozen=True)
class Scene:
    table_id: int
    guild_id: int
    channel_id: int
    closed: str | None
    why_closed: str | None  # in words
    deadline: float | None
    paused: bool
    waiting_for_next: tuple[str, ...]
    began_in: dict[int, str]  # the names of the first players, for seats that have changed hands
    view: View
    reveal: Reveal | None  # only once the table is over
    suggestions: dict[int, tuple[Pick, ...]]  # those that reach this viewer
    names: Names
    say: Catalogue

    def button(self, verb: str, *args: int | str, style: Style = "secondary") -> Button:
        return Button(self.say(f"button-{verb}"), control(verb, self.table_id, *args), style)


def scene(table: Table, say: Catalogue, seat: int | None = None) -> Scene:
    game = dealt(table)
    return Scene(
        table_id=table.id,
        guild_id=table.guild_id,
        channel_id=table.channel_id,
        closed=table.closed,
        why_closed=why_closed(table, say) if table.closed else None,
        deadline=table.clock.due,
        paused=table.paused,
        waiting_for_next=tuple(guest.name for guest in table.guests_of("next")),
        began_in={
            guest.seat: guest.name
            for guest in table.guests_of("sat")
            if guest.seat is not None and guest.user_id == table.seats[guest.seat].first_user_id
        },
        view=view(game, seat),
        reveal=reveal(game) if table.over else None,
        suggestions=received(table, seat),
        names=Names(table.seats, say),
        say=say,
    )
