"""An evening: its games, its players and its honours."""

from msgspec import Struct

from bot.ui.pictures.canvas import (
    COLOURS,
    DUSK,
    GOLD,
    GREEN,
    MIST,
    NIGHT,
    ROSE,
    WIDTH,
    Canvas,
    Drawing,
    blend,
)
from bot.ui.pictures.icons import emblem
from bot.ui.pictures.portraits import Portrait
from bot.ui.screen import Avatars

_BANNER, _HEADING, _ROW, _MARGIN, _TEXT = 132, 56, 76, 12, 92
_RIGHT, _HALF = WIDTH - _MARGIN, (WIDTH - 3 * _MARGIN) // 2


class Entry(Struct, frozen=True):
    """A game or an honour."""

    icon: str | None  # None for the emblem of its side
    side: str | None
    title: str
    detail: str


class Score(Struct, frozen=True):
    portrait: Portrait
    wins: str
    change: str
    gained: bool


class Recap(Drawing, frozen=True):
    title: str
    subtitle: str
    headings: tuple[str, str, str]
    games: tuple[Entry, ...]
    scores: tuple[Score, ...]
    honours: tuple[Entry, ...]

    def draw(self, avatars: Avatars) -> Canvas:
        parts: tuple[tuple[Entry | Score, ...], ...] = (self.games, self.scores, self.honours)
        rows = (len(self.games), (len(self.scores) + 1) // 2, len(self.honours))
        canvas = Canvas(_BANNER + sum(_HEADING + _ROW * count for count in rows if count) + 8)
        canvas.box(0, 0, WIDTH, _BANNER, DUSK)
        canvas.box(0, _BANNER - 3, WIDTH, _BANNER, GOLD)
        canvas.badge("moon", 68, _BANNER / 2, 88, GOLD, NIGHT)
        canvas.text(self.title, 132, 46, 52, align="left", room=_RIGHT - 132, bold=True)
        canvas.text(self.subtitle, 132, 96, 28, MIST, align="left", room=_RIGHT - 132)
        top = _BANNER
        for heading, part, count in zip(self.headings, parts, rows, strict=True):
            if count:
                canvas.text(heading, _MARGIN + 6, top + 32, 30, GOLD, align="left", bold=True)
                top += _HEADING
            for at, each in enumerate(part):
                if isinstance(each, Entry):
                    _draw_entry(canvas, each, top + _ROW * at)
                else:
                    left = _MARGIN + at // count * (_HALF + _MARGIN)
                    _draw_score(canvas, avatars, each, left, top + _ROW * (at % count))
            top += _ROW * count
        return canvas


def _draw_entry(canvas: Canvas, entry: Entry, top: int) -> None:
    y, room = top + _ROW / 2 - 3, _RIGHT - _TEXT - 12
    colour = GOLD if entry.icon else COLOURS[entry.side]
    canvas.plate(_MARGIN, top, _RIGHT, top + _ROW - 6, blend(DUSK, colour, 0.16), 14)
    if entry.icon:
        canvas.badge(entry.icon, 50, y, 52, colour, NIGHT)
    else:
        canvas.badge(emblem(entry.side, entry.side) if entry.side else "star", 50, y, 52, colour)
    canvas.text(entry.title, _TEXT, y - 15, 29, align="left", room=room)
    canvas.text(entry.detail, _TEXT, y + 17, 25, MIST, align="left", room=room)


def _draw_score(canvas: Canvas, avatars: Avatars, score: Score, left: int, top: int) -> None:
    y, right = top + _ROW / 2 - 3, left + _HALF
    canvas.plate(left, top, right, top + _ROW - 6, DUSK, 14)
    score.portrait.draw(canvas, avatars, left + 38, y, 52)
    canvas.text(score.portrait.name, left + 76, y - 15, 29, align="left", room=_HALF - 164)
    canvas.text(score.wins, left + 76, y + 17, 25, MIST, align="left", room=_HALF - 164)
    canvas.text(score.change, right - 12, y, 29, GREEN if score.gained else ROSE, align="right", bold=True)
