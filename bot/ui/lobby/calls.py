"""The call list, and planned games, in private."""

import math
from collections.abc import Sequence

from bot.model.lobby.calls import HOURS_BETWEEN_CALLS, Event, Plan
from bot.ui.catalogue import Catalogue
from bot.ui.controls import NO_TABLE
from bot.ui.lobby.controls import CallMe, Unplan
from bot.ui.people.spelling import as_text, escape
from bot.ui.screen import Screen, button, lines, row, screen, timestamp

_MOST_LISTED = 8


def call_me(until: float | None, say: Catalogue) -> Screen:
    state = "never" if until is None else "always" if math.isinf(until) else "tonight"
    return screen(
        lines(
            say(f"calls-{state}", when=timestamp(until, "t") if until and state == "tonight" else ""),
            say("calls-about", hours=HOURS_BETWEEN_CALLS),
        ),
        row(
            button(say, NO_TABLE, CallMe("tonight"), "call-tonight", "primary"),
            button(say, NO_TABLE, CallMe("always"), "call-always") if state != "always" else None,
            button(say, NO_TABLE, CallMe("never"), "call-never") if state != "never" else None,
        ),
    )


def planned(event: Event, say: Catalogue) -> Screen:
    told = say("plan-made", name=as_text(event.name), when=timestamp(event.starts_at, "F"))
    return screen(
        lines(told, say("plan-repeats") if event.repeats else None),
        row(button(say, NO_TABLE, Unplan(event.id))),
    )


def plans(here: Sequence[tuple[Plan, str]], say: Catalogue) -> Screen:
    """Each plan comes with its event's name, which is blank if the reader cannot see that."""
    blocks = (
        block
        for plan, name in here[:_MOST_LISTED]
        for block in (
            " · ".join(filter(None, (f"📅 {escape(name)}", timestamp(plan.due, "F") if plan.due else ""))),
            row(button(say, NO_TABLE, Unplan(plan.event_id))),
        )
    )
    return screen(say("plan-how"), *blocks)
