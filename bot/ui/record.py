"""The Record: every team and every vote by name, in pages."""

from itertools import zip_longest

from bot.engine.state import TABLE
from bot.ui.narration import UNTOLD, narrate
from bot.ui.pictures.grid import grid
from bot.ui.scene import Scene
from bot.ui.screen import MOST_TEXT, Button, Screen, control, length, lines, row, screen

_PAGE = MOST_TEXT - 400  # leaves room for the title
_UNLISTED = (*UNTOLD, "rode_out")


def pages(entries: list[str]) -> list[str]:
    packed = [""]
    for entry in entries:
        if length(packed[-1]) + length(entry) >= _PAGE:
            packed.append("")
        packed[-1] = lines(packed[-1], entry)
    return packed


def page_turners(scene: Scene, verb: str, page: int, count: int) -> list[Button]:
    turns = ((page - 1, "button-earlier"), (page + 1, "button-later"))
    return [Button(scene.say(key), control(verb, scene.table_id, to)) for to, key in turns if 0 <= to < count]


def record(scene: Scene, page: int | None = None) -> Screen:
    """Without a page, the latest."""
    view, say = scene.view, scene.say
    shown = [at for at, e in enumerate(view.events) if e.audience == TABLE and e.kind not in _UNLISTED]
    entries, quest = [], 0
    for at, following in zip_longest(shown, shown[1:]):
        event = view.events[at]
        if event.kind != "proposed":
            told = narrate(view.events, at, view.setup.players, scene.names, say)
        elif following is None or view.events[following].kind != "voted":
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
        row(*page_turners(scene, "record", page, len(packed))),
    )
