"""The last post: who won and why, and who everybody was."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.engine.dealing import SIDES
from bot.engine.kinds import Announcement
from bot.engine.presets import DEFAULT, PRESETS
from bot.engine.registry import kind_of
from bot.ui.league.leaderboard import signed
from bot.ui.lobby.controls import Lobby, StartSolo
from bot.ui.past.controls import Debrief, Past, Record
from bot.ui.people.names import some_of
from bot.ui.people.spelling import escape
from bot.ui.pictures.reveal import revealed
from bot.ui.play.narration import narrate_all
from bot.ui.play.status import quest_track
from bot.ui.scene import Scene
from bot.ui.screen import BLUE, RED, Button, Screen, latest_that_fit, lines, row, screen
from bot.ui.seats.guesses import scored
from bot.ui.seats.notices import why_closed


def ending(scene: Scene) -> Screen:
    say, names, reveal, outcome = scene.say, scene.names, scene.reveal, scene.view.outcome
    assert reveal
    if outcome:
        verdict = lines(
            say(f"ending-{outcome.reason}"),
            *turning_points(scene),
            say("ending-winners", count=len(outcome.winners), seats=_in_turn(scene, outcome.winners)),
            say("ending-partial", seats=names.of(outcome.partial)) if outcome.partial else None,
        )
    else:
        verdict = lines(say("ending-closed"), why_closed(scene.table, say))
    cast = [
        say("ending-seat", name=names.marked(seat), character=say.word(character))
        for seat, character in enumerate(reveal.characters)
    ]
    sides = [
        say(
            "ending-side",
            side=say(f"side-{side}"),
            seats=", ".join(told for told, own in zip(cast, reveal.sides, strict=True) if own == side),
        )
        for side in SIDES
    ]
    track = quest_track(scene)
    asides = [*changed_hands(scene), *scored(scene), *_rating_changes(scene)]
    if scene.table.voided:
        asides.append(say("record-void"))
    if scene.table.waiting and not scene.table.is_of_a_night:
        asides.append(say("ending-waiting", names=some_of(scene.table.waiting, say)))
    return screen(
        verdict,
        replace(revealed(scene), in_words=lines(track, *sides)),
        latest_that_fit(asides, verdict, track, *sides),
        row(_again(scene), scene.button(Past.COACH)),
        row(scene.button(Debrief()), scene.button(Record())),
        accent={"good": BLUE, "evil": RED, None: None}[outcome.side if outcome else None],
    )


def _in_turn(scene: Scene, seats: Sequence[int]) -> str:
    return scene.say.join(escape(" › ".join(scene.names.players(seat))) for seat in sorted(seats))


def _again(scene: Scene) -> Button:
    table = scene.table
    if table.solo is None:
        return scene.button(Lobby.REMATCH, "again" if table.is_of_a_night else "", "primary")
    preset = table.choice.preset if table.choice.preset in PRESETS else DEFAULT
    return scene.button(
        StartSolo(len(table.seats), preset, table.level, table.solo.wish), "play-again", "primary"
    )


def result_line(scene: Scene) -> str:
    """Say who won and how, for the top of a page. It is empty while the game runs."""
    say, outcome = scene.say, scene.view.outcome
    if outcome is None:
        return say("record-closed") if scene.reveal else ""
    result = say(
        "record-result", result=say(f"history-{outcome.reason}"), seats=_in_turn(scene, outcome.winners)
    )
    return lines(result, say("record-void") if scene.table.voided else None)


def _rating_changes(scene: Scene) -> list[str]:
    say, table = scene.say, scene.table
    told = [
        say(
            "ending-rating",
            name=escape(scene.names.players(seat)[0]),
            rating=str(after),
            change=signed(after - before),
        )
        for seat, (before, after) in sorted(
            enumerate(table.rating_changes), key=lambda each: each[1].before - each[1].after
        )
        if table.seats[seat].first_user_id is not None
    ]
    whole = (each.replace(" ", "\u00a0") for each in told)  # a phone then breaks lines between players
    return [say("ending-ratings", changes=", ".join(whole))] if told else []


def turning_points(scene: Scene) -> list[str]:
    """Tell the events without which the ending would not make sense."""
    view = scene.view
    kinds = enumerate(map(kind_of, view.events))
    span = (at for at, kind in kinds if isinstance(kind, Announcement) and kind.in_ending)
    return narrate_all(view.events, span, view.setup.players, scene.names, scene.say)


def changed_hands(scene: Scene) -> list[str]:
    """Say who played each seat that changed hands, and whose stats its result went to."""
    say, names, finished = scene.say, scene.names, scene.view.outcome is not None
    notes = []
    for number, seat in enumerate(scene.table.seats):
        by_computer = finished and seat.taken_over
        if len(players := names.players(number)) > 1 or by_computer:
            first, told = escape(players[0]), names.in_turn(number)
            if by_computer:
                told = say("name-then", one=told, other=say("seat-computer"))
            credit = "nobody" if seat.first_user_id is None else "first"
            counts = say(f"seat-counts-for-{credit}", first=first) if finished else ""
            notes.append(f"{say('seat-played-by', players=told)} {counts}".rstrip())
    return notes
