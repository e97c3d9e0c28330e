"""What a renderer is handed: a table's public facts, one viewer's view of its game, and a language."""

from dataclasses import dataclass

from bot.engine.state import Pick
from bot.engine.view import Reveal, View
from bot.model.public import PublicTable
from bot.ui.catalogue import Catalogue
from bot.ui.controls import Control
from bot.ui.people.names import Names
from bot.ui.screen import Button, Style, button


@dataclass(frozen=True)
class Scene:
    table: PublicTable
    view: View
    reveal: Reveal | None  # only once the table is over
    suggestions: dict[int, tuple[Pick, ...]]  # those that reach this viewer
    names: Names
    say: Catalogue

    def button(self, control: Control, label: str = "", style: Style = "secondary") -> Button:
        return button(self.say, self.table.id, control, label, style)
