"""The controls of a lobby and its settings."""

from typing import Literal

from bot.engine.levels import Level
from bot.model.seats.clock import LengthName
from bot.ui.controls import Action, Verb

WordMenu = Literal["good", "evil", "options"]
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
    SPLIT = "split"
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
