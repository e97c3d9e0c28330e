"""The ids of buttons, menus and forms are built and parsed only here. Each subject declares its own.

An id is `verb:table[:argument...]`. It must work after any restart and in later releases, and hold no secret.
"""

import re
from contextlib import suppress
from enum import Enum
from typing import ClassVar

import msgspec

from bot.engine.state import Pick

NO_TABLE = 0
_ID = re.compile(r"(?P<verb>[a-z]+):(?P<table>[0-9a-f]{1,15})(?P<arguments>(:\w+)*)")


class Verb(Enum):
    """A control without arguments. The value is its id, less the table."""


class Anywhere(Verb):
    CANCEL = "cancel"


class Action(msgspec.Struct, frozen=True):
    """A control with arguments."""

    # Its id, less the table. A last field with a default may be left out, and `picks` takes all that is left.
    shape: ClassVar[str]


Control = Verb | Action


def control_id(table_id: int, control: Control) -> str:
    verb, *arguments = _parts(control)
    return ":".join((verb, f"{table_id:x}", *arguments))


def verb_of(control: Control) -> str:
    """Give the first word of the control's id."""
    return _parts(control)[0]


def parse(custom_id: str) -> tuple[int, Control] | None:
    """Read an id as its table and its control. Gives None for an id that is not ours."""
    found = _ID.fullmatch(custom_id)
    if found is None:
        return None
    table_id, rest = int(found["table"], 16), found["verb"] + found["arguments"]
    for verbs in Verb.__subclasses__():
        with suppress(ValueError):
            return table_id, verbs(rest)
    for kind in Action.__subclasses__():
        if action := _read(kind, rest.split(":")):
            return table_id, action
    return None


def as_pick(text: str) -> Pick:
    """Read a part of an id, or a menu's value, as a number or else a word."""
    return int(text) if text.isdecimal() else text


def _parts(control: Control) -> list[str]:
    if isinstance(control, Verb):
        return str(control.value).split(":")
    parts: list[str] = []
    for part in control.shape.split(":"):
        value = getattr(control, part.strip("{}")) if part.startswith("{") else part
        if isinstance(value, tuple):
            parts += map(str, value)
        elif isinstance(value, bool):
            parts.append("1" if value else "0")
        elif value is not None:
            parts.append(str(value))
    return parts


def _read(kind: type[Action], parts: list[str]) -> Action | None:
    """Read the parts as this kind of action. Gives None unless they have its shape and its types."""
    fields: dict[str, object] = {}
    for wanted in kind.shape.split(":"):
        if wanted == "{picks}":
            fields["picks"], parts = [as_pick(part) for part in parts], []
        elif wanted.startswith("{"):
            if parts:
                fields[wanted.strip("{}")] = as_pick(parts[0])
        elif parts[:1] != [wanted]:
            return None
        parts = parts[1:]
    try:
        return None if parts else msgspec.convert(fields, kind, strict=False)
    except msgspec.ValidationError:
        return None
