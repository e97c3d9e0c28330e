"""A lobby's settings, in private, for its host or a moderator."""

from bot.engine.presets import PRESETS
from bot.engine.registry import AVALON
from bot.engine.state import Side
from bot.model.public import PublicTable
from bot.ui.catalogue import Catalogue
from bot.ui.controls import (
    Control,
    SetPings,
    SetWords,
    Verb,
    WordMenu,
    control_id,
)
from bot.ui.lobby import plan
from bot.ui.more import host_menu, pace_menu, pings_button
from bot.ui.names import Names
from bot.ui.screen import MOST_OPTIONS, Menu, Option, Screen, row, screen
from bot.ui.spelling import as_label


def _named_characters(side: Side) -> list[str]:
    return [key for key, c in AVALON.characters.items() if c.side == side and not c.fills_seats]


_MODULES = [option for rule in AVALON.rules if not rule.characters for option in rule.options]
# The words that each menu lets the host switch on and off.
MENUS: dict[WordMenu, list[str]] = {
    "good": _named_characters("good"),
    "evil": _named_characters("evil"),
    "options": sorted(AVALON.options, key=lambda option: option not in _MODULES),
}


def settings(table: PublicTable, say: Catalogue) -> Screen:
    choice = table.choice.spelled_out(table.head_count, table.id)
    chosen = (*choice.characters, *choice.options)
    names = Names(table.seats, say)

    def menu(control: Control, name: str, options: list[Option], *, several: bool = False) -> Menu | None:
        if not options:
            return None
        fewest, most = (0, len(options)) if several else (1, 1)
        return Menu(control_id(table.id, control), say(f"settings-{name}"), tuple(options), fewest, most)

    presets = [
        Option(say(f"preset-{key}"), key, say(f"preset-{key}.short"), key == table.choice.preset)
        for key in PRESETS
    ]
    others = [
        Option(names.label(n), str(s.user_id)) for n, s in enumerate(table.seats) if not (s.host or s.knight)
    ]
    removed = [
        Option(as_label(guest.name) or say("notice-somebody"), str(guest.user_id))
        for guest in table.guests_of("removed")
    ]
    return screen(
        say("settings-title"),
        plan(table, say),
        menu(Verb.SET_PRESET, "preset", presets),
        *(
            menu(
                SetWords(name),
                name,
                [Option(say.word(w), w, say(f"about-{w}.short"), w in chosen) for w in words],
                several=True,
            )
            for name, words in MENUS.items()
            if table.choice.preset != "extended"
        ),
        pace_menu(table.pace, control_id(table.id, Verb.SET_PACE), say),
        menu(Verb.REMOVE, "remove", others),
        menu(Verb.READMIT, "readmit", removed[-MOST_OPTIONS:]),
        host_menu(table, say),
        row(pings_button(table, SetPings, say)),
    )
