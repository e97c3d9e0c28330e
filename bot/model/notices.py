"""What a table tells its channel apart from the game, and why it may close."""

from typing import Literal

from msgspec import Struct

from bot.model.seats.clock import Pace

ClosingReason = Literal[
    "abandoned",
    "bot_removed",
    "cannot_post",
    "channel_gone",
    "deserted",
    "empty",
    "ended",  # stored tables have it for both of the next two
    "ended_by_host",
    "ended_by_moderator",
    "idle",
]

CHANNEL_LOST: tuple[ClosingReason, ...] = ("bot_removed", "cannot_post", "channel_gone")

NoticeKind = Literal[
    # Waiting
    "reminder",
    "reminder_all",
    "nudge",
    "nudge_all",
    "timeout",
    "timeout_all",
    "idle_lobby",
    "idle_game",
    "played_out",
    "set_back",
    "unready",
    # Votes
    "move_on",
    "move_on_all",
    "asks",
    "request_lapsed",
    "abandon",
    # Seats
    "covered",  # stored games have it for both of the next two
    "handed_over",
    "missed_twice",
    "moved_on",
    "left",
    "back",
    "taken",
    "taken_back",
    "replaced",
    "voted_in",
    "removed",
    "seated",
    "from_voice",
    "split",  # only stored tables have it
    "at_table",
    "called",
    "planned",
    # Hosting
    "host_asked",
    "host_here",
    "host_taken",
    "host_given",
    "host_left",
    "host_passed",
    "set_up",
    "started",
    "ended",
    # Pace and clock
    "pace",
    "paused",
    "resumed",
    "extended",
    "pings_on",
    "pings_off",
]
# These ping people away from the table, who asked for that.
ASKED_FOR: tuple[NoticeKind, ...] = ("called", "planned")
# These lapse with their prompt.
FOR_ONE_PROMPT: tuple[NoticeKind, ...] = (
    "reminder",
    "reminder_all",
    "nudge",
    "nudge_all",
    "move_on",
    "move_on_all",
)


class Notice(Struct, frozen=True, omit_defaults=True):
    """Something to tell the channel that is no event of the game."""

    number: int
    kind: NoticeKind
    prompt: int
    seats: tuple[int, ...]
    # These two hold the aliases of "named" guests: a seat can change hands, and a moderator has none.
    by: int | None = None
    whom: tuple[int, ...] = ()
    at: float = 0  # when `by` did it, or a planned game was due
    pace: Pace | None = None
    thread_id: int | None = None  # of a second table
