"""The rarer actions, in private. It shows only those that this person can use now."""

from bot.engine import Refusal
from bot.model.clock import PACES
from bot.model.people import Actor
from bot.model.table import Table
from bot.tables import clocks, handover, hosts, motions
from bot.tables.lobby import is_in_charge
from bot.ui.catalogue import Catalogue
from bot.ui.names import Names
from bot.ui.screen import Button, Menu, Option, Screen, Style, control, row, rows, screen


def pace_menu(table: Table, custom_id: str, say: Catalogue) -> Menu:
    options = (
        Option(say(f"pace-{pace}"), pace, say(f"pace-{pace}.short"), pace == table.pace) for pace in PACES
    )
    return Menu(custom_id, say("settings-pace"), tuple(options))


def pings_button(table: Table, custom_id: str, say: Catalogue) -> Button:
    return Button(say("button-pings-off" if table.pings else "button-pings-on"), custom_id)


def host_menu(table: Table, say: Catalogue) -> Menu | None:
    names = Names(table.seats, say)
    heirs = [
        Option(names.label(n), str(table.seats[n].user_id)) for n in table.people if not table.seats[n].host
    ]
    return Menu(control("table", table.id, "host"), say("settings-host"), tuple(heirs)) if heirs else None


def more(table: Table, actor: Actor, say: Catalogue) -> Screen:
    seat, names, clock = table.seat_of(actor.user_id), Names(table.seats, say), table.clock
    playing, in_charge = seat in table.people, is_in_charge(table, actor)
    buttons: list[Button] = []

    def offer(label: str, *args: int | str, style: Style = "secondary", name: str = "") -> None:
        buttons.append(Button(say(f"button-{label}", name=name), control("table", table.id, *args), style))

    if playing or actor.moderator:
        offer("nudge", "nudge")
        for target in clocks.hand_over_targets(table):
            if not clocks.nudge_unanswered(table, target, actor.now):
                continue
            if target is None:
                offer("move-on", "cover", clock.prompt, style="danger")
            else:
                offer("hand-over", "cover", clock.prompt, target, style="danger", name=names.label(target))
        if clock.due is not None:
            offer("resume" if table.paused else "pause", "pause", int(not table.paused))
    if playing:
        if clock.due is not None:
            offer("extend", "extend", clock.prompt)
        voted = seat in table.ayes(motions.to_abandon(table))
        offer("play-on" if voted else "abandon", "abandon", int(not voted))
        offer("quit", "leave")
    elif seat is not None:
        offer("back", "back", style="primary")
    else:
        waiting = table.has_guest(actor.user_id, "next")
        offer("not-next" if waiting else "next", "next", int(not waiting))
        for free in handover.free_seats(table, actor.user_id):
            offer("take-named", "take", free, style="primary", name=names.label(free))
    if in_charge:
        buttons.append(pings_button(table, control("table", table.id, "pings", int(not table.pings)), say))
    host = names.of(number for number, seat in enumerate(table.seats) if seat.host)
    return screen(
        say("more-title", host=host, pace=say(f"pace-{table.pace}")),
        *rows(buttons),
        pace_menu(table, control("table", table.id, "pace"), say) if in_charge else None,
        host_menu(table, say) if in_charge else None,
    )


def refused(refusal: Refusal, table: Table, actor: Actor, say: Catalogue) -> Screen:
    """The refusal of something that is not this person's to decide, with what a player can do instead."""
    reason = say.refusal(refusal)
    if table.over or table.seat_of(actor.user_id) not in table.people:
        return screen(reason)
    if table.game:
        return screen(reason, row(Button(say("button-abandon"), control("table", table.id, "abandon", 1))))
    label = "button-take-hosting" if hosts.may_take(table, actor.now) else "button-ask-host"
    return screen(reason, say("host-absent"), row(Button(say(label), control("table", table.id, "hosting"))))


def leave_question(after: Table, say: Catalogue) -> Screen | None:
    """What to ask somebody whose leaving would lead to this table. None if the others just play on."""
    if after.people and not after.over:
        return None
    leave = Button(say("button-quit"), control("table", after.id, "leave", "confirm"), "danger")
    cancel = Button(say("button-cancel"), control("cancel", after.id))
    return screen(say("leave-ends" if after.over else "leave-plays-out"), row(leave, cancel))
