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
        used += length(_after(packed[-1][-1] if packed[-1] else None, entry))
        if packed[-1] and used > room:
            packed.append([])
            used = length(_after(None, entry))
        packed[-1].append(entry)
    return packed


def page_text(page: list[Entry]) -> str:
    return "".join(map(_after, [None, *page], page))


def _after(last: Entry | None, entry: Entry) -> str:
    """Give an entry as it follows the last. A heading, or a text of several lines, opens a paragraph."""
    if last is None:
        return lines(entry.heading, entry.text)
    if last.heading != entry.heading:
        return "\n\n" + lines(entry.heading, entry.text)
    return ("\n\n" if "\n" in entry.text else "\n") + entry.text
