"""Long texts in pages that each have a title."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.ui.screen import length, lines


class Entry(NamedTuple):
    heading: str  # shown once for a run of entries, and again on a new page
    text: str
    quest: int = 0


def pages(entries: Iterable[Entry], room: int) -> list[list[Entry]]:
    """Pack entries into at least one page, of which each text has at most `room` units."""
    packed: list[list[Entry]] = [[]]
    used = 0
    for entry in entries:
        whole = length(lines(entry.heading, entry.text)) + 1
        used += length(entry.text) + 1 if packed[-1] and packed[-1][-1].heading == entry.heading else whole
        if packed[-1] and used > room:
            packed.append([])
            used = whole
        packed[-1].append(entry)
    return packed


def page_text(page: list[Entry]) -> str:
    above = ["", *(entry.heading for entry in page)]
    return lines(
        *(
            lines(e.heading if e.heading != last else None, e.text)
            for e, last in zip(page, above, strict=False)
        )
    )
