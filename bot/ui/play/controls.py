"""The controls of playing and talking."""

from typing import Literal

from bot.engine.state import Pick, Side
from bot.ui.controls import Action, Verb


class Play(Verb):
    ROLE = "role"
    HINT = "hint"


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
    shape = "say:{topic}:{quest}"
    topic: str | None = None  # of a menu; None for the button that shows the menus
    quest: int | None = None  # of a card


class Ask(Action, frozen=True):
    """The menu of computers, and then that of questions for one of them."""

    shape = "ask:{seat}"
    seat: int | None = None


class Tell(Action, frozen=True):
    """One whole statement, which holds only for its prompt."""

    shape = "tell:{prompt}:{picks}"
    prompt: int
    picks: tuple[Pick, ...] = ()


class Unsay(Action, frozen=True):
    """Takes back so many of the table's events, from the first."""

    shape = "unsay:{first}:{count}"
    first: int
    count: int


class Hands(Action, frozen=True):
    """A vote by hand: the button and its form, to enter one or correct the last."""

    shape = "act:{prompt}:hands:{corrects}"
    prompt: int
    corrects: bool


class HandsConfirmed(Action, frozen=True):
    """The same where it ends the game, with the seats that rejected."""

    shape = "act:{prompt}:ends:{corrects}:{picks}"
    prompt: int
    corrects: bool
    picks: tuple[Pick, ...] = ()
