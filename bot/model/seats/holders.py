"""Who made a seat's moves, where that was not whoever sits there now. Field order is the stored format."""

from typing import Final, Literal, NamedTuple

from bot.engine.state import Move

Mover = Literal["person", "computer", "deadline"]
# The alias of a "named" guest. Games from before hand-overs were stored have only the two words.
Earlier = int | Literal["first", "unknown"]
FIRST: Final = "first"  # whoever had the seat at the deal
UNKNOWN: Final = "unknown"

# Stored among the moves: the last prompt that closed is open again, and all its answers follow anew.
CORRECTION = "correction"


class Made(NamedTuple):
    """A move, as it is stored."""

    move: Move
    mover: Mover
    entered_by: int | None = None  # the seat of a person who entered it for another


class Succession(NamedTuple):
    """A seat went to another person."""

    seat: int
    earlier: Earlier
    prompt: int  # that was open
    answered: bool | None  # the seat's answer to that is the earlier player's; None while that is a secret
    claims: int  # how many statements of any kind the table had heard by then


class StandIn(NamedTuple):
    """A computer or a deadline answered a prompt for a person."""

    seat: int
    prompt: int
    mover: Mover


class Holder(NamedTuple):
    """Who had a seat at some moment."""

    user_id: int | None  # None for a knight, and for somebody who has been erased or is not known
    earlier: Earlier | None  # None if the seat has not changed hands since
