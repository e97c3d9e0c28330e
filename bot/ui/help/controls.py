"""The controls of Help."""

from bot.ui.controls import Action


class Help(Action, frozen=True):
    shape = "help:{first}"
    first: int | None = None  # the place of a menu's first topic; None for the button


class Rules(Action, frozen=True):
    shape = "rules:{group}"
    group: str


class Topic(Action, frozen=True):
    shape = "topic:{key}"
    key: str
