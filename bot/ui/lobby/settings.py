"""A lobby's settings, in private, for its host or a moderator."""

from collections.abc import Callable, Iterable, Sequence

from bot.engine.dealing import usual_dagger_holder
from bot.engine.levels import LEVELS
from bot.engine.presets import PRESETS
from bot.engine.registry import AVALON, HOUSE_RULES
from bot.engine.state import MOST_PLAYERS, Side
from bot.model.lobby.settings import ROOMS, TableSettings, key_of
from bot.model.people import Person, mark_of
from bot.model.public import PublicTable
from bot.ui.catalogue import Catalogue
from bot.ui.controls import Control, control_id
from bot.ui.lobby.controls import (
    Lobby,
    Page,
    RemoveMore,
    SetForRating,
    SetPings,
    SettingsPage,
    SetWords,
    WordMenu,
)
from bot.ui.lobby.house import sizes
from bot.ui.lobby.lobby import advised, cast_of, dagger, faults, in_play, modules, plan, stakes
from bot.ui.people.names import Names, person_label
from bot.ui.people.spelling import as_label
from bot.ui.play.narration import cast_list
from bot.ui.screen import MOST_OPTIONS, Form, Menu, Option, Picks, Screen, button, lines, row, screen
from bot.ui.seats.more import host_menu, pings_button
from bot.ui.seats.paces import pace_menu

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


def _menu(
    table: PublicTable,
    control: Control,
    placeholder: str,
    options: Sequence[Option],
    *,
    several: bool = False,
) -> Menu | None:
    fewest, most = (0, len(options)) if several else (1, 1)
    return Menu(control_id(table.id, control), placeholder, tuple(options), fewest, most) if options else None


def _one_of(prefix: str, keys: Iterable[str], chosen: str, say: Catalogue) -> list[Option]:
    return [Option(say(f"{prefix}-{key}"), key, say(f"{prefix}-{key}.short"), key == chosen) for key in keys]


def _trouble(table: PublicTable, say: Catalogue) -> str | None:
    return faults(table, say) or advised(table.planned_setup(), say)


def settings(table: PublicTable, saved: Iterable[TableSettings], say: Catalogue) -> Screen:
    """It has the four that most hosts use. The rest are a step away."""
    presets = _one_of("preset", PRESETS, table.choice.preset, say)
    presets += [
        Option(
            as_label(s.choice.name),
            SAVED_PREFIX + key_of(s.choice.name),
            sizes(s, say),
            s.choice == table.choice,
        )
        for s in saved
    ]
    pace = pace_menu(table.pace, table.lengths, control_id(table.id, Lobby.SET_PACE), say)
    return screen(
        lines(say("settings-title"), plan(table, say), in_play(table.planned_setup(), say)),
        _menu(table, Lobby.SET_PRESET, say("settings-preset"), presets),
        _trouble(table, say),
        _menu(table, Lobby.SET_ROOM, say("settings-room"), _one_of("room", ROOMS, table.room, say)),
        None if table.in_person else pace,
        _menu(table, Lobby.SET_LEVEL, say("settings-level"), _one_of("level", LEVELS, table.level, say)),
        row(*(button(say, table.id, SettingsPage(page), f"page-{page}") for page in PAGES)),
    )


def characters(table: PublicTable, say: Catalogue, changed: WordMenu = "options") -> Screen:
    """What is wrong stands by the menu that was `changed`, where its host is looking."""
    setup, usual = table.planned_setup(), usual_dagger_holder(AVALON.key)
    choosable = setup.ruleset == AVALON.key

    def words(name: WordMenu) -> tuple[Menu | None, str | None]:
        options = [Option(say.word(w), w, say(f"about-{w}.short"), setup.has(w)) for w in MENUS[name]]
        menu = _menu(table, SetWords(name), say(f"settings-{name}"), options * choosable, several=True)
        return menu, _trouble(table, say) if name == changed else None

    unasked = (
        say("settings-joins-unasked", character=say.word(usual)) if choosable and setup.has(usual) else None
    )
    return screen(
        lines(plan(table, say), cast_of("good", setup, say)),
        *words("good"),
        lines(cast_of("evil", setup, say), dagger(setup, say), unasked),
        *words("evil"),
        say("cast-options", options=cast_list(modules(setup), say) or say("settings-none"))
        if choosable
        else None,
        *words("options"),
        row(button(say, table.id, Lobby.SETTINGS, "to-settings")),
    )


def players(table: PublicTable, say: Catalogue) -> Screen:
    names = Names(table.seats, say)
    others = [
        Option(names.label(n), str(s.user_id)) for n, s in enumerate(table.seats) if not (s.host or s.knight)
    ]
    others += [Option(person_label(g.name, say), str(g.user_id)) for g in table.waiting]
    known = {mark_of(member.user_id): member for member in table.crowd.members}
    removed = [
        Option(person_label(person.name, say), str(person.user_id))
        for person in (known.get(mark, Person(mark)) for mark in table.crowd.removed)
    ]
    order = say("lobby-order", names=" → ".join(names[seat] for seat in range(len(table.seats))))
    return screen(
        lines(say("settings-players"), order if table.in_person else None),
        *(
            _menu(
                table,
                RemoveMore(at) if at else Lobby.REMOVE,
                say("settings-remove"),
                others[at:][:MOST_OPTIONS],
            )
            for at in range(0, len(others), MOST_OPTIONS)
        ),
        _menu(table, Lobby.READMIT, say("settings-readmit"), removed[-MOST_OPTIONS:]),
        host_menu(table, say),
        row(
            button(say, table.id, Lobby.RESEAT) if table.in_person and len(table.seats) > 2 else None,
            button(say, table.id, Lobby.SEAT_FROM_VOICE),
            button(say, table.id, Lobby.TABLES, "tables") if len(table.everybody) == MOST_PLAYERS else None,
        ),
        row(button(say, table.id, Lobby.SETTINGS, "to-settings")),
    )


def reseat_form(table: PublicTable, say: Catalogue) -> Form:
    names = Names(table.seats, say)
    options = tuple(Option(names.label(number), seat.key) for number, seat in enumerate(table.seats))
    questions = (Picks(say(f"reseat-{key}"), "", options, key=key) for key in ("moved", "after"))
    return Form(
        control_id(table.id, Lobby.RESEAT), say("button-reseat"), say("reseat-text"), tuple(questions)
    )


def more(table: PublicTable, say: Catalogue) -> Screen:
    rating = button(
        say, table.id, SetForRating(not table.for_rating), "unrated" if table.for_rating else "rated"
    )
    return screen(
        lines(say("settings-more"), stakes(table, say), say("settings-remembered")),
        None if table.in_person else row(rating, pings_button(table, SetPings, say)),
        row(button(say, table.id, Lobby.HOUSE_RULES), button(say, table.id, Lobby.SETUPS)),
        row(button(say, table.id, Lobby.SETTINGS, "to-settings")),
    )


PAGES: dict[Page, Callable[[PublicTable, Catalogue], Screen]] = {
    "characters": characters,
    "players": players,
    "more": more,
}
