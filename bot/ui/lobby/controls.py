"""The controls of a lobby and its settings."""

from typing import Literal

from bot.engine.levels import Level
from bot.model.seats.clock import LengthName
from bot.ui.controls import Action, Verb

WordMenu = Literal["good", "evil", "options"]
HowLong = Literal["tonight", "always", "never"]
Page = Literal["characters", "players", "more"]


class Lobby(Verb):
    ADD_COMPUTER = "add"
    DROP_COMPUTER = "drop"
    FILL = "fill"
    JOIN = "join"
    READY = "ready"
    LEAVE_LOBBY = "leave"
    SETTINGS = "settings"
    START = "start"
    START_WITHOUT = "start:without"
    SET_LEVEL = "set:level"
    SET_PACE = "set:pace"
    SET_ROOM = "set:room"
    RESEAT = "reseat"
    SET_PRESET = "set:preset"
    READMIT = "set:readmit"
    REMOVE = "set:remove"
    HOUSE_RULES = "house"
    SET_HOUSE_RULES = "set:house"
    SETUPS = "setups"
    SAVE_SETUP = "setups:save"
    DELETE_SETUP = "setups:delete"
    SEAT_FROM_VOICE = "voice"
    TABLES = "split"
    START_ONE = "start:one"
    CALL = "call"
    CALL_LIST = "calls"
    REMATCH = "rematch"


class SetWords(Action, frozen=True):
    shape = "set:{menu}"
    menu: WordMenu


class SetPings(Action, frozen=True):
    shape = "set:pings:{on}"
    on: bool


class SetLength(Action, frozen=True):
    shape = "set:length:{name}"
    name: LengthName


class SetForRating(Action, frozen=True):
    shape = "set:rated:{on}"
    on: bool


class SettingsPage(Action, frozen=True):
    shape = "settings:{page}"
    page: Page


class StartSolo(Action, frozen=True):
    """Its table is the solo game that it replaces, if that is running."""

    shape = "solo:{players}:{preset}:{level}:{wish}"
    players: int
    preset: str
    level: Level
    wish: str


class RemoveMore(Action, frozen=True):
    """A further menu, for a crowd that one does not hold."""

    shape = "set:remove:{first}"
    first: int


class OfferTables(Action, frozen=True):
    """A button, or the menu that picks another size."""

    shape = "tables:{size}:{by_rating}"
    size: int
    by_rating: bool


class StartTables(Action, frozen=True):
    shape = "tables:start:{size}:{by_rating}:{fill}"
    size: int
    by_rating: bool
    fill: bool


class CallMe(Action, frozen=True):
    shape = "calls:{how_long}"
    how_long: HowLong


class Unplan(Action, frozen=True):
    shape = "unplan:{event_id}"
    event_id: int


class OverwriteSetup(Action, frozen=True):
    shape = "setups:save:{key}:{players}"
    key: str
    players: int


class DeleteSetup(Action, frozen=True):
    shape = "setups:delete:{key}"
    key: str
