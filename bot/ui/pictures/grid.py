"""The Record as a grid. Proposals run down it, because a phone is tall."""

from msgspec import Struct

from bot.engine.history import Round, rounds
from bot.ui.pictures.canvas import BLUE, GOLD, MIST, NIGHT, RED, SLATE, WHITE, WIDTH, Canvas, text_width
from bot.ui.scene import Scene
from bot.ui.screen import Picture

_LEFT, _RIGHT, _NAME, _ROW, _GAP = 66, 62, 134, 46, 12


class Grid(Struct, frozen=True):
    names: tuple[str, ...]
    rounds: tuple[Round, ...]
    evil: tuple[int, ...] | None  # None while that is secret
    legend: tuple[str, ...]

    def png(self) -> bytes:
        head = min(_NAME, max(text_width(name, 28) for name in self.names)) + 46
        bottom = head + _ROW * len(self.rounds) + _GAP * self.rounds[-1].quest
        canvas = Canvas(bottom + (140 if self.evil else 96))
        column = (WIDTH - _LEFT - _RIGHT) // len(self.names)
        centres = [_LEFT + column * (seat + 0.5) for seat in range(len(self.names))]
        for seat, x in enumerate(centres):
            if self.evil is not None:
                canvas.shape(
                    "plate", x, head / 2 + 4, column - 4, head - 8, RED if seat in self.evil else BLUE
                )
                if seat in self.evil:
                    canvas.shape("disc", x, 22, 16, 16, NIGHT)
            canvas.text_upward(self.names[seat], x, head - 8, 28, room=_NAME)
        for at, played in enumerate(self.rounds):
            y = head + _ROW * (at + 0.5) + _GAP * played.quest
            canvas.text(f"{played.quest}.{played.number}", _LEFT / 2, y, 26, MIST)
            for seat, x in enumerate(centres):
                self._draw_cell(canvas, played, seat, x, y, column - 4)
            if played.result:
                canvas.result(played.result, WIDTH - _RIGHT / 2, y, 42)
        self._draw_legend(canvas, bottom + 30)
        return canvas.png()

    def _draw_cell(self, canvas: Canvas, played: Round, seat: int, x: float, y: float, width: int) -> None:
        riding = seat in played.team
        canvas.shape("plate", x, y, width, _ROW - 4, GOLD if riding else SLATE)
        leads = seat == played.leader
        if leads:
            canvas.shape("crown", x - 13, y, 22, 18, NIGHT if riding else GOLD)
        if played.ayes is not None:
            aye = seat in played.ayes
            ink = NIGHT if riding else WHITE if aye else MIST
            canvas.shape(
                "tick" if aye else "cross", x + 13 * leads, y, 24 if aye else 18, 24 if aye else 18, ink
            )

    def _draw_legend(self, canvas: Canvas, y: float) -> None:
        marks = [
            ("plate", GOLD),
            ("crown", GOLD),
            ("tick", WHITE),
            ("cross", MIST),
            ("plate", BLUE),
            ("plate", RED),
        ]
        for at, (words, (shape, colour)) in enumerate(zip(self.legend, marks, strict=False)):
            x, line = 90 + at % 2 * 310, y + at // 2 * 42
            canvas.shape(shape, x, line, 26, 24, colour)
            if colour == RED:
                canvas.shape("disc", x, line, 12, 12, NIGHT)
            canvas.text_from(words, x + 24, line, 26, MIST, room=260)


def grid(scene: Scene, *, by_side: bool = False) -> Picture | None:
    played, say = rounds(scene.view.events), scene.say
    if not played:
        return None
    seats = range(scene.view.setup.players)
    evil = tuple(s for s in seats if scene.reveal.sides[s] == "evil") if by_side and scene.reveal else None
    legend = (
        say("picture-team"),
        say("picture-leader"),
        *map(say.word, ("approve", "reject", "good", "evil")),
    )
    drawing = Grid(tuple(map(scene.names.drawable, seats)), played, evil, legend[: 6 if evil else 4])
    return Picture("record.png", say("picture-record"), drawing)
