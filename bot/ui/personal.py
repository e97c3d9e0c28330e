"""A person's preferences and their erasure, and a server's settings."""

from bot.model.preferences import DM_LEVELS, DMs, Server
from bot.ui.catalogue import LANGUAGES, Catalogue, catalogue
from bot.ui.controls import NO_TABLE, ServerSetting, Verb, control_id
from bot.ui.more import pace_menu
from bot.ui.screen import Menu, Option, Screen, button, row, screen


def prefs(chosen: DMs | None, say: Catalogue) -> Screen:
    options = tuple(
        Option(say(f"dms-{level}"), level, say(f"dms-{level}.short"), level == chosen) for level in DM_LEVELS
    )
    return screen(
        say("prefs-title", dms=say(f"dms-{chosen or 'default'}")),
        Menu(control_id(NO_TABLE, Verb.PREFS), say("prefs-pick"), options),
    )


def server_settings(server: Server, say: Catalogue) -> Screen:
    languages = tuple(
        Option(catalogue(key)("language-name"), key, chosen=key == server.language) for key in LANGUAGES
    )
    return screen(
        say("server-title"),
        Menu(control_id(NO_TABLE, ServerSetting("language")), say("server-language"), languages),
        pace_menu(server.pace, control_id(NO_TABLE, ServerSetting("pace")), say),
    )


def forget_question(say: Catalogue) -> Screen:
    erase = button(say, NO_TABLE, Verb.FORGET, style="danger")
    return screen(say("forget-question"), row(erase, button(say, NO_TABLE, Verb.CANCEL)))
