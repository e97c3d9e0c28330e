"""The controls of playing and talking."""

from typing import Literal

from bot.engine.state import Pick, Side
from bot.ui.controls import Action, Verb


class Play(Verb):
    ROLE = "role"


class Answer(Action, frozen=True):
    """An answer to a prompt. A form adds what was picked in it."""

    shape = "act:{prompt}:{step}:{picks}"
    prompt: int
    step: Literal["say", "confirm"]
    picks: tuple[Pick, ...] = ()


class OpenForm(Action, frozen=True):
    shape = "act:{prompt}:open"
    prompt: int


class Suggest(Action, frozen=True):
    """Both the button, and the form that it opens."""

    shape = "suggest:{prompt}"
    prompt: int


class Claim(Action, frozen=True):
    shape = "claim:{seat}:{side}"
    seat: int
    side: Side


class Say(Action, frozen=True):
    shape = "say:{topic}"
    topic: str | None = None  # of a menu; None for the button that shows the menus
