"""How suspicion moved. Each player has a strip, because ten lines in one chart cannot be read on a phone."""

from msgspec import Struct

from bot.engine.history import sides_at
from bot.ui.pictures.canvas import COLOURS, DUSK, MIST, SLATE, WHITE, WIDTH, Canvas, Drawing, blend
from bot.ui.pictures.marks import alt_text, draw_result
from bot.ui.pictures.portraits import Portrait, portraits
from bot.ui.scene import Scene
from bot.ui.screen import Avatars, Picture

_NAME, _LEFT, _RIGHT, _HEAD, _ROW, _MARGIN = 74, 256, 88, 112, 72, 8


class Moment(Struct, frozen=True):
    """The deal, or the end of a proposal: of its vote, or of its quest if it rode."""

    quest: int  # 0 is the deal
    suspicion: tuple[float, ...]  # each seat's chance of being Evil
    like_target: tuple[float, ...] = ()  # and of being the dagger's target, for one who knew the Evil seats
    target: int | None = None  # who was
    events: int = 0  # how many a spectator had seen


class Chart(Drawing, frozen=True):
    title: str
    players: tuple[Portrait, ...]
    sides: tuple[str, ...]
    captions: tuple[str, ...]  # each seat's side in words
    results: tuple[str, ...]
    moments: tuple[Moment, ...]

    def draw(self, avatars: Avatars) -> Canvas:
        canvas = Canvas(_HEAD + _ROW * len(self.players) + _MARGIN)
        canvas.text(self.title, 14, 34, 34, align="left", room=WIDTH - 28, bold=True)
        quests = [moment.quest for moment in self.moments]
        # Each quest is as wide as any other, and its proposals share that. The deal takes half as much.
        width = (WIDTH - _LEFT - _RIGHT) / (max(quests) + 0.5)
        bars = []
        for at, quest in enumerate(quests):
            start, room = (_LEFT + width * (quest - 0.5), width - 6) if quest else (_LEFT, width / 2 - 6)
            step, number = room / quests.count(quest), at - quests.index(quest)
            bars.append((start + step * number, start + step * (number + 1)))
        for quest in range(1, max(quests) + 1):
            x = _LEFT + width * quest - 3
            if quest > len(self.results):
                canvas.text(str(quest), x, _HEAD - 24, 26, MIST)
            else:
                canvas.text(str(quest), x - 18, _HEAD - 24, 26, MIST)
                draw_result(canvas, self.results[quest - 1], x + 9, _HEAD - 24, 32)
        for player in self.players:
            self._draw_strip(canvas, avatars, player, bars)
        return canvas

    def _draw_strip(
        self, canvas: Canvas, avatars: Avatars, player: Portrait, bars: list[tuple[float, float]]
    ) -> None:
        seat, top = player.seat, _HEAD + _ROW * player.seat
        y, floor, height, room = top + _ROW / 2 - 2, top + _ROW - 10, _ROW - 16, _LEFT - _NAME - 8
        colour = COLOURS[self.sides[seat]]
        canvas.plate(_MARGIN, top, WIDTH - _MARGIN, top + _ROW - 4, DUSK)
        player.draw(canvas, avatars, 39, y)
        canvas.text(player.name, _NAME, y - 14, 28, align="left", room=room)
        canvas.text(
            self.captions[seat], _NAME, y + 16, 24, blend(colour, WHITE, 0.45), align="left", room=room
        )
        for (left, right), moment in zip(bars, self.moments, strict=True):
            canvas.box(left, floor - height, right, floor, SLATE)
            canvas.box(left, floor - height * moment.suspicion[seat], right, floor, colour)
        canvas.text(f"{self.moments[-1].suspicion[seat]:.0%}", WIDTH - 18, y, 28, align="right", bold=True)


def chart(scene: Scene, moments: tuple[Moment, ...]) -> Picture:
    reveal, say = scene.reveal, scene.say
    assert reveal
    both = zip(sides_at(reveal.sides, reveal.events, 0), reveal.sides, strict=True)
    captions = tuple(" › ".join(map(say.word, dict.fromkeys(sides))) for sides in both)
    title = say("picture-suspicion")
    drawing = Chart(
        title, portraits(scene, in_turn=True), reveal.sides, captions, scene.view.results, moments
    )
    ends = ", ".join(
        f"{' › '.join(scene.names.players(s))} {chance:.0%}" for s, chance in enumerate(moments[-1].suspicion)
    )
    return Picture("suspicion.jpg", alt_text([say("picture-chart", ends=ends)]), drawing)
