"""The Record: every team and every vote by name, in pages."""

from itertools import zip_longest

from bot.engine.kinds import Announcement
from bot.engine.registry import kind_of
from bot.engine.rules.proposals import PROPOSED, VOTED
from bot.engine.state import Event
from bot.ui.controls import (
    Debrief,
    Record,
)
from bot.ui.narration import narrate
from bot.ui.pictures.grid import grid
from bot.ui.scene import Scene
from bot.ui.screen import MOST_TEXT, Button, Screen, length, lines, row, screen

_PAGE = MOST_TEXT - 400  # leaves room for the title


def pages(entries: list[str]) -> list[str]:
    packed = [""]
    for entry in entries:
        if length(packed[-1]) + length(entry) >= _PAGE:
            packed.append("")
        packed[-1] = lines(packed[-1], entry)
    return packed


def page_turners(scene: Scene, turn: type[Record | Debrief], page: int, count: int) -> list[Button]:
    turns = ((page - 1, "earlier"), (page + 1, "later"))
    return [scene.button(turn(to), label) for to, label in turns if 0 <= to < count]


def _is_listed(event: Event) -> bool:
    kind = kind_of(event)
    return isinstance(kind, Announcement) and kind.told and kind.in_record


def record(scene: Scene, page: int | None = None) -> Screen:
    """Draw one page of the Record; by default the latest."""
    view, say = scene.view, scene.say
    shown = [at for at, e in enumerate(view.events) if _is_listed(e)]
    entries, quest = [], 0
    for at, following in zip_longest(shown, shown[1:]):
        event = view.events[at]
        if not PROPOSED.matches(event):
            told = narrate(view.events, at, view.setup.players, scene.names, say)
        elif following is None or not VOTED.matches(view.events[following]):
            told = say(
                "record-proposed", leader=scene.names[event.actor or 0], team=scene.names.of(event.seats)
            )
        else:
            continue  # the vote's own line names the Leader and the team
        entries.append(lines(say("record-quest", quest=event.quest) if event.quest != quest else None, told))
        quest = event.quest
    packed = pages(entries)
    page = len(packed) - 1 if page is None else min(page, len(packed) - 1)
    return screen(
        say("record-title", page=page + 1, pages=len(packed)),
        grid(scene),
        packed[page] or say("record-empty"),
        row(*page_turners(scene, Record, page, len(packed))),
    )
