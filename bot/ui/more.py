"""The rarer actions, in private. It shows only those that this person can use now."""

from bot.store.table import PACES, Table
from bot.tables import clocks, seating
from bot.tables.lobby import is_host
from bot.ui.catalogue import Catalogue
from bot.ui.names import Names
from bot.ui.screen import Button, Menu, Option, Screen, Style, control, rows, screen


def pace_menu(table: Table, custom_id: str, say: Catalogue) -> Menu:
    options = (
        Option(say(f"pace-{pace}"), pace, say(f"pace-{pace}.short"), pace == table.pace) for pace in PACES
    )
    return Menu(custom_id, say("settings-pace"), tuple(options))


def pings_button(table: Table, custom_id: str, say: Catalogue) -> Button:
    return Button(say("button-pings-off" if table.pings else "button-pings-on"), custom_id)


def more(table: Table, user_id: int, moderator: bool, now: float, say: Catalogue) -> Screen:
    seat, names, clock = table.seat_of(user_id), Names(table.seats, say), table.clock
    playing, host = seat in table.people, is_host(table, user_id)
    buttons: list[Button] = []

    def offer(label: str, *args: int | str, style: Style = "secondary", name: str = "") -> None:
        buttons.append(Button(say(f"button-{label}", name=name), control("table", table.id, *args), style))

    if playing or moderator:
        offer("nudge", "nudge")
        if clocks.nudge_unanswered(table, now):
            if clocks.is_hidden(table):
                offer("move-on", "cover", clock.prompt, style="danger")
            for late in () if clocks.is_hidden(table) else clocks.late(table):
                offer("cover", "cover", clock.prompt, late, style="danger", name=names.label(late))
    if playing and clock.due is not None:
        offer("resume" if table.paused else "pause", "pause", int(not table.paused))
        offer("extend", "extend", clock.prompt)
    if playing:
        voted = seat in table.motions.get(seating.abandon_motion(table), ())
        offer("play-on" if voted else "abandon", "abandon", int(not voted))
        offer("quit", "leave")
    elif seat is not None:
        offer("back", "back", style="primary")
    else:
        waiting = any(guest.user_id == user_id for guest in table.guests_of("next"))
        offer("not-next" if waiting else "next", "next", int(not waiting))
        for free in seating.free_seats(table, user_id):
            offer("take-named", "take", free, style="primary", name=names.label(free))
    if host:
        buttons.append(pings_button(table, control("table", table.id, "pings", int(not table.pings)), say))
    hosting = next(number for number, seat in enumerate(table.seats) if seat.host)
    return screen(
        say("more-title", host=names[hosting], pace=say(f"pace-{table.pace}")),
        *rows(buttons),
        pace_menu(table, control("table", table.id, "pace"), say) if host else None,
    )
