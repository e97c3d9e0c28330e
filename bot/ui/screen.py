"""A message as plain data."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, Protocol

from msgspec import Struct
from msgspec.structs import replace

from bot.ui.catalogue import Catalogue
from bot.ui.controls import Control, control_id, verb_of

Style = Literal["primary", "secondary", "success", "danger"]

# Discord's limits.
MOST_TEXT = 4000
MOST_NOTIFYING_TEXT = 2000  # of a public message that pings
MOST_OPTIONS = 25
_PER_ROW = 5

GOLD, BLUE, RED = 0xD9A441, 0x3D8BFD, 0xE5484D


class Button(Struct, frozen=True):
    label: str
    id: str
    style: Style = "secondary"


class Link(Struct, frozen=True):
    label: str
    url: str


class Row(Struct, frozen=True):
    buttons: tuple[Button | Link, ...]


class Option(Struct, frozen=True):
    label: str
    value: str
    description: str | None = None
    chosen: bool = False


class Menu(Struct, frozen=True):
    id: str
    placeholder: str
    options: tuple[Option, ...]
    fewest: int = 1
    most: int = 1


class Divider(Struct, frozen=True):
    pass


class File(Struct, frozen=True):
    name: str
    data: bytes


Avatars = Mapping[tuple[int, int], bytes]  # thumbnails, by the ids of a server and a user


class Drawing(Protocol):
    def png(self, avatars: Avatars | None = None) -> bytes: ...

    def jpeg(self, avatars: Avatars | None = None) -> bytes: ...


class Picture(Struct, frozen=True):
    name: str
    alt: str
    drawing: Drawing
    in_words: str = ""  # stands in for it where it cannot be shown

    def encode(self, avatars: Avatars | None = None) -> bytes:
        return (self.drawing.png if self.name.endswith(".png") else self.drawing.jpeg)(avatars)


Block = str | Row | Menu | Divider | File | Picture


class Screen(Struct, frozen=True):
    blocks: tuple[Block, ...]
    accent: int | None = None
    pings: tuple[int, ...] = ()  # the users whom it mentions, and the only ones whom it may notify
    alert: str = ""  # the first line, for a phone's notification. It holds no secret.
    discreet: bool = False  # a notification may show the alert, and nothing else
    until_prompt_closes: int | None = None  # a private answer that is of no use after that prompt

    @property
    def pictures(self) -> list[Picture]:
        return [block for block in self.blocks if isinstance(block, Picture)]

    @property
    def files(self) -> list[File]:
        return [block for block in self.blocks if isinstance(block, File)]

    def without_pictures(self) -> "Screen":
        blocks = (block.in_words if isinstance(block, Picture) else block for block in self.blocks)
        return replace(self, blocks=tuple(filter(None, blocks)))

    def without_controls(self) -> "Screen":
        return replace(self, blocks=tuple(b for b in self.blocks if not isinstance(b, Row | Menu)))


class Picks(Struct, frozen=True):
    """A form's question, which takes exactly `count` of its options."""

    label: str
    note: str
    options: tuple[Option, ...]
    count: int = 1
    key: str = "picks"
    any_number: bool = False  # in place of `count`, and it may be none


class NameField(Struct, frozen=True):
    """A form's question, which takes one short line."""

    label: str
    note: str
    value: str = ""
    key: str = "name"


class Form(Struct, frozen=True):
    """Questions over the whole screen. Submitting it sends its id, and the answers by their keys."""

    id: str
    title: str
    text: str
    questions: tuple[Picks | NameField, ...]


def screen(
    *blocks: Block | None, accent: int | None = None, pings: Iterable[int] = (), alert: str = ""
) -> Screen:
    return Screen(tuple(block for block in blocks if block), accent, tuple(pings), alert)


def direct_message(alert: str, *blocks: Block | None) -> Screen:
    return replace(screen(*blocks, alert=alert), discreet=True)


def row(*buttons: Button | Link | None) -> Row | None:
    present = tuple(button for button in buttons if button)
    return Row(present) if present else None


def rows(buttons: Sequence[Button]) -> list[Row]:
    return [Row(tuple(buttons[at : at + _PER_ROW])) for at in range(0, len(buttons), _PER_ROW)]


def lines(*texts: str | None) -> str:
    return "\n".join(text for text in texts if text)


def length(text: str) -> int:
    """Count in UTF-16 units, the strictest way that Discord might count."""
    return len(text.encode("utf-16-le")) // 2


def timestamp(when: float, style: str = "R") -> str:
    """Write a time that Discord shows in each reader's own time; by default as a countdown."""
    return f"<t:{int(when)}:{style}>"


def latest_that_fit(told: list[str], *beside: str, most: int = MOST_TEXT) -> str:
    """Drop the earliest lines until the rest fit. A message that is too long would hang the game."""
    room = most - sum(length(text) + 1 for text in beside)
    while told and length(lines(*told)) > room:
        told = told[1:]
    return lines(*told)


def button(
    say: Catalogue,
    table_id: int,
    control: Control,
    label: str = "",
    style: Style = "secondary",
    **args: object,
) -> Button:
    """Make a button with the text `button-LABEL`. By default the label is the control's verb."""
    return Button(say(f"button-{label or verb_of(control)}", **args), control_id(table_id, control), style)
