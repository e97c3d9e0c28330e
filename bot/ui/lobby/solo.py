"""What somebody is asked before a new solo game ends their running one."""

from bot.ui.catalogue import Catalogue
from bot.ui.controls import Anywhere, Control
from bot.ui.screen import Screen, button, row, screen


def replace_question(table_id: int, control: Control, say: Catalogue) -> Screen:
    buttons = button(say, table_id, control, "start-anew", "danger"), button(say, table_id, Anywhere.CANCEL)
    return screen(say("solo-replace"), row(*buttons))
