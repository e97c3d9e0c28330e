"""A player's own character, as a card."""

from bot.ui.pictures.canvas import COLOURS, GOLD, MIST, NIGHT, WHITE, WIDTH, Canvas, Drawing, blend
from bot.ui.pictures.icons import emblem
from bot.ui.scene import Scene
from bot.ui.screen import Avatars, Picture

_HEIGHT, _EMBLEM, _TEXT = 280, 148, 286


class Card(Drawing, frozen=True):
    emblem: str
    side: str
    above: str
    name: str
    below: str

    def draw(self, avatars: Avatars) -> Canvas:
        canvas, colour, middle = Canvas(_HEIGHT), COLOURS[self.side], _HEIGHT / 2
        canvas.glow(_EMBLEM, middle, 620, _HEIGHT, blend(NIGHT, colour, 0.8))
        draw_medal(canvas, self.emblem, _EMBLEM, middle, 208, self.side)
        room = WIDTH - _TEXT - 28
        canvas.text(self.above, _TEXT, middle - 72, 30, MIST, align="left", room=room)
        canvas.text(self.name, _TEXT - 2, middle - 12, 76, align="left", room=room, bold=True)
        canvas.box(_TEXT, middle + 40, _TEXT + 72, middle + 44, GOLD)
        canvas.text(self.below, _TEXT, middle + 76, 32, blend(colour, WHITE, 0.6), align="left", room=room)
        return canvas


def draw_medal(canvas: Canvas, icon: str, x: float, y: float, size: int, side: str | None) -> None:
    canvas.disc(x, y, size, GOLD)
    canvas.disc(x, y, size - 8, NIGHT)
    canvas.disc(x, y, size - 18, blend(NIGHT, COLOURS[side], 0.62))
    canvas.icon(icon, x, y, size // 2, WHITE)


def character_card(scene: Scene) -> Picture:
    view, say = scene.view, scene.say
    assert view.character and view.side
    above, name, below = say("picture-you"), say.word(view.character), say("picture-side", side=view.side)
    drawing = Card(emblem(view.character, view.side), view.side, above, name, below)
    return Picture("role.jpg", f"{name}. {below}.", drawing)  # one file name for every character
