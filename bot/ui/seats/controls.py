"""The controls of More, and of notices."""

from bot.ui.controls import Action, Verb


class Seats(Verb):
    END = "end"
    GUESS = "guess"
    MORE = "more"
    CHANGE_PACE = "table:pace"
    GIVE_HOSTING = "table:host"
    KEEP_OPEN = "table:keep"
    LEAVE_GAME = "table:leave"
    LEAVE_GAME_CONFIRMED = "table:leave:confirm"
    NUDGE = "table:nudge"
    STAY_HOST = "table:stay"
    TAKE_BACK = "table:back"
    TAKE_HOSTING = "table:hosting"


class ChangePings(Action, frozen=True):
    shape = "table:pings:{on}"
    on: bool


class Pause(Action, frozen=True):
    shape = "table:pause:{paused}"
    paused: bool


class Extend(Action, frozen=True):
    shape = "table:extend:{prompt}"
    prompt: int


class HandOver(Action, frozen=True):
    shape = "table:cover:{prompt}:{seat}"
    prompt: int
    seat: int | None = None  # where who is late is a secret


class TakeSeat(Action, frozen=True):
    shape = "table:take:{seat}"
    seat: int


class AgreeToSeat(Action, frozen=True):
    shape = "table:agree:{seat}:{asker_id}"
    seat: int
    asker_id: int


class Abandon(Action, frozen=True):
    shape = "table:abandon:{aye}"
    aye: bool


class WaitForNext(Action, frozen=True):
    shape = "table:next:{waits}"
    waits: bool
