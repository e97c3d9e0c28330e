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

_BANNER, _HEADING, _TWO_LINES, _ONE_LINE, _MARGIN, _TEXT = 132, 56, 76, 58, 12, 92
_RIGHT = WIDTH - _MARGIN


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
        entries = _TWO_LINES * (len(self.games) + len(self.honours))
        canvas = Canvas(
            _BANNER + _HEADING * (2 + bool(self.honours)) + entries + _ONE_LINE * len(self.scores) + 8
        )
        canvas.box(0, 0, WIDTH, _BANNER, DUSK)
        canvas.box(0, _BANNER - 3, WIDTH, _BANNER, GOLD)
        canvas.badge("moon", 68, _BANNER / 2, 88, GOLD, NIGHT)
        canvas.text(self.title, 132, 46, 52, align="left", room=_RIGHT - 132, bold=True)
        canvas.text(self.subtitle, 132, 96, 28, MIST, align="left", room=_RIGHT - 132)
        top = _BANNER
        parts: tuple[tuple[Entry | Score, ...], ...] = (self.games, self.scores, self.honours)
        for heading, rows in zip(self.headings, parts, strict=True):
            if rows:
                canvas.text(heading, _MARGIN + 6, top + 32, 30, GOLD, align="left", bold=True)
                top += _HEADING
            for each in rows:
                top += (
                    _draw_entry(canvas, each, top)
                    if isinstance(each, Entry)
                    else _draw_score(canvas, avatars, each, top)
                )
        return canvas


def _draw_entry(canvas: Canvas, entry: Entry, top: int) -> int:
    y, room = top + _TWO_LINES / 2 - 3, _RIGHT - _TEXT - 12
    colour = GOLD if entry.icon else COLOURS[entry.side]
    canvas.plate(_MARGIN, top, _RIGHT, top + _TWO_LINES - 6, blend(DUSK, colour, 0.16), 14)
    if entry.icon:
        canvas.badge(entry.icon, 50, y, 52, colour, NIGHT)
    else:
        canvas.badge(emblem(entry.side, entry.side) if entry.side else "star", 50, y, 52, colour)
    canvas.text(entry.title, _TEXT, y - 15, 29, align="left", room=room)
    canvas.text(entry.detail, _TEXT, y + 17, 25, MIST, align="left", room=room)
    return _TWO_LINES


def _draw_score(canvas: Canvas, avatars: Avatars, score: Score, top: int) -> int:
    y = top + _ONE_LINE / 2 - 3
    canvas.plate(_MARGIN, top, _RIGHT, top + _ONE_LINE - 6, DUSK, 14)
    score.portrait.draw(canvas, avatars, 50, y, 44)
    canvas.text(score.portrait.name, _TEXT, y, 29, align="left", room=260)
    canvas.text(score.wins, _RIGHT - 116, y, 26, MIST, align="right", room=220)
    canvas.text(score.change, _RIGHT - 16, y, 29, GREEN if score.gained else ROSE, align="right", bold=True)
    return _ONE_LINE
