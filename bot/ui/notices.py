"""Short public messages about the table itself: reminders, and seats changing hands."""

from bot.store.table import Notice, Table
from bot.ui.catalogue import Catalogue
from bot.ui.names import Names
from bot.ui.screen import Button, Screen, control, row, screen, timestamp

_FOR_ONE_PROMPT = ("reminder", "nudge", "move_on")
_PINGING = ("reminder", "nudge", "timeout", "covered", "idle", "taken")


def notice_post(notice: Notice, table: Table, say: Catalogue) -> Screen | None:
    """None for a notice that is out of date by the time it could be posted."""
    kind, seats = notice.kind, [seat for seat in notice.seats if seat < len(table.seats)]
    asker = next((guest for guest in table.guests_of("asks") if guest.seat in seats), None)
    outdated = kind.startswith(_FOR_ONE_PROMPT) and notice.prompt != table.clock.prompt
    if table.over or outdated or (kind == "asks" and not asker):
        return None
    names = Names(table.seats, say)
    # A covered seat's owner is still the one who needs to hear of it.
    users = [user for seat in seats if (user := table.seats[seat].user_id) and not table.seats[seat].left]
    pinging = kind.startswith(_PINGING)
    text = say(
        f"notice-{kind}",
        seats=say.join(f"<@{user}>" for user in users) if pinging and users else names.of(seats),
        when=timestamp(table.clock.due or 0),
        asker=f"<@{asker.user_id}>" if asker else "",
    )

    def button(label: str, *args: int | str) -> Button:
        return Button(say(f"button-{label}"), control("table", table.id, *args), "primary")

    buttons = []
    if kind in ("covered", "left"):
        buttons = [button("back", "back"), button("take", "take", *seats)]
    elif kind.startswith("move_on"):
        buttons = [button("agree", "cover", notice.prompt, *seats)]
    elif kind == "asks" and asker:
        buttons = [button("agree", "agree", seats[0], asker.user_id)]
    elif kind == "abandon":
        buttons = [button("abandon", "abandon", 1)]
    elif kind.startswith("idle"):
        buttons = [button("keep", "keep")]
    return screen(text, row(*buttons), pings=users if pinging else ())
