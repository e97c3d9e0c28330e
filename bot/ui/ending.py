"""The last post: who won and why, and who everybody was."""

from bot.engine.dealing import SIDES
from bot.ui.controls import (
    Debrief,
    Record,
    Verb,
)
from bot.ui.notices import why_closed
from bot.ui.pictures.reveal import revealed
from bot.ui.scene import Scene
from bot.ui.screen import BLUE, RED, Divider, Screen, latest_that_fit, lines, row, screen
from bot.ui.spelling import as_text
from bot.ui.status import quest_track


def ending(scene: Scene) -> Screen:
    say, names, reveal, outcome = scene.say, scene.names, scene.reveal, scene.view.outcome
    assert reveal
    if outcome:
        verdict = lines(
            say(f"ending-{outcome.reason}"),
            say("ending-winners", count=len(outcome.winners), seats=names.of(outcome.winners)),
            say("ending-partial", seats=names.of(outcome.partial)) if outcome.partial else None,
        )
    else:
        verdict = lines(say("ending-closed"), why_closed(scene.table, say))
    waiting = [as_text(guest.name) or say("notice-somebody") for guest in scene.table.guests_of("next")]
    sides = [
        lines(
            say(f"side-{side}"),
            *(
                say("ending-seat", name=names.marked(seat), character=say.word(character))
                for seat, character in enumerate(reveal.characters)
                if reveal.sides[seat] == side
            ),
        )
        for side in SIDES
    ]
    track = quest_track(scene)
    asides = took_over(scene)
    if waiting:
        asides.append(say("ending-waiting", names=say.join(waiting)))
    return screen(
        verdict,
        revealed(scene),
        track,
        Divider(),
        *sides,
        latest_that_fit(asides, verdict, track, *sides),
        row(scene.button(Verb.REMATCH, style="primary"), scene.button(Debrief()), scene.button(Record())),
        accent={"good": BLUE, "evil": RED, None: None}[outcome.side if outcome else None],
    )


def took_over(scene: Scene) -> list[str]:
    """Name the first player of each seat that has changed hands."""
    table = scene.table
    began_in = {
        guest.seat: guest.name
        for guest in table.guests_of("sat")
        if guest.seat is not None and guest.user_id == table.seats[guest.seat].first_user_id
    }
    return [
        scene.say("ending-took-over", name=scene.names[seat], first=as_text(first))
        for seat, first in sorted(began_in.items())
    ]
