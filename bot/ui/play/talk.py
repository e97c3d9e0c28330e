"""Say…: a private panel with a menu for each thing that a player can tell the table."""

from collections.abc import Iterable

from bot.engine import talk
from bot.ui.controls import control_id
from bot.ui.play.controls import Say
from bot.ui.scene import Scene
from bot.ui.screen import Menu, Option, Screen, screen


def panel(scene: Scene) -> Screen:
    """It offers the same to every character. A pick replaces it, so no menu keeps a selection."""
    view, names, say = scene.view, scene.names, scene.say
    assert view.seat is not None
    speaker, everybody = view.seat, range(view.setup.players)

    def menu(topic: str, options: list[Option], count: int = 1) -> Menu | None:
        if not (options and talk.is_timely(topic, view, speaker)):
            return None
        quest = talk.last_ridden(view.events, speaker) or 0
        placeholder = say(f"say-{topic}", count=count, quest=quest)
        return Menu(control_id(scene.table.id, Say(topic)), placeholder, tuple(options), count, count)

    def players(seats: Iterable[int]) -> list[Option]:
        return [Option(names.label(seat), str(seat)) for seat in seats]

    def words(topic: str) -> list[Option]:
        return [Option(say.word(word), word) for word in talk.words_for(topic, view)]

    return screen(
        say("say-title"),
        *(menu(side, players(seat for seat in everybody if seat != speaker)) for side in talk.SIDES),
        *(menu(topic, words(topic)) for topic in (talk.CHARACTER, talk.CARD)),
        menu(talk.TEAM, players(everybody), talk.team_size(view)),
        *(menu(topic, players(filter(names.is_knight, everybody))) for topic in talk.QUESTIONS),
    )
