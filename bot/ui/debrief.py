"""After the ending: what really happened."""

from collections.abc import Iterator
from itertools import groupby

from bot.engine.clues import EvilAmong, ShowedSide
from bot.engine.kinds import CLAIMED
from bot.engine.registry import kind_of, rulebook
from bot.engine.rules.briefing import CHANGED_SIDE, MERLIN_SIGHT
from bot.engine.rules.quests import PLAYED
from bot.engine.state import Event, Setup
from bot.engine.view import Reveal
from bot.ui.controls import (
    Debrief,
    Record,
    Verb,
)
from bot.ui.ending import took_over
from bot.ui.narration import narrate
from bot.ui.pictures.chart import Moment, chart
from bot.ui.pictures.grid import grid
from bot.ui.record import page_turners, pages
from bot.ui.role import is_news
from bot.ui.scene import Scene
from bot.ui.screen import Screen, lines, row, screen


def debrief(scene: Scene, page: int, suspicion: tuple[Moment, ...]) -> Screen:
    """Draw one page. Only the first has pictures, and so needs `suspicion`."""
    say, reveal = scene.say, scene.reveal
    assert reveal
    story = [say("debrief-cards"), *(_cards(scene, reveal) or [say("debrief-none")])]
    story += took_over(scene)
    if claims := _claims(scene, reveal):
        story += [say("debrief-claims"), *claims]
    packed = pages(story) + pages([say("debrief-knowledge"), *_knowledge(scene, reveal)])
    page = min(page, len(packed) - 1)
    return screen(
        say("debrief-title", page=page + 1, pages=len(packed)),
        grid(scene, by_side=True) if page == 0 else None,
        packed[page],
        *((chart(scene, suspicion), say("debrief-suspicion")) if page == 0 else ()),
        row(
            *page_turners(scene, Debrief, page, len(packed)),
            scene.button(Record()),
            scene.button(Verb.EXPORT) if scene.view.outcome else None,
        ),
    )


def _cards(scene: Scene, reveal: Reveal) -> list[str]:
    say, names = scene.say, scene.names
    played = (event for event in reveal.events if PLAYED.matches(event))
    return [
        say(
            "debrief-quest",
            quest=quest,
            cards=", ".join(
                say("debrief-card", name=names[int(e.audience)], key=e.words[0], card=say.words(e.words))
                for e in events
            ),
        )
        for quest, events in groupby(played, key=lambda event: event.quest)
    ]


def _claims(scene: Scene, reveal: Reveal) -> list[str]:
    told = []
    for at, claim in enumerate(reveal.events):
        if CLAIMED.matches(claim):
            values = {"actor": scene.names[claim.actor or 0], "seats": scene.names.of(claim.seats)}
            verdict = _verdict(claim, at, reveal, scene.view.setup)
            told.append(
                scene.say("debrief-claim", **values, words=scene.say.words(claim.words), verdict=verdict)
            )
    return told


def _verdict(claim: Event, at: int, reveal: Reveal, setup: Setup) -> str:
    """Judge a claim. A false one is a lie if its speaker had been told otherwise, and a mistake if not."""
    (subject,), (claimed,), speaker = claim.seats, claim.words, claim.actor or 0
    changes_since = sum(CHANGED_SIDE.matches(e) and e.audience == subject for e in reveal.events[at:])
    same_side_then = changes_since % 2 == 0
    if (claimed == reveal.sides[subject]) == same_side_then:
        return "true"
    secrets = (event for event in reveal.events[:at] if event.audience == speaker and subject in event.seats)
    told = [side for event in secrets for side in _sides_told(event, reveal.characters[speaker], setup)]
    if told:
        return "mistake" if claimed == told[-1] else "lie"
    return "lie" if reveal.sides[speaker] == "evil" else "mistake"


def _sides_told(secret: Event, viewer: str, setup: Setup) -> Iterator[str]:
    """Give the side, if any, that a secret showed its seats to be on."""
    if MERLIN_SIGHT.matches(secret):
        yield "evil"  # even where it may take in somebody Good
    for clue in kind_of(secret).clues(secret, rulebook(setup), viewer):
        if isinstance(clue, ShowedSide):
            yield clue.side
        elif isinstance(clue, EvilAmong) and (clue.all_evil or clue.counts == (0,)):
            yield "evil" if clue.all_evil else "good"


def _knowledge(scene: Scene, reveal: Reveal) -> list[str]:
    say, names, events = scene.say, scene.names, reveal.events
    told = []
    for seat, character in enumerate(reveal.characters):
        own = [at for at, e in enumerate(events) if e.audience == seat and is_news(e) and kind_of(e).told]
        knew = [f"> {narrate(events, at, len(reveal.characters), names, say)}" for at in own]
        heading = say("debrief-seat", name=names[seat], character=say.word(character))
        first, *rest = knew or [f"> {say('role-knows-nothing')}"]
        told += [lines(heading, first), *rest]  # so that no page ends on a heading
    return told
