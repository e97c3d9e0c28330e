"""A lobby's settings, in private, for its host or a moderator."""

from collections.abc import Iterable

from bot.engine.dealing import usual_dagger_holder
from bot.engine.levels import LEVELS
from bot.engine.presets import PRESETS
from bot.engine.registry import AVALON, HOUSE_RULES
from bot.engine.state import Side
from bot.model.lobby.settings import TableSettings, key_of
from bot.model.people import Person, mark_of
from bot.model.public import PublicTable
from bot.ui.catalogue import Catalogue
from bot.ui.controls import Control, control_id
from bot.ui.lobby.controls import Lobby, SetForRating, SetPings, SetWords, WordMenu
from bot.ui.lobby.house import sizes
from bot.ui.lobby.lobby import advised, cast_of, dagger, faults, modules, plan
from bot.ui.people.names import Names, person_label
from bot.ui.people.spelling import as_label
from bot.ui.play.narration import cast_list
from bot.ui.screen import MOST_OPTIONS, Divider, Menu, Option, Screen, button, lines, row, screen
from bot.ui.seats.more import host_menu, pings_button
from bot.ui.seats.paces import pace_line, pace_menu

SAVED_PREFIX = "saved:"  # in the menu of presets, before a set-up's key


def _named_characters(side: Side) -> list[str]:
    return [key for key, c in AVALON.characters.items() if c.side == side and not c.fills_seats]


_MODULES = [option for rule in AVALON.rules if not rule.characters for option in rule.options]
# The words that each menu lets the host switch on and off.
MENUS: dict[WordMenu, list[str]] = {
    "good": _named_characters("good"),
    "evil": _named_characters("evil"),
    "options": sorted(
        (word for word in AVALON.options if word not in HOUSE_RULES),
        key=lambda option: option not in _MODULES,
    ),
}


def settings(table: PublicTable, saved: Iterable[TableSettings], say: Catalogue) -> Screen:
    setup = table.planned_setup()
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
    presets += [
        Option(
            as_label(s.choice.name),
            SAVED_PREFIX + key_of(s.choice.name),
            sizes(s, say),
            s.choice == table.choice,
        )
        for s in saved
    ]
    levels = [
        Option(say(f"level-{level}"), level, say(f"level-{level}.short"), level == table.level)
        for level in LEVELS
    ]
    others = [
        Option(names.label(n), str(s.user_id)) for n, s in enumerate(table.seats) if not (s.host or s.knight)
    ]
    others += [Option(person_label(g.name, say), str(g.user_id)) for g in table.waiting]
    known = {mark_of(member.user_id): member for member in table.crowd.members}
    removed = [
        Option(person_label(person.name, say), str(person.user_id))
        for person in (known.get(mark, Person(mark)) for mark in table.crowd.removed)
    ]

    def words(name: WordMenu) -> Menu | None:
        options = [Option(say.word(w), w, say(f"about-{w}.short"), setup.has(w)) for w in MENUS[name]]
        return menu(SetWords(name), name, options, several=True) if choosable else None

    choosable, usual = setup.ruleset == AVALON.key, usual_dagger_holder(AVALON.key)
    unasked = choosable and setup.has(usual)
    return screen(
        lines(say("settings-title"), faults(table, say) or advised(setup, say)),
        Divider(),
        plan(table, say),
        menu(Lobby.SET_PRESET, "preset", presets),
        cast_of("good", setup, say),
        words("good"),
        lines(
            cast_of("evil", setup, say),
            dagger(setup, say),
            say("settings-joins-unasked", character=say.word(usual)) if unasked else None,
        ),
        words("evil"),
        say("cast-options", options=cast_list(modules(setup), say) or say("settings-none"))
        if choosable
        else None,
        words("options"),
        pace_line(table.pace, table.lengths, say),
        pace_menu(table.pace, table.lengths, control_id(table.id, Lobby.SET_PACE), say),
        menu(Lobby.SET_LEVEL, "level", levels),
        row(
            button(
                say, table.id, SetForRating(not table.for_rating), "casual" if table.for_rating else "rated"
            ),
            button(say, table.id, Lobby.HOUSE_RULES),
            button(say, table.id, Lobby.SETUPS),
        ),
        Divider(),
        menu(Lobby.REMOVE, "remove", others),
        menu(Lobby.READMIT, "readmit", removed[-MOST_OPTIONS:]),
        host_menu(table, say),
        row(
            pings_button(table, SetPings, say),
            button(say, table.id, Lobby.SEAT_FROM_VOICE),
            button(say, table.id, Lobby.SPLIT) if table.may_split else None,
        ),
    )
