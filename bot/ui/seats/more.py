"""The rarer actions, in private. It shows only those that this person can use now."""

from bot.engine.errors import Refusal
from bot.model.public import PublicTable, Rights
from bot.ui.catalogue import Catalogue
from bot.ui.controls import Anywhere, Control, control_id
from bot.ui.lobby.controls import SetPings
from bot.ui.people.names import Names
from bot.ui.screen import Button, Menu, Option, Screen, Style, button, row, rows, screen
from bot.ui.seats.controls import Abandon, ChangePings, Extend, HandOver, Pause, Seats, TakeSeat, WaitForNext
from bot.ui.seats.notices import why_closed
from bot.ui.seats.paces import added_time, pace_menu


def pings_button(table: PublicTable, switch: type[SetPings | ChangePings], say: Catalogue) -> Button:
    return button(say, table.id, switch(not table.pings), "pings-off" if table.pings else "pings-on")


def host_menu(table: PublicTable, say: Catalogue) -> Menu | None:
    names = Names(table.seats, say)
    heirs = [
        Option(names.label(n), str(table.seats[n].user_id)) for n in table.people if not table.seats[n].host
    ]
    return (
        Menu(control_id(table.id, Seats.GIVE_HOSTING), say("settings-host"), tuple(heirs)) if heirs else None
    )


def more(table: PublicTable, rights: Rights, say: Catalogue) -> Screen:
    names, timed = Names(table.seats, say), table.deadline is not None
    buttons: list[Button] = []

    def offer(control: Control, label: str, style: Style = "secondary", name: str = "") -> None:
        buttons.append(button(say, table.id, control, label, style, name=name))

    if rights.playing or rights.moderator:
        offer(Seats.NUDGE, "nudge")
        for target in rights.may_hand_over:
            if target is None:
                offer(HandOver(table.prompt), "move-on", "danger")
            else:
                offer(HandOver(table.prompt, target), "hand-over", "danger", names.label(target))
        if timed:
            offer(Pause(not table.paused), "resume" if table.paused else "pause")
    if rights.playing:
        if timed:
            time = added_time(table.pace, table.lengths, say)
            buttons.append(button(say, table.id, Extend(table.prompt), "extend", time=time))
        if rights.may_abandon:
            offer(Abandon(not rights.voted_to_abandon), "play-on" if rights.voted_to_abandon else "abandon")
        offer(Seats.LEAVE_GAME, "quit")
    if rights.may_take_back:
        offer(Seats.TAKE_BACK, "back", "primary")
    elif rights.seat is None:
        offer(WaitForNext(not rights.waits_for_next), "not-next" if rights.waits_for_next else "next")
        if rights.may_guess:
            offer(Seats.GUESS, "guess")
        for free in rights.free_seats:
            offer(TakeSeat(free), "take-named", "primary", names.label(free))
    if rights.in_charge and not table.in_person:
        buttons.append(pings_button(table, ChangePings, say))
    host = names.of(number for number, seat in enumerate(table.seats) if seat.host)
    return screen(
        say("more-title", host=host, pace=say(f"pace-{'relaxed' if table.in_person else table.pace}")),
        *rows(buttons),
        pace_menu(table.pace, table.lengths, control_id(table.id, Seats.CHANGE_PACE), say)
        if rights.in_charge and not table.in_person
        else None,
        host_menu(table, say) if rights.in_charge else None,
    )


def refused(refusal: Refusal, table: PublicTable, rights: Rights, say: Catalogue) -> Screen:
    """Refuse something that is not this person's to decide, and offer what a player can do instead."""
    reason = say.refusal(refusal)
    if table.over or not rights.playing:
        return screen(reason)
    if table.started:
        return screen(
            reason, row(button(say, table.id, Abandon(True), "abandon") if rights.may_abandon else None)
        )
    label = "take-hosting" if rights.may_take_hosting else "ask-host"
    return screen(reason, say("host-absent"), row(button(say, table.id, Seats.TAKE_HOSTING, label)))


def leave_question(table_id: int, say: Catalogue, *, ends_game: bool) -> Screen:
    """Ask somebody whose leaving would end the game, or leave it to computers."""
    leave = button(say, table_id, Seats.LEAVE_GAME_CONFIRMED, "quit", "danger")
    cancel = button(say, table_id, Anywhere.CANCEL)
    return screen(say("leave-ends" if ends_game else "leave-plays-out"), row(leave, cancel))


def left(table: PublicTable, say: Catalogue) -> Screen:
    return screen(why_closed(table, say) if table.closed else say("done-leave"))


def end_question(table_id: int, say: Catalogue, question: str = "end-question") -> Screen:
    end = button(say, table_id, Seats.END, style="danger")
    return screen(say(question), row(end, button(say, table_id, Anywhere.CANCEL)))
