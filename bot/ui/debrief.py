"""After the ending: what really happened."""

from itertools import groupby

from bot.engine import Event
from bot.engine.view import Reveal
from bot.ui.ending import took_over
from bot.ui.narration import UNTOLD, narrate
from bot.ui.pictures.chart import chart
from bot.ui.pictures.grid import grid
from bot.ui.record import page_turners, pages
from bot.ui.scene import Scene
from bot.ui.screen import Screen, lines, row, screen


def debrief(scene: Scene, page: int) -> Screen:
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
        *((chart(scene), say("debrief-suspicion")) if page == 0 else ()),
        row(
            *page_turners(scene, "debrief", page, len(packed)),
            scene.button("record"),
            scene.button("export") if scene.view.outcome else None,
        ),
    )


def _cards(scene: Scene, reveal: Reveal) -> list[str]:
    say, names = scene.say, scene.names
    played = (event for event in reveal.events if event.kind == "played")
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
        if claim.kind == "claimed":
            values = {"actor": scene.names[claim.actor or 0], "seats": scene.names.of(claim.seats)}
            verdict = _verdict(claim, at, reveal)
            told.append(
                scene.say("debrief-claim", **values, words=scene.say.words(claim.words), verdict=verdict)
            )
    return told


def _verdict(claim: Event, at: int, reveal: Reveal) -> str:
    """A false claim is a lie if its speaker had been told otherwise, and a mistake if not."""
    (subject,) = claim.seats
    changes = sum(e.kind == "changed_side" and e.audience == subject for e in reveal.events[at:])
    if (claim.words == (reveal.sides[subject],)) == (changes % 2 == 0):
        return "true"
    knew = [e for e in reveal.events[:at] if e.audience == claim.actor and e.fact and subject in e.seats]
    told_sides = [side for e in knew if (side := e.fact.removeprefix("showed_")) in ("good", "evil")]
    if told_sides:
        return "mistake" if claim.words == (told_sides[-1],) else "lie"
    return "lie" if reveal.sides[claim.actor or 0] == "evil" else "mistake"


def _knowledge(scene: Scene, reveal: Reveal) -> list[str]:
    say, names, events = scene.say, scene.names, reveal.events
    told = []
    for seat, character in enumerate(reveal.characters):
        own = [at for at, e in enumerate(events) if e.audience == seat and e.kind not in (*UNTOLD, "played")]
        knew = [f"> {narrate(events, at, len(reveal.characters), names, say)}" for at in own]
        heading = say("debrief-seat", name=names[seat], character=say.word(character))
        told += [lines(heading, *knew[:1] or [f"> {say('role-knows-nothing')}"]), *knew[1:]]
    return told
