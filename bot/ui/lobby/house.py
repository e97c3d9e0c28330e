"""The two pages behind a lobby's settings: its house rules, and the server's named set-ups."""

from collections.abc import Collection

from bot.engine.registry import HOUSE_RULES
from bot.engine.state import EVIL_SEATS
from bot.model.lobby.settings import TableSettings, key_of
from bot.model.public import PublicTable
from bot.model.seats.clock import LENGTHS, LengthName
from bot.ui.catalogue import Catalogue
from bot.ui.controls import Control, control_id
from bot.ui.lobby.controls import DeleteSetup, Lobby, OverwriteSetup, SetLength
from bot.ui.people.spelling import as_label, as_text
from bot.ui.screen import Block, Form, Menu, NameField, Option, Picks, Screen, button, lines, row, screen
from bot.ui.seats.paces import duration, pace_line

KEY_PREFIX = "k"  # in an id, where a key of digits alone would be read as a number


def house_rules(table: PublicTable, say: Catalogue) -> Screen:
    def length(name: LengthName) -> tuple[Block, Block]:
        options = tuple(
            Option(
                duration(count, say, hours=name == "slow"),
                str(count),
                chosen=count == getattr(table.lengths, name),
            )
            for count in LENGTHS[name]
        )
        return say(f"length-{name}"), Menu(
            control_id(table.id, SetLength(name)), say("settings-pace"), options
        )

    rules = tuple(
        Option(say.word(word), word, say(f"about-{word}.short"), word in table.choice.house_rules)
        for word in HOUSE_RULES
    )
    return screen(
        say("house-title"),
        Menu(control_id(table.id, Lobby.SET_HOUSE_RULES), say("house-pick"), rules, 0, len(rules)),
        pace_line(table.pace, table.lengths, say),
        *(block for name in LENGTHS for block in length(name)),
        row(button(say, table.id, Lobby.SETTINGS, "to-settings")),
    )


def sizes(saved: TableSettings, say: Catalogue) -> str:
    return say("setup-sizes", sizes=say.join(str(size) for size, _ in saved.choice.sizes))


def setups(table: PublicTable, saved: Collection[TableSettings], say: Catalogue, done: str = "") -> Screen:
    listed = (say("setup-line", name=as_text(each.choice.name), sizes=sizes(each, say)) for each in saved)
    options = tuple(Option(as_label(each.choice.name), key_of(each.choice.name)) for each in saved)
    return screen(
        lines(say("setups-title"), done),
        lines(*listed),
        say("setups-about"),
        Menu(control_id(table.id, Lobby.DELETE_SETUP), say("setups-delete"), options) if options else None,
        row(
            button(say, table.id, Lobby.SAVE_SETUP, "save-setup", "primary"),
            button(say, table.id, Lobby.SETTINGS, "to-settings"),
        ),
    )


def overwrite_question(table: PublicTable, old: TableSettings, players: int, say: Catalogue) -> Screen:
    kept = [] if table.choice.sizes else [str(size) for size, _ in old.choice.sizes if size != players]
    asked = say("setup-overwrite", name=as_text(old.choice.name))
    control = OverwriteSetup(KEY_PREFIX + key_of(old.choice.name), players)
    return _question(
        table,
        lines(asked, say("setup-kept", sizes=say.join(kept)) if kept else None),
        control,
        "overwrite",
        say,
    )


def delete_question(table: PublicTable, saved: TableSettings, say: Catalogue) -> Screen:
    asked = say("setup-delete", name=as_text(saved.choice.name))
    return _question(table, asked, DeleteSetup(KEY_PREFIX + key_of(saved.choice.name)), "delete", say)


def _question(table: PublicTable, asked: str, control: Control, label: str, say: Catalogue) -> Screen:
    return screen(
        asked,
        row(button(say, table.id, control, label, "danger"), button(say, table.id, Lobby.SETUPS, "cancel")),
    )


def save_form(table: PublicTable, say: Catalogue) -> Form:
    """A lobby that plays a saved set-up is saved with all its head counts."""
    name = NameField(say("setup-name"), "", table.choice.name)
    counts = tuple(Option(str(size), str(size), chosen=size == table.head_count) for size in EVIL_SEATS)
    return Form(
        control_id(table.id, Lobby.SAVE_SETUP),
        say("button-save-setup"),
        say("setup-save-text"),
        (name,) if table.choice.sizes else (name, Picks(say("setup-from"), say("setup-from.note"), counts)),
    )
