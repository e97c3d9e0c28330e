"""A person's preferences and their erasure, and a server's settings."""

from bot.model.people import DM_LEVELS, FIRST_GAMES, Personal, Server
from bot.model.seats.clock import Lengths
from bot.ui.catalogue import LANGUAGES, Catalogue, language_name
from bot.ui.controls import NO_TABLE, Anywhere, control_id
from bot.ui.people.controls import People, ServerSetting, SetHearsChat, SetTips
from bot.ui.screen import Menu, Option, Screen, button, lines, row, screen
from bot.ui.seats.paces import pace_menu

DEFAULT = "default"  # in a menu or a command, it takes a choice back


def prefs(chosen: Personal, say: Catalogue) -> Screen:
    levels = tuple(
        Option(say(f"dms-{level}"), level, say(f"dms-{level}.short"), level == (chosen.dms or DEFAULT))
        for level in (DEFAULT, *DM_LEVELS)
    )
    automatic = Option(say("language-default"), DEFAULT, chosen=chosen.language is None)
    languages = (automatic, *_languages(chosen.language))
    return screen(
        lines(say("prefs-title"), say("prefs-dms")),
        Menu(control_id(NO_TABLE, People.PREFS_DMS), say("prefs-pick"), levels),
        say("prefs-language"),
        Menu(control_id(NO_TABLE, People.PREFS_LANGUAGE), say("server-language"), languages),
        say("prefs-tips-on" if chosen.tips else "prefs-tips-off", games=FIRST_GAMES),
        row(
            button(say, NO_TABLE, SetTips(not chosen.tips), "tips-off" if chosen.tips else "tips-on"),
            button(say, NO_TABLE, People.PREFS_RESET, "defaults") if chosen != Personal() else None,
        ),
    )


def _languages(chosen: str | None) -> tuple[Option, ...]:
    return tuple(Option(language_name(key), key, chosen=key == chosen) for key in LANGUAGES)


def server_settings(server: Server, say: Catalogue, *, may_hear_chat: bool) -> Screen:
    languages, other = _languages(server.language), "mentions" if server.hears_chat else "all"
    return screen(
        say("server-title"),
        Menu(control_id(NO_TABLE, ServerSetting("language")), say("server-language"), languages),
        pace_menu(server.pace, Lengths(), control_id(NO_TABLE, ServerSetting("pace")), say),
        say(f"server-hears-{'all' if server.hears_chat else 'mentions'}") if may_hear_chat else None,
        row(button(say, NO_TABLE, SetHearsChat(not server.hears_chat), f"hear-{other}"))
        if may_hear_chat
        else None,
    )


def forget_question(say: Catalogue) -> Screen:
    erase = button(say, NO_TABLE, People.FORGET, style="danger")
    return screen(say("forget-question"), row(erase, button(say, NO_TABLE, Anywhere.CANCEL)))
