"""The controls of the Record, and of games that are over."""

from bot.ui.controls import Action, Verb


class Past(Verb):
    COACH = "coach"
    EXPORT = "export"
    PAST_GAME = "past"
    POST_RECAP = "post:recap"


class Record(Action, frozen=True):
    shape = "record:{page}"
    page: int | None = None  # the latest


class Debrief(Action, frozen=True):
    shape = "debrief:{page}"
    page: int | None = None  # the first


class History(Action, frozen=True):
    shape = "history:{page}"
    page: int


class PostDebrief(Action, frozen=True):
    shape = "post:debrief:{page}"
    page: int


class PlayOn(Action, frozen=True):
    shape = "playon:{prompt}:{sure}"
    prompt: int
    sure: bool = False  # that a running solo game is to end
