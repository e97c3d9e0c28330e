"""What each button, menu and form stands for, and its id. Ids are built and parsed only here.

An id is `verb:table[:argument...]`. It must work after any restart and in later releases, and hold no secret.
"""

import re
from contextlib import suppress
from enum import Enum
from typing import ClassVar, Literal

import msgspec

from bot.engine.state import Pick, Side
from bot.model.seats.clock import LengthName

NO_TABLE = 0
WordMenu = Literal["good", "evil", "options"]
_ID = re.compile(r"(?P<verb>[a-z]+):(?P<table>[0-9a-f]{1,15})(?P<arguments>(:\w+)*)")


class Verb(Enum):
    """A control without arguments. The value is its id, less the table."""

    # A lobby
    ADD_COMPUTER = "add"
    DROP_COMPUTER = "drop"
    FILL = "fill"
    JOIN = "join"
    READY = "ready"
    LEAVE_LOBBY = "leave"
    SETTINGS = "settings"
    START = "start"
    START_WITHOUT = "start:without"
    # Its settings
    SET_LEVEL = "set:level"
    SET_PACE = "set:pace"
    SET_PRESET = "set:preset"
    READMIT = "set:readmit"
    REMOVE = "set:remove"
    HOUSE_RULES = "house"
    SET_HOUSE_RULES = "set:house"
    SETUPS = "setups"
    SAVE_SETUP = "setups:save"
    DELETE_SETUP = "setups:delete"
    SEAT_FROM_VOICE = "voice"
    SPLIT = "split"
    # A game
    END = "end"
    EXPORT = "export"
    GUESS = "guess"
    MORE = "more"
    REMATCH = "rematch"
    ROLE = "role"
    # More, and notices
    CHANGE_PACE = "table:pace"
    GIVE_HOSTING = "table:host"
    KEEP_OPEN = "table:keep"
    LEAVE_GAME = "table:leave"
    LEAVE_GAME_CONFIRMED = "table:leave:confirm"
    NUDGE = "table:nudge"
    STAY_HOST = "table:stay"
    TAKE_BACK = "table:back"
    TAKE_HOSTING = "table:hosting"
    # The league
    LEAGUE = "league"
    PICK_SEASON = "season"
    POST_RECAP = "post:recap"
    POST_STATS = "post:stats"
    # Anywhere
    CANCEL = "cancel"
    FORGET = "forget"
    PAST_GAME = "past"
    PREFS_DMS = "prefs"
    PREFS_LANGUAGE = "prefs:language"
    PREFS_RESET = "prefs:reset"


class Action(msgspec.Struct, frozen=True):
    """A control with arguments."""

    # Its id, less the table. A last field with a default may be left out, and `picks` takes all that is left.
    shape: ClassVar[str]


class Answer(Action, frozen=True):
    """An answer to a prompt. A menu or a form adds what was picked in it."""

    shape = "act:{prompt}:{step}:{picks}"
    prompt: int
    step: Literal["say", "pick", "confirm"]  # "pick" is on menus that earlier releases posted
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


class Record(Action, frozen=True):
    shape = "record:{page}"
    page: int | None = None  # the latest


class Debrief(Action, frozen=True):
    shape = "debrief:{page}"
    page: int | None = None  # the first


class History(Action, frozen=True):
    shape = "history:{page}"
    page: int


class Help(Action, frozen=True):
    shape = "help:{first}"
    first: int | None = None  # the place of a menu's first topic; None for the button


class Rules(Action, frozen=True):
    shape = "rules:{group}"
    group: str


class ServerSetting(Action, frozen=True):
    shape = "server:{name}"
    name: Literal["language", "pace"]


class SetTips(Action, frozen=True):
    shape = "prefs:tips:{on}"
    on: bool


class SetWords(Action, frozen=True):
    shape = "set:{menu}"
    menu: WordMenu


class SetPings(Action, frozen=True):
    shape = "set:pings:{on}"
    on: bool


class ChangePings(Action, frozen=True):
    shape = "table:pings:{on}"
    on: bool


class Pause(Action, frozen=True):
    shape = "table:pause:{paused}"
    paused: bool


class Extend(Action, frozen=True):
    shape = "table:extend:{prompt}"
    prompt: int


class HandOver(Action, frozen=True):
    shape = "table:cover:{prompt}:{seat}"
    prompt: int
    seat: int | None = None  # where who is late is a secret


class TakeSeat(Action, frozen=True):
    shape = "table:take:{seat}"
    seat: int


class AgreeToSeat(Action, frozen=True):
    shape = "table:agree:{seat}:{asker_id}"
    seat: int
    asker_id: int


class Abandon(Action, frozen=True):
    shape = "table:abandon:{aye}"
    aye: bool


class WaitForNext(Action, frozen=True):
    shape = "table:next:{waits}"
    waits: bool


class SetLength(Action, frozen=True):
    shape = "set:length:{name}"
    name: LengthName


class SetForRating(Action, frozen=True):
    shape = "set:rated:{on}"
    on: bool


class Void(Action, frozen=True):
    shape = "void:{voided}"
    voided: bool


class NameSeason(Action, frozen=True):
    """Both the button, and the form that it opens."""

    shape = "season:name:{season}"
    season: int | None = None  # None starts a new one


class EndSeason(Action, frozen=True):
    shape = "season:end:{season}:{confirmed}"
    season: int
    confirmed: bool


class ExportSeason(Action, frozen=True):
    shape = "season:csv:{season}"
    season: int


class Unlist(Action, frozen=True):
    shape = "unlist:{unlisted}:{user_id}"
    unlisted: bool
    user_id: int | None = None  # None for a menu


class LeaveLeaderboard(Action, frozen=True):
    shape = "season:leave:{off}"
    off: bool


class PostDebrief(Action, frozen=True):
    shape = "post:debrief:{page}"
    page: int


class PostLeaderboard(Action, frozen=True):
    shape = "post:leaderboard:{season}"
    season: int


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
    with suppress(ValueError):
        return table_id, Verb(rest)
    for kind in Action.__subclasses__():
        if action := _read(kind, rest.split(":")):
            return table_id, action
    return None


def as_pick(text: str) -> Pick:
    """Read a part of an id, or a menu's value, as a number or else a word."""
    return int(text) if text.isdecimal() else text


def _parts(control: Control) -> list[str]:
    if isinstance(control, Verb):
        return control.value.split(":")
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
