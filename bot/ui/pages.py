"""Long texts in pages that each have a title."""

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from bot.ui.screen import length, lines


class Entry(NamedTuple):
    heading: str  # shown once for a run of entries, and again on a new page
    text: str
    quest: int = 0


def pages(entries: Iterable[Entry], room: int) -> list[list[Entry]]:
    """Pack entries into at least one page, of which each text has at most `room` units.

    What stands under one heading is split only if no page would hold it.
    """
    packed: list[list[Entry]] = [[]]
    for _, group in groupby(entries, key=lambda entry: entry.heading):
        run = list(group)
        if packed[-1] and length(page_text(packed[-1] + run)) > room:
            packed.append([])
        used = length(page_text(packed[-1]))
        for entry in run:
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
