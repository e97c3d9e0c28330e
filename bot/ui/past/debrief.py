"""After the ending: what really happened."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bot.engine.registry import kind_of, rulebook
from bot.engine.rules.assassination import STRUCK
from bot.engine.rules.briefing import CHANGED_SIDE
from bot.engine.rules.quests import CARD, CARDS_SHOWN, PLAYED, RODE_OUT, SETTLED
from bot.engine.state import TABLE, Event
from bot.engine.talk import is_statement, standing
from bot.engine.view import Reveal
from bot.ui.league.leaderboard import void_button
from bot.ui.pages import Entry, page_text, pages
from bot.ui.past.coach import fact
from bot.ui.past.controls import Debrief, Past, PostDebrief, Record
from bot.ui.past.review import review
from bot.ui.pictures.chart import Moment, chart
from bot.ui.pictures.grid import grid
from bot.ui.play.ending import changed_hands, result_line, turning_points
from bot.ui.play.narration import narrate
from bot.ui.play.role import is_news
from bot.ui.play.statements import reported
from bot.ui.scene import Scene
from bot.ui.screen import MOST_TEXT, Button, Screen, button, length, lines, row, rows, screen
from bot.ui.seats.holders import Holders

_TITLE = 400  # the room on a page for that, the chart's caption, and who posted it


class _Page(NamedTuple):
    part: str  # names its texts
    number: int  # within the part, from 1
    text: str


class Aim(NamedTuple):
    """Why a computer's dagger struck where it did."""

    seat: int
    chance: float
    likeliest: bool
    event: int | None  # among the table's: the act that most gave the seat away


def debrief(
    scene: Scene,
    page: int,
    moments: tuple[Moment, ...],
    verdicts: Sequence[str],
    aim: Aim | None,
    *,
    may_post: bool,
    may_void: bool,
) -> Screen:
    """Draw one page. Only the first has pictures. Each statement has a verdict."""
    say, reveal = scene.say, scene.reveal
    assert reveal
    result = result_line(scene)
    notes = (Entry("", note) for note in changed_hands(scene))
    parts = {
        "quests": [
            *notes,
            *_quests(scene, reveal),
            *_changes_of_side(scene, reveal),
            *_last_acts(scene, reveal),
            *_aim(scene, aim),
        ],
        "claims": list(_claims(scene, reveal, verdicts)),
        "knowledge": list(_knowledge(scene, reveal)),
        "review": list(review(scene, reveal, moments)),
    }
    every = [
        _Page(part, number, page_text(entries))
        for part in parts
        if parts[part]
        for number, entries in enumerate(pages(parts[part], MOST_TEXT - _TITLE - length(result)), 1)
    ]
    page = min(page, len(every) - 1)
    shown = every[page]
    title = say(f"debrief-{shown.part}")
    return screen(
        lines(f"## {_numbered(scene, title, shown)}", result if page == 0 else None),
        grid(scene, by_side=True) if page == 0 else None,
        shown.text,
        *((chart(scene, moments), say("debrief-suspicion")) if page == 0 else ()),
        *rows(list(_turns(scene, every, page))),
        row(
            scene.button(Past.COACH),
            scene.button(Record()),
            scene.button(Past.EXPORT) if scene.view.outcome else None,
        ),
        row(
            scene.button(PostDebrief(page)) if may_post else None,
            void_button(scene.table, say) if may_void and scene.view.outcome else None,
        ),
    )


def _numbered(scene: Scene, title: str, page: _Page) -> str:
    return scene.say("debrief-continued", title=title, number=page.number) if page.number > 1 else title


def _turns(scene: Scene, every: Sequence[_Page], page: int) -> Iterator[Button]:
    """Offer the first page of each other part, and this part's pages on either side."""
    for to, other in enumerate(every):
        if abs(to - page) == 1 if other.part == every[page].part else other.number == 1:
            title = _numbered(scene, scene.say(f"debrief-{other.part}.short"), other)
            label = "page-before" if to < page else "page-after"
            yield button(scene.say, scene.table.id, Debrief(to), label, "primary", title=title)


def _told(scene: Scene, reveal: Reveal, at: int) -> str:
    return narrate(reveal.events, at, len(reveal.characters), scene.names, scene.say)


def _quests(scene: Scene, reveal: Reveal) -> Iterator[Entry]:
    """Tell who played each card, and whatever else befell the cards."""
    say, events = scene.say, reveal.events
    heading, starts = say("debrief-cards"), [at for at, e in enumerate(events) if RODE_OUT.matches(e)]
    if not starts:
        yield Entry(heading, say("debrief-none"))
    for start in starts:
        end = next((at for at in range(start, len(events)) if SETTLED.matches(events[at])), len(events))
        holders, players = Holders(events, start, scene.names), dict[str, list[str]]()
        for played in filter(PLAYED.matches, events[start:end]):
            players.setdefault(played.words[0], []).append(holders.answerer(int(played.audience), CARD.key))
        cards = (
            say("debrief-card", key=card, card=say.word(card), names=", ".join(players[card]))
            for card in rulebook(scene.view.setup).cards
            if card in players
        )
        besides = (f"> {_told(scene, reveal, at)}" for at in range(start + 1, end) if _befell(events[at]))
        result = events[end].words[0] if end < len(events) else "open"
        title = say("debrief-quest", quest=events[start].quest, result=result)
        yield Entry(heading, lines(title, *cards, *besides))


def _changes_of_side(scene: Scene, reveal: Reveal) -> Iterator[Entry]:
    say = scene.say
    for at, event in enumerate(reveal.events):
        if CHANGED_SIDE.matches(event):
            (name,) = Holders(reveal.events, at, scene.names).seats([int(event.audience)])
            told = say("debrief-changed", name=name, side=say.word(event.words[0]), quest=event.quest)
            yield Entry(say("debrief-changes"), told)


def _befell(event: Event) -> bool:
    return (
        event.audience == TABLE
        and kind_of(event).told
        and not (CARDS_SHOWN.matches(event) or is_statement(event))
    )


def _last_acts(scene: Scene, reveal: Reveal) -> Iterator[Entry]:
    say, heading = scene.say, scene.say("debrief-end")
    yield from (Entry(heading, told) for told in turning_points(scene))
    for at, event in enumerate(reveal.events):
        if STRUCK.matches(event):
            sought = rulebook(scene.view.setup).targets[event.words[0]].characters
            seats = dict.fromkeys(
                (*event.seats, *(s for s, c in enumerate(reveal.characters) if c in sought))
            )
            truth = (
                say("debrief-was", name=scene.names[seat], character=say.word(reveal.characters[seat]))
                for seat in seats
            )
            yield Entry(heading, lines(_told(scene, reveal, at), *truth))


def _aim(scene: Scene, aim: Aim | None) -> Iterator[Entry]:
    if aim:
        key = "debrief-aim" if aim.likeliest else "debrief-aim-other"
        why = scene.say(key, name=scene.names[aim.seat], share=f"{aim.chance:.0%}")
        yield Entry(
            scene.say("debrief-end"), " ".join(filter(None, (why, fact(scene, aim.event, [aim.seat]))))
        )


def _claims(scene: Scene, reveal: Reveal, verdicts: Sequence[str]) -> Iterator[Entry]:
    """The lies come first. What is neither true nor false, such as a question, is left to the Record."""
    say = scene.say
    judged = (each for each in zip(standing(reveal.events), verdicts, strict=True) if each[1] != "none")
    for at, verdict in sorted(judged, key=lambda each: each[1] != "lie"):
        told = say("debrief-said", statement=reported(reveal.events, at, scene.names, say), verdict=verdict)
        quest = reveal.events[at].quest
        yield Entry(
            say(f"debrief-{'lies' if verdict == 'lie' else 'other-claims'}"),
            f"{told} {say('debrief-in-quest', quest=quest)}",
        )


def _knowledge(scene: Scene, reveal: Reveal) -> Iterator[Entry]:
    say, events = scene.say, reveal.events
    for seat in sorted(range(len(reveal.sides)), key=lambda seat: reveal.sides[seat] == "evil"):
        heading = say(
            "debrief-seat",
            side=reveal.sides[seat],
            name=scene.names.in_turn(seat),
            character=say.word(reveal.characters[seat]),
        )
        own = [at for at, e in enumerate(events) if e.audience == seat and is_news(e) and kind_of(e).told]
        for told in [_told(scene, reveal, at) for at in own] or [say("debrief-told-nothing")]:
            yield Entry(heading, f"> {told}")
