"""Whose act an event was, through any changes of seat."""

from collections.abc import Iterable, Sequence

from bot.engine.kinds import ASKED
from bot.engine.registry import kind_of
from bot.engine.rules.proposals import PROPOSE, VOTE, VOTED
from bot.engine.rules.quests import CARD, SETTLED
from bot.engine.state import TABLE, Event
from bot.engine.talk import is_statement
from bot.ui.people.names import Names


class Holders:
    """Names for the seats in one event. Any viewer's events will do: only the public ones are counted."""

    def __init__(self, events: Sequence[Event], at: int, names: Names) -> None:
        self._event, self._names = events[at], names
        self._before = [e for e in events[:at] if e.audience == TABLE] if names.has_changed_hands else []
        self._asked = [event for event in self._before if ASKED.matches(event)]
        self._prompt = self._asked[-1].prompt if self._asked else 0
        self._claim = sum(map(is_statement, self._before)) if is_statement(self._event) else None

    def actor(self) -> str:
        seat = self._event.actor
        if seat is None:
            return ""
        if VOTED.matches(self._event):
            return self.answerer(seat, PROPOSE.key)
        if self._is_answer_of(seat):
            return self._names.mover(seat, self._prompt)
        return self.answerer(seat, CARD.key) if self._has_card_down(seat) else self._holder(seat)

    def seats(self, seats: Iterable[int]) -> list[str]:
        """Name those whom the event is about. A card on the table stays its player's."""
        return [
            self.answerer(seat, CARD.key, marked=False) if self._has_card_down(seat) else self._holder(seat)
            for seat in sorted(seats)
        ]

    def voters(self, seats: Iterable[int]) -> list[str]:
        return [self.answerer(seat, VOTE.key) for seat in sorted(seats)]

    def answerer(self, seat: int, move: str, *, marked: bool = True) -> str:
        """Name who last answered a prompt of this kind for the seat."""
        asked = (e.prompt for e in self._asked if e.words == (move,) and seat in e.seats)
        prompt = max(asked, default=None)
        return self._holder(seat) if prompt is None else self._names.mover(seat, prompt, marked=marked)

    def _holder(self, seat: int) -> str:
        return self._names.holder(seat, self._prompt, self._claim)

    def _is_answer_of(self, seat: int) -> bool:
        """Whether the event is the first that the table hears of the seat's answer to the last prompt."""
        if self._claim is not None or self._event.audience != TABLE:
            return False
        for event in reversed(self._before):
            if ASKED.matches(event):
                return seat in event.seats or not event.seats
            if kind_of(event).told and event.kind != self._event.kind and not is_statement(event):
                break
        return False

    def _has_card_down(self, seat: int) -> bool:
        for event in reversed(self._before if self._claim is None else ()):
            if SETTLED.matches(event):
                break
            if ASKED.matches(event) and event.words == (CARD.key,):
                return seat in event.seats
        return False
