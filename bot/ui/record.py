"""The Record: every team and every vote by name, in pages."""

from itertools import groupby

from bot.engine.state import TABLE
from bot.ui.narration import narrate_all
from bot.ui.scene import Scene
from bot.ui.screen import MOST_TEXT, Button, Screen, control, length, lines, row, screen

_PAGE = MOST_TEXT - 400  # leaves room for the title
# The vote's own line names the Leader and the team.
_REPEATED = ("proposed", "rode_out")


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
    shown = [at for at, e in enumerate(view.events) if e.audience == TABLE and e.kind not in _REPEATED]
    entries = []
    for quest, span in groupby(shown, key=lambda at: view.events[at].quest):
        if told := narrate_all(view.events, span, view.setup.players, scene.names, say):
            entries += [lines(say("record-quest", quest=quest), told[0]), *told[1:]]
    if next((e.kind for e in reversed(view.events) if e.kind in ("proposed", "voted")), None) == "proposed":
        entries.append(say("record-unvoted", leader=scene.names[view.leader], team=scene.names.of(view.team)))
    packed = pages(entries)
    page = len(packed) - 1 if page is None else min(page, len(packed) - 1)
    return screen(
        say("record-title", page=page + 1, pages=len(packed)),
        packed[page] or say("record-empty"),
        row(*page_turners(scene, "record", page, len(packed))),
    )
