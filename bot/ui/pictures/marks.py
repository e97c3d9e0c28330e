"""The marks that mean the same in every picture, the legend that names them, and alt text."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bot.engine.history import Round
from bot.engine.registry import CARDS
from bot.ui.pictures.canvas import (
    COLOURS,
    GOLD,
    GREEN,
    MIST,
    NIGHT,
    ROSE,
    WIDTH,
    Canvas,
    Colour,
    text_width,
)
from bot.ui.screen import length

TEAM, LEADER, FIFTH, AYE, NAY, FAIL = "shield", "crown", "gavel", "check", "xmark", "skull"
RESULTS = {"success": "trophy", "fail": FAIL}
_TURNED = "rotate"
_MOST_ALT = 1024
LINE = 31  # of a legend
_MARGIN, _ICON, _GAP, _TYPE = 14, 26, 18, 23


class Entry(NamedTuple):
    """One mark in a legend."""

    icon: str
    colour: Colour
    words: str
    badge: bool = False  # the icon is on a disc of that colour


def alt_text(sentences: list[str]) -> str:
    """Join as many as Discord allows."""
    while length(" ".join(sentences)) > _MOST_ALT:
        sentences = sentences[:-1]
    return " ".join(sentences)


def fails_in(played: Round) -> int:
    return sum(CARDS[card].counts_as == "fail" for card in played.cards)


def is_turned(played: Round, needed: Sequence[int]) -> bool:
    """Whether some rule gave the quest another result than its Fails would."""
    return bool(played.result) and (fails_in(played) >= needed[played.quest - 1]) != (played.result == "fail")


def draw_turned(canvas: Canvas, x: float, y: float) -> None:
    canvas.disc(x, y, 32, NIGHT)
    canvas.badge(_TURNED, x, y, 28, GOLD, NIGHT)


def turned_entry(words: str) -> Entry:
    return Entry(_TURNED, GOLD, words)


def draw_result(canvas: Canvas, result: str, x: float, y: float, size: int) -> None:
    canvas.badge(RESULTS[result], x, y, size, COLOURS[result])


def draw_part(canvas: Canvas, played: Round, seat: int, x: float, y: float, size: int, team: Colour) -> None:
    """Draw a seat's part in a proposal: whether it led, whether it was on the team, and its vote."""
    chosen = seat in played.team
    if chosen:
        canvas.icon(TEAM, x, y + 1, size, team)
    if played.ayes is not None:
        aye = seat in played.ayes
        ink = NIGHT if chosen else GREEN if aye else ROSE
        canvas.icon(AYE if aye else NAY, x, y, round(size * (0.58 if aye else 0.44)), ink)
    if seat == played.leader:
        if chosen or played.ayes is not None:
            draw_crown(canvas, x - size * 0.42, y - size * 0.32, 19)
        else:
            canvas.icon(LEADER, x, y, 26, GOLD)


def draw_crown(canvas: Canvas, x: float, y: float, size: int) -> None:
    """Draw it with an outline, so that it shows on anything."""
    canvas.icon(LEADER, x, y, size + 7, NIGHT)
    canvas.icon(LEADER, x, y, size, GOLD)


def legend_lines(entries: Iterable[Entry]) -> list[list[Entry]]:
    lines: list[list[Entry]] = []
    for entry in entries:
        if not lines or sum(map(_width, (*lines[-1], entry))) - _GAP > WIDTH - 2 * _MARGIN:
            lines.append([])
        lines[-1].append(entry)
    return lines


def draw_legend(canvas: Canvas, lines: list[list[Entry]], top: float) -> None:
    for number, line in enumerate(lines):
        x, y = _MARGIN, top + LINE * (number + 0.5)
        for entry in line:
            if entry.badge:
                canvas.badge(entry.icon, x + _ICON / 2, y, _ICON + 2, entry.colour)
            else:
                canvas.icon(entry.icon, x + _ICON / 2, y, 17 if entry.icon == NAY else 22, entry.colour)
            canvas.text(entry.words, x + _ICON + 5, y, _TYPE, MIST, align="left")
            x += _width(entry)


def _width(entry: Entry) -> int:
    return _ICON + 5 + text_width(entry.words, _TYPE) + _GAP
