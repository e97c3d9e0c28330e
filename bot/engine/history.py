"""The public course of a game, proposal by proposal."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.engine.state import Event


class Round(NamedTuple):
    quest: int
    number: int  # of the proposal within its quest, from 1
    leader: int
    team: tuple[int, ...]
    ayes: tuple[int, ...] | None = None  # None until the vote is in
    approved: bool = False
    counted: tuple[int, ...] = ()  # the members whose cards counted
    cards: tuple[str, ...] = ()
    turned: bool = False  # a card was changed after it was played
    result: str | None = None


def rounds(events: Iterable[Event]) -> tuple[Round, ...]:
    found: list[Round] = []
    for event in events:
        if event.kind == "proposed":
            number = found[-1].number + 1 if found and found[-1].quest == event.quest else 1
            found.append(Round(event.quest, number, event.actor or 0, event.seats, counted=event.seats))
        elif event.kind == "voted":
            found[-1] = found[-1]._replace(ayes=event.seats, approved=event.words == ("approved",))
        elif event.kind == "overturned":
            found[-1] = found[-1]._replace(approved=False)
        elif event.kind == "excalibur_used":
            found[-1] = found[-1]._replace(turned=True)
        elif event.kind == "trapped":
            found[-1] = found[-1]._replace(counted=tuple(s for s in found[-1].team if s not in event.seats))
        elif event.kind == "cards_shown":
            found[-1] = found[-1]._replace(cards=event.words)
        elif event.kind == "settled":
            found[-1] = found[-1]._replace(result=event.words[0])
    return tuple(found)
