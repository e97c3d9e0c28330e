"""How suspicion moved. Each player has a strip, because ten lines in one chart cannot be read on a phone."""

from msgspec import Struct

from bot.ui.pictures.canvas import BLUE, MIST, RED, SLATE, WHITE, WIDTH, Canvas
from bot.ui.scene import Scene
from bot.ui.screen import Picture

_LEFT, _RIGHT, _HEAD, _ROW = 190, 84, 110, 72


class Moment(Struct, frozen=True):
    """The deal, or the end of a proposal: of its vote, or of its quest if it rode."""

    quest: int  # 0 is the deal
    suspicion: tuple[float, ...]  # each seat's chance of being Evil


class Chart(Struct, frozen=True):
    title: str
    names: tuple[str, ...]
    sides: tuple[str, ...]  # in words
    evil: tuple[int, ...]
    quests: tuple[int, ...]  # for each moment; 0 is the deal
    suspicion: tuple[tuple[float, ...], ...]  # by moment and seat

    def png(self) -> bytes:
        canvas = Canvas(_HEAD + _ROW * len(self.names) + 10)
        canvas.text(self.title, WIDTH / 2, 32, 30, room=WIDTH - 20)
        span = WIDTH - _LEFT - _RIGHT
        step = span / len(self.quests)
        for quest in set(self.quests) - {0}:
            middle = self.quests.index(quest) + self.quests.count(quest) / 2
            canvas.text(str(quest), _LEFT + step * middle, _HEAD - 22, 26, MIST)
        for seat, name in enumerate(self.names):
            y = _HEAD + _ROW * (seat + 0.5)
            colour = RED if seat in self.evil else BLUE
            canvas.text_from(name, 10, y - 14, 28, room=_LEFT - 20)
            canvas.text_from(self.sides[seat], 10, y + 15, 24, MIST, room=_LEFT - 20)
            floor, height = int(y + _ROW / 2 - 4), _ROW - 8
            for at, moment in enumerate(self.suspicion):
                gap = 5 if at == 0 or self.quests[at] != self.quests[at - 1] else 0
                left, right = int(_LEFT + step * at) + gap, int(_LEFT + step * (at + 1))
                canvas.box(left, floor - height, right, floor, SLATE)
                canvas.box(left, floor - round(height * moment[seat]), right, floor, colour)
            canvas.text(f"{self.suspicion[-1][seat]:.0%}", WIDTH - _RIGHT / 2, y, 28, WHITE)
        return canvas.png()


def chart(scene: Scene, moments: tuple[Moment, ...]) -> Picture:
    reveal, say = scene.reveal, scene.say
    assert reveal
    seats = range(scene.view.setup.players)
    drawing = Chart(
        title=say("picture-suspicion"),
        names=tuple(map(scene.names.drawable, seats)),
        sides=tuple(map(say.word, reveal.sides)),
        evil=tuple(seat for seat in seats if reveal.sides[seat] == "evil"),
        quests=tuple(moment.quest for moment in moments),
        suspicion=tuple(moment.suspicion for moment in moments),
    )
    at_the_end = ", ".join(f"{scene.names.label(s)} {drawing.suspicion[-1][s]:.0%}" for s in seats)
    return Picture("suspicion.png", say("picture-chart", ends=at_the_end), drawing)
