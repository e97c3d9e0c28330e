"""What the parser is given."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.engine.view import View

MOST_TYPED = 500  # characters


class Line(NamedTuple):
    text: str
    speaker: int
    view: View  # the spectator's, at that moment
    names: Sequence[str]  # raw display names, by seat
    languages: Sequence[str] = ("en",)  # tried in order until one understands something
    mentions: Mapping[int, int] = {}  # the seat of each Discord user id
    you: int | None = None  # the seat that "you" means in a reply
    computers: Sequence[int] = ()  # who can be asked a question that names nobody, best first
