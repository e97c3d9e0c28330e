"""The form in which a show of hands is entered."""

from collections.abc import Sequence

from bot.ui.controls import Anywhere, control_id
from bot.ui.play.controls import Hands, HandsConfirmed
from bot.ui.scene import Scene
from bot.ui.screen import Form, Option, Picks, Screen, row, screen


def form(
    scene: Scene, control: Hands, team: Sequence[int], voters: Sequence[int], rejected: Sequence[int]
) -> Form:
    say, names = scene.say, scene.names
    options = tuple(Option(names.label(seat), str(seat), chosen=seat in rejected) for seat in voters)
    return Form(
        control_id(scene.table.id, control),
        say("button-correct" if control.corrects else "button-hands"),
        say("hands-text", team=names.of(team)),
        (Picks(say("hands-who"), say("hands-who.note"), options, any_number=True),),
    )


def last_question(scene: Scene, control: HandsConfirmed) -> Screen:
    rejected = scene.names.of(map(int, control.picks))
    buttons = scene.button(control, "confirm", "danger"), scene.button(Anywhere.CANCEL)
    return screen(scene.say("hands-ends", seats=rejected), row(*buttons))
