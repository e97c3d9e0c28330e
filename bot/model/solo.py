"""A game against computers in a person's DM."""

from msgspec import Struct

ANYBODY = "any"


class Solo(Struct, frozen=True, omit_defaults=True):
    wish: str = ANYBODY  # or the side or character that they asked to play
    first_prompt: int = 0  # of a game that plays on from a moment of another
