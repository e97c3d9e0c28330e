"""What an event can be evidence of. A rule says which; how much it weighs is up to whoever reads it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from bot.engine.state import Event


@dataclass(frozen=True)
class EvilAmong:
    """The number of Evil players among these seats is certainly one of `counts`."""

    seats: tuple[int, ...]
    counts: tuple[int, ...]
    at_the_deal: bool = False  # otherwise when the event happened

    @classmethod
    def all_on(cls, side: str, seats: tuple[int, ...], *, at_the_deal: bool = False) -> EvilAmong:
        return cls(seats, (len(seats) if side == "evil" else 0,), at_the_deal)

    @property
    def all_evil(self) -> bool:
        return self.counts == (len(self.seats),)


@dataclass(frozen=True)
class CharacterAmong:
    character: str
    seats: tuple[int, ...]


@dataclass(frozen=True)
class ShowedSide:
    """At a loyalty check, where some characters can show the other side."""

    seat: int
    side: str


@dataclass(frozen=True)
class PlayedCard:
    seat: int
    card: str
    openly: bool  # its player knew that it would be seen


@dataclass(frozen=True)
class SidesSwapped:
    """The players of these characters are on each other's sides from this quest on."""

    characters: tuple[str, ...]


@dataclass(frozen=True)
class TurnedEvil:
    """From here on, one more player is Evil than was dealt."""

    seat: int


Clue = EvilAmong | CharacterAmong | ShowedSide | PlayedCard | SidesSwapped | TurnedEvil


def side_of_seats(event: Event, *_: object) -> Iterator[Clue]:
    """The event's seats are on the side that is its word."""
    yield EvilAmong.all_on(event.words[0], event.seats)


def actor_is_evil(event: Event, *_: object) -> Iterator[Clue]:
    yield EvilAmong.all_on("evil", (event.actor or 0,))
