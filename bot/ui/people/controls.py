"""The controls of preferences and erasure."""

from typing import Literal

from bot.ui.controls import Action, Verb


class People(Verb):
    FORGET = "forget"
    PREFS_DMS = "prefs"
    PREFS_LANGUAGE = "prefs:language"
    PREFS_RESET = "prefs:reset"


class ServerSetting(Action, frozen=True):
    shape = "server:{name}"
    name: Literal["language", "pace"]


class SetHearsChat(Action, frozen=True):
    shape = "server:chat:{on}"
    on: bool


class SetTips(Action, frozen=True):
    shape = "prefs:tips:{on}"
    on: bool
