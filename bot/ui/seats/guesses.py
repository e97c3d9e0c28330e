"""A spectator's guess: the form for it, and its score in the ending."""

from bot.engine.dealing import lone_target
from bot.engine.history import sides_at
from bot.model.people import Guess
from bot.ui.controls import control_id
from bot.ui.people.names import person_text
from bot.ui.scene import Scene
from bot.ui.screen import Form, Option, Picks, Screen, lines, screen
from bot.ui.seats.controls import Seats

TARGET, EVIL = "target", "evil"  # the keys of the form's questions


def guess_form(scene: Scene) -> Form:
    say, setup = scene.say, scene.view.setup
    seats = tuple(Option(scene.names.label(seat), str(seat)) for seat in range(setup.players))
    count, target = setup.seats_for("evil"), lone_target(setup)
    questions = (
        [Picks(say("guess-target", character=say.word(target)), "", seats, key=TARGET)] if target else []
    )
    questions.append(Picks(say("guess-evil", count=count), "", seats, count, EVIL))
    return Form(
        control_id(scene.table.id, Seats.GUESS), say("guess-title"), say("guess-text"), tuple(questions)
    )


def sealed(scene: Scene, guess: Guess) -> Screen:
    say, target = scene.say, lone_target(scene.view.setup)
    own = None
    if target and guess.target is not None:
        own = say("guess-own", what=say.word(target), seats=scene.names[guess.target])
    evil = say("guess-own", what=say.word("evil"), seats=scene.names.of(guess.evil))
    return screen(lines(say("guess-sealed"), own, evil))


def scored(scene: Scene) -> list[str]:
    """Give a line for each guess, the best first; among equals, the earliest."""
    say, reveal, target = scene.say, scene.reveal, lone_target(scene.view.setup)
    assert reveal
    found = []
    for guest in scene.table.guests:
        if guess := guest.guess:
            later = (at for at, event in enumerate(reveal.events) if event.quest > guess.quest)
            sides = sides_at(reveal.sides, reveal.events, next(later, len(reveal.events)))
            right = sum(sides[seat] == "evil" for seat in guess.evil)
            hit = guess.target is not None and reveal.characters[guess.target] == target
            parts = [say("guess-hit" if hit else "guess-miss", character=say.word(target))] if target else []
            parts.append(say("guess-right", count=right, of=len(guess.evil)))
            name = person_text(guest.name, say)
            told = say("ending-guess", name=name, quest=guess.quest, score=" · ".join(parts))
            found.append((-right - hit, guess.quest, told))
    return [told for *_, told in sorted(found)]
