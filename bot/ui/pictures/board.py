"""The board: the quest track, the seats round the table, the rejections and every token."""

import math

from msgspec import Struct

from bot.engine.rules.proposals import PROPOSALS
from bot.engine.state import Token
from bot.ui.pictures.canvas import GOLD, MIST, NIGHT, RED, SLATE, STONE, VIOLET, WHITE, WIDTH, WOOD, Canvas
from bot.ui.scene import Scene
from bot.ui.screen import Picture

_PLATE = (208, 54)
_BADGE = 36


class Board(Struct, frozen=True):
    names: tuple[str, ...]
    computers: tuple[int, ...]
    leader: int
    team: tuple[int, ...]
    quest: int
    team_sizes: tuple[int, ...]
    fails_needed: tuple[int, ...]
    results: tuple[str, ...]
    rejections: int
    tokens: tuple[Token, ...]
    legend: dict[str, str]  # each token's name; a badge shows its place in this list
    two_fails: str
    rejected: str

    def png(self) -> bytes:
        row = 104 if any(token.seat is not None for token in self.tokens) else 84
        on_quests = max(sum(token.quest == quest for token in self.tokens) for quest in range(1, 6))
        top = 190 + _BADGE * math.ceil(on_quests / 3)
        places = self._places(top, row)
        bottom = max(y for _, y in places) + row - 30
        canvas = Canvas(bottom + 44 * math.ceil(len(self.legend) / 2) + 10)
        self._draw_track(canvas)
        middle = (top + bottom - row + 30) / 2 + 14 * (len(self.names) % 2)
        canvas.shape("disc", WIDTH / 2, middle, 470, int(bottom - top - row + 74), WOOD)
        self._draw_rejections(canvas, middle)
        for seat, (x, y) in enumerate(places):
            self._draw_seat(canvas, seat, x, y)
        for at, name in enumerate(self.legend.values()):
            x, y = 36 + at % 2 * WIDTH / 2, bottom + 22 + at // 2 * 44
            self._badge(canvas, at, x, y)
            canvas.text_from(name, x + 26, y, 26, room=WIDTH // 2 - 70)
        return canvas.png()

    def _places(self, top: float, row: int) -> list[tuple[float, float]]:
        """Give each seat's place, clockwise from the top."""
        per_side = (len(self.names) - 1) // 2
        heights = [top + row * (at + 1) for at in range(per_side)]
        edge = _PLATE[0] / 2 + 10
        foot = [(WIDTH / 2, top + row * (per_side + 1))] if len(self.names) % 2 == 0 else []
        return [
            (WIDTH / 2, top),
            *((WIDTH - edge, y) for y in heights),
            *foot,
            *((edge, y) for y in heights[::-1]),
        ]

    def _draw_track(self, canvas: Canvas) -> None:
        for at, size in enumerate(self.team_sizes):
            x = WIDTH / 2 + (at - 2) * 134
            if at < len(self.results):
                canvas.result(self.results[at], x, 60, 88)
            else:
                canvas.shape("disc", x, 60, 96, 96, GOLD if at + 1 == self.quest else NIGHT)
                canvas.shape("disc", x, 60, 84, 84, SLATE)
                canvas.text(str(size), x, 58, 50)
            if self.fails_needed[at] > 1:
                canvas.text(self.two_fails, x, 122, 24, MIST)
            on_quest = [token for token in self.tokens if token.quest == at + 1]
            for line in range(0, len(on_quest), 3):
                self._badges(canvas, on_quest[line : line + 3], x, 156 + line // 3 * _BADGE)

    def _draw_rejections(self, canvas: Canvas, y: float) -> None:
        canvas.text(self.rejected, WIDTH / 2, y - 24, 26, MIST, room=260)
        for at in range(PROPOSALS):
            x = WIDTH / 2 + (at - 2) * 50
            canvas.shape("disc", x, y + 20, 42, 42, RED if at < self.rejections or at == 4 else STONE)
            if at < self.rejections:
                canvas.shape("cross", x, y + 20, 20, 20, WHITE)
            else:
                canvas.shape("disc", x, y + 20, 34, 34, NIGHT)
                canvas.text(str(at + 1), x, y + 19, 24, MIST)
        self._badges(
            canvas, [t for t in self.tokens if t.seat is None and t.quest is None], WIDTH / 2, y + 66
        )

    def _draw_seat(self, canvas: Canvas, seat: int, x: float, y: float) -> None:
        width, height = _PLATE
        riding = seat in self.team
        # Light with dark letters against dark with light ones, so that it does not rest on colour.
        ink = NIGHT if riding else WHITE
        canvas.shape("plate", x, y, width, height, GOLD if riding else STONE)
        robot = seat in self.computers
        if robot:
            canvas.shape("plate", x - 84, y, 24, 20, ink)
            for eye in (-89, -79):
                canvas.shape("disc", x + eye, y - 1, 6, 6, GOLD if riding else STONE)
        canvas.text(
            self.names[seat], x + 15 * robot, y - 1, 30 - 3 * robot, ink, room=width - 14 - 30 * robot
        )
        if seat == self.leader:
            canvas.shape("crown", x - width / 2 + 30, y - height / 2 - 13, 44, 30, GOLD)
        self._badges(canvas, [token for token in self.tokens if token.seat == seat], x, y + height / 2 + 14)

    def _badges(self, canvas: Canvas, tokens: list[Token], x: float, y: float) -> None:
        step = min(_BADGE + 2, (_PLATE[0] - 10) / max(len(tokens), 1))
        for at, token in enumerate(tokens):
            self._badge(
                canvas, list(self.legend).index(token.kind), x + step * (at - (len(tokens) - 1) / 2), y
            )

    def _badge(self, canvas: Canvas, number: int, x: float, y: float) -> None:
        canvas.shape("disc", x, y, _BADGE, _BADGE, VIOLET)
        canvas.text(chr(ord("A") + number), x, y - 1, 24)


def board(scene: Scene) -> Picture:
    view, say, seats = scene.view, scene.say, range(scene.view.setup.players)
    drawing = Board(
        names=tuple(map(scene.names.drawable, seats)),
        computers=tuple(filter(scene.names.is_computer, seats)),
        leader=view.leader,
        team=view.team,
        quest=view.quest,
        team_sizes=view.team_sizes,
        fails_needed=view.fails_needed,
        results=view.results,
        rejections=view.rejections,
        tokens=view.tokens,
        legend={token.kind: say.word(token.kind) for token in view.tokens},
        two_fails=say("picture-two-fails"),
        rejected=say("picture-rejected"),
    )
    alt = say(
        "picture-board",
        quest=view.quest,
        leader=scene.names.label(view.leader),
        successes=view.results.count("success"),
        fails=view.results.count("fail"),
        rejections=view.rejections,
    )
    return Picture("board.png", alt, drawing)
