"""The Record: every team and every vote by name, in pages."""

from collections.abc import Iterator
from itertools import zip_longest

from bot.engine.kinds import Announcement
from bot.engine.registry import kind_of
from bot.engine.rules.proposals import PROPOSED, VOTED
from bot.engine.state import Event
from bot.engine.talk import unheard
from bot.ui.pages import Entry, page_text, pages
from bot.ui.past.controls import Debrief, Record
from bot.ui.pictures.grid import grid
from bot.ui.play.ending import changed_hands, result_line
from bot.ui.play.narration import narrate
from bot.ui.scene import Scene
from bot.ui.screen import MOST_TEXT, Screen, button, latest_that_fit, length, lines, row, screen
from bot.ui.seats.holders import Holders

_TITLE, _NOTES = 100, 1000  # the room for them on a page


def record(scene: Scene, page: int | None = None) -> Screen:
    """Draw one page of the Record; by default the latest."""
    say = scene.say
    result, notes = result_line(scene), latest_that_fit(changed_hands(scene), most=_NOTES)
    packed = pages(_entries(scene), MOST_TEXT - _TITLE - length(result) - length(notes))
    page = len(packed) - 1 if page is None else min(page, len(packed) - 1)

    def quests(number: int) -> str:
        first, last = packed[number][0].quest, packed[number][-1].quest
        return say("record-quests", first=first, last=last, count=last - first + 1)

    turns = (
        button(say, scene.table.id, Record(to), label, title=quests(to))
        for to, label in ((page - 1, "page-before"), (page + 1, "page-after"))
        if 0 <= to < len(packed)
    )
    return screen(
        lines(say("record-part", quests=quests(page)) if len(packed) > 1 else say("record-title"), result),
        grid(scene),
        notes,
        page_text(packed[page]) or say("record-empty"),
        row(*turns, scene.button(Debrief()) if scene.reveal else None),
    )


def _is_listed(event: Event) -> bool:
    kind = kind_of(event)
    return isinstance(kind, Announcement) and kind.told and kind.in_record


def _entries(scene: Scene) -> Iterator[Entry]:
    events, names, say = scene.view.events, scene.names, scene.say
    left_out = unheard(events)
    shown = [at for at, event in enumerate(events) if _is_listed(event) and at not in left_out]
    proposal_told = False
    for at, following in zip_longest(shown, shown[1:]):
        event = events[at]
        if not PROPOSED.matches(event):
            told = narrate(events, at, scene.view.setup.players, names, say)
            if VOTED.matches(event):
                outcome, *votes = told.split("\n")
                ayes, nays = len(event.seats), scene.view.setup.players - len(event.seats)
                short = say("record-outcome", outcome=say.word(event.words[0]), ayes=ayes, nays=nays)
                told = lines(
                    short if proposal_told else say("record-vote", vote=outcome), *(f"-# {v}" for v in votes)
                )
        elif proposal_told := following is None or not VOTED.matches(events[following]):
            holders = Holders(events, at, names)
            told = say("record-proposed", leader=holders.actor(), team=say.join(holders.seats(event.seats)))
        else:
            continue  # the vote's own line names the Leader and the team
        yield Entry(say("record-quest", quest=event.quest), told, event.quest)
