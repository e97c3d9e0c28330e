"""Players' names, which are users' text: they may not ping, format or break a message."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from bot.model.people import Seat
from bot.ui.catalogue import Catalogue
from bot.ui.pictures.canvas import can_draw

_LONGEST = 32
_ROBOT = "🤖"
_MARK = f"{_ROBOT}\u00a0"
_JOINER = "\u200d"  # the one invisible character that emoji need
_MARKUP = re.compile(r"[\\*_~`|<>\[\]()#:.+-]")


def clean(name: str) -> str:
    """Reduce a name to one line of visible text."""
    kept = (c for c in name[:_LONGEST] if c == _JOINER or unicodedata.category(c) not in ("Cc", "Cf", "Cs"))
    return " ".join("".join(kept).split()).strip(_JOINER)


def escape(text: str) -> str:
    # discord.py's escape_markdown lets mentions, timestamps, lists and links through.
    return _MARKUP.sub(r"\\\g<0>", text).replace("@", "@\u200b")


def marked(seat: Seat) -> str:
    """Give a seat's name, with a mark that computers always carry and people cannot borrow."""
    name = clean(seat.name.replace(_ROBOT, ""))
    return f"{_MARK}{name}" if seat.computer and name else name


class Names:
    def __init__(self, seats: Sequence[Seat], say: Catalogue) -> None:
        self._seats = seats
        self._say = say
        self._labels = [marked(seat) or say("seat", number=n + 1) for n, seat in enumerate(seats)]
        # Numbering only the twins could make a new twin of somebody named "Ann 2".
        if len({label.casefold() for label in self._labels}) < len(seats):
            self._labels = [f"{label} {n + 1}" for n, label in enumerate(self._labels)]

    def label(self, seat: int) -> str:
        """Name a seat for menus and buttons, where Discord applies no formatting."""
        return self._labels[seat]

    def drawable(self, seat: int) -> str:
        """Name a seat for pictures: without the computers' mark, and by number if the font lacks a letter."""
        name = unicodedata.normalize("NFC", self.label(seat).removeprefix(_MARK))
        return name if can_draw(name) else self._say("seat", number=seat + 1)

    def is_computer(self, seat: int) -> bool:
        return self._seats[seat].computer

    def __getitem__(self, seat: int) -> str:
        return escape(self.label(seat))

    def of(self, seats: Iterable[int]) -> str:
        return self._say.join(self[seat] for seat in sorted(seats))

    def listed(self, seats: Iterable[int]) -> str:
        return ", ".join(self[seat] for seat in sorted(seats)) or self._say("nobody")

    def mention(self, seat: int) -> str:
        user_id = self._seats[seat].user_id
        return self[seat] if self._seats[seat].computer else f"<@{user_id}>"

    def mentions(self, seats: Iterable[int]) -> str:
        return self._say.join(map(self.mention, sorted(seats)))

    def users(self, seats: Iterable[int]) -> list[int]:
        theirs = (self._seats[seat] for seat in seats)
        return [seat.user_id for seat in theirs if seat.user_id is not None and not seat.computer]

    @property
    def has_knights(self) -> bool:
        return any(seat.knight for seat in self._seats)

    def is_knight(self, seat: int | None) -> bool:
        return seat is not None and self._seats[seat].knight
