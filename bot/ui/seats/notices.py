"""Short public messages about the table itself: reminders, and changes of seat, host, pace or clock."""

from bot.model.notices import ASKED_FOR, CHANNEL_LOST, FOR_ONE_PROMPT, Notice, NoticeKind
from bot.model.people import Guest, Seat
from bot.model.public import PublicTable
from bot.ui.catalogue import Catalogue
from bot.ui.controls import NO_TABLE, Control
from bot.ui.lobby.controls import CallMe, Lobby
from bot.ui.people.names import Names, person_text
from bot.ui.people.spelling import isolate
from bot.ui.screen import Button, Screen, button, row, screen, timestamp
from bot.ui.seats.controls import Abandon, AgreeToSeat, HandOver, Seats, TakeSeat, WaitForNext
from bot.ui.seats.paces import added_time

_WHILE_OPEN: tuple[NoticeKind, ...] = (*FOR_ONE_PROMPT, "timeout", "timeout_all", "abandon", "idle_game")
# These are about somebody who need not be called to their phone.
_QUIET: tuple[NoticeKind, ...] = ("move_on", "left", "back", "asks", "split")


def notice_post(notice: Notice, table: PublicTable, say: Catalogue) -> Screen | None:
    """Draw a notice. Gives None for one that is out of date by the time it could be posted."""
    if _is_outdated(notice, table):
        return None
    seats = [seat for seat in notice.seats if seat < len(table.seats)]
    pings: list[int] = []

    def refer_to(person: Guest | Seat | None) -> str:
        quiet = notice.kind in _QUIET or (table.in_person and table.started and notice.kind not in ASKED_FOR)
        if person is None or person.user_id is None or quiet:
            return name_of(person, table, say)
        pings.append(person.user_id)
        return isolate(person.name, f"<@{person.user_id}>")

    if notice.whom:
        whom = [refer_to(table.person_behind(alias)) for alias in notice.whom]
    else:
        names = Names(table.seats, say)
        whom = [
            names[n] if table.seats[n].left or table.seats[n].knight else refer_to(table.seats[n])
            for n in seats
        ]
    asker = _asker(notice, table)
    doer = asker or table.person_behind(notice.by)
    dues = {
        "host_asked": table.host_answer_due,
        "idle_lobby": table.idle_ends_at,
        "idle_game": table.idle_ends_at,
    }
    due = dues.get(notice.kind, table.deadline)
    kind = f"{notice.kind}-rated" if table.rated and notice.kind in ("abandon", "idle_game") else notice.kind
    if kind == "planned" and table.started:
        kind = "planned-running"
    text = say(
        f"notice-{kind}" if whom or not say.has(f"notice-{kind}.to-nobody") else f"notice-{kind}.to-nobody",
        missing=table.head_count - len(table.seats),
        whom=say.join(whom),
        by=name_of(doer, table, say) if doer or notice.by else say("notice-majority"),
        # Somebody who was voted in has had no answer of their own.
        taker=refer_to(doer) if notice.kind == "voted_in" else "",
        # Words too, since a client may not know the name behind a mention.
        owner=name_of(table.person_behind(notice.whom[0]), table, say) if notice.whom else "",
        votes=table.votes_to_abandon or 0,
        why=_why_played_out(table, say) if notice.kind == "played_out" else "",
        # Not a countdown, which would go on below zero in a message that stays.
        when=timestamp(due or 0, "f" if table.pace == "slow" or notice.kind.startswith("idle") else "t"),
        pace=say(f"pace-{notice.pace or table.pace}"),
        time=added_time(notice.pace or table.pace, table.lengths, say),
        thread=f"<#{notice.thread_id}>",
    )
    return screen(text, None if table.over else row(*_buttons(notice, table, say)), pings=pings)


def name_of(person: Guest | Seat | None, table: PublicTable, say: Catalogue) -> str:
    """Name a person as the table knows them while they have a seat, and otherwise by their own name."""
    if person is None or person.user_id is None:
        return say("notice-somebody")
    number = table.seat_of(person.user_id)
    if number is not None:
        return Names(table.seats, say)[number]
    return person_text(person.name, say)


def why_closed(table: PublicTable, say: Catalogue) -> str:
    """Say why a table ended without a result, and who ended it."""
    key = "abandoned-rated" if table.rated and table.closed == "abandoned" else table.closed
    return say(f"closed-{key}", name=_ended_by(table, say))


def _why_played_out(table: PublicTable, say: Catalogue) -> str:
    why = table.played_out
    return say.first(f"played-out-{why}", f"closed-{why}", name=_ended_by(table, say))


def _ended_by(table: PublicTable, say: Catalogue) -> str:
    ended = next((notice for notice in reversed(table.notices) if notice.kind == "ended"), None)
    return name_of(table.person_behind(ended.by) if ended else None, table, say)


def _is_outdated(notice: Notice, table: PublicTable) -> bool:
    kind = notice.kind
    if kind == "ended" or (table.over and (kind in _WHILE_OPEN or not table.started)):
        return True  # the last post tells it
    if kind == "asks":
        return table.over or _asker(notice, table) is None
    if kind == "host_asked":
        return table.host_answer_due is None
    if kind in ("idle_lobby", "idle_game"):
        return table.idle_ends_at is None or table.started != (kind == "idle_game")
    if kind == "called":
        return table.started or not table.may_call
    if kind == "unready":
        return table.started or not table.unready
    if kind == "played_out":
        return table.played_out is None
    return kind in FOR_ONE_PROMPT and notice.prompt != table.prompt


def _asker(notice: Notice, table: PublicTable) -> Guest | None:
    """Find whose request for a seat the notice is about, if it still stands."""
    requests = [g for g in table.guests_of("asks") if notice.kind == "asks" and g.seat in notice.seats]
    if notice.by:
        named = table.person_behind(notice.by)
        requests = [request for request in requests if named and request.user_id == named.user_id]
    return requests[0] if requests else None


def _buttons(notice: Notice, table: PublicTable, say: Catalogue) -> list[Button]:
    def offer(control: Control, label: str) -> Button:
        return button(say, table.id, control, label, "primary")

    match notice.kind:
        case "covered" | "handed_over" | "missed_twice" | "left":
            return [offer(Seats.TAKE_BACK, "back"), offer(TakeSeat(*notice.seats), "take")]
        case "move_on" | "move_on_all":
            return [offer(HandOver(notice.prompt, *notice.seats), "agree")]
        case "asks" if asker := _asker(notice, table):
            return [offer(AgreeToSeat(notice.seats[0], asker.user_id), "agree")]
        case "abandon":
            return [offer(Abandon(True), "abandon")]
        case "idle_lobby" | "idle_game":
            return [offer(Seats.KEEP_OPEN, "keep")]
        case "unready" | "from_voice" if table.unready and not table.started:
            return [offer(Lobby.READY, "ready")]
        case "voted_in" | "played_out" if table.played_out not in ("ended_by_moderator", *CHANNEL_LOST):
            return [offer(Seats.TAKE_BACK, "back")]
        case "called":
            return [offer(Lobby.READY, "join"), button(say, NO_TABLE, CallMe("never"), "call-never")]
        case "planned":
            return [offer(WaitForNext(True), "next") if table.started else offer(Lobby.READY, "join")]
        case "host_asked":
            return [offer(Seats.STAY_HOST, "stay"), offer(Seats.TAKE_HOSTING, "take-hosting")]
    return []
