"""The kinds of character, event and move that a rule declares. The layers above read these, and name no rule.

Keys are stored, and name the texts: `event-KEY` and `prompt-KEY`. They never change.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from bot.engine.clues import CharacterAmong, Clue, EvilAmong
from bot.engine.state import EVIL_SEATS, Event, Pick, Question, Setup, Side

# How an event's words are put together: "A, B and C"; "A, B, C" in their order; or "2 A, 1 B".
Listing = Literal["and", "in_order", "counted"]
# What takes a second step, besides any pick of players: nothing, playing rather than passing, or both.
Confirmed = Literal["never", "unless_passing", "always"]
# Reads an event, for a viewer with that character, or for a spectator.
Evidence = Callable[[Event, "Cast", str | None], Iterable[Clue]]
USUAL_CARDS = {"good": ("success",), "evil": ("success", "fail")}


class Round(NamedTuple):
    """One proposal, and what came of it."""

    quest: int
    number: int  # of the proposal within its quest, from 1
    leader: int
    team: tuple[int, ...]
    ayes: tuple[int, ...] | None = None  # None until the vote is in, and for a team that rode without one
    approved: bool = False  # the team rides, by a vote or without one
    counted: tuple[int, ...] = ()  # the members whose cards counted
    cards: tuple[str, ...] = ()
    turned: int | None = None  # whose card was changed after it was played
    turned_by: int | None = None
    result: str | None = None


@dataclass(frozen=True, eq=False)
class EventKind:
    key: str
    evidence: Evidence | None = None
    told: bool = True  # it has a text; others only order the story or the delivery
    listing: Listing = "and"

    def matches(self, event: Event) -> bool:
        return event.kind == self.key

    def clues(self, event: Event, book: Cast, viewer: str | None) -> Iterator[Clue]:
        if self.evidence:
            yield from self.evidence(event, book, viewer)


@dataclass(frozen=True, eq=False)
class Announcement(EventKind):
    """An event for the whole table."""

    in_record: bool = True
    in_ending: bool = False  # the game's last post tells it again
    reveals_actor: bool = False  # `avalon replay` lists them as revealed
    changes_round: Callable[[Round, Event], Round] | None = None


@dataclass(frozen=True, eq=False)
class Secret(EventKind):
    """An event for one seat."""

    label: str | Callable[[tuple[str, ...]], str] = ""  # in `avalon replay`; a function is given the words
    is_news: bool = True  # it goes by DM, and stays under My role
    on_receipt: bool = False  # the table knows who learns it and of whom, so a receipt may show it
    invites_claim: bool = False  # and they are offered buttons to tell the table the seat's side

    def label_for(self, words: tuple[str, ...]) -> str:
        return self.label if isinstance(self.label, str) else self.label(words)


@dataclass(frozen=True, eq=False)
class Sight(Secret):
    """A way of seeing others at the deal. It shows, as one list, every character that is seen by it."""

    def clues(self, event: Event, book: Cast, viewer: str | None) -> Iterator[Clue]:
        """They follow from the traits of the other characters that are in play, or may be."""
        assert viewer
        others = [book.characters[key] for key in book.setup.cast]
        others.remove(book.characters[viewer])
        seen = [character for character in others if self in character.seen_by]
        evil_seen = sum(character.side == "evil" for character in seen)
        evil_unseen = sum(character.side == "evil" for character in others) - evil_seen
        other_evil_seats = book.setup.seats_for("evil") - (book.characters[viewer].side == "evil")
        fewest = max(0, len(event.seats) - (len(seen) - evil_seen), other_evil_seats - evil_unseen)
        most = min(len(event.seats), evil_seen)
        yield EvilAmong(event.seats, tuple(range(fewest, most + 1)), at_the_deal=True)
        if len(seen) == len(event.seats):
            yield from (CharacterAmong(character.key, event.seats) for character in seen)


@dataclass(frozen=True, eq=False)
class MoveKind:
    key: str
    optional: bool = False  # it may be passed
    secret: bool = False  # the answers are never shown by name, and the prompt also goes by DM
    anonymous: bool = False  # who is asked is a secret
    confirmed: Confirmed = "never"
    discussed: bool = False  # the table talks first, so a clock gives it longer
    conferred: bool = False  # it can end the game after talk, so a computer waits for that
    takes_suggestions: bool = False  # from the allies of whoever is asked
    asks_only: Side | None = None  # so being asked shows one's side
    shows_side: bool = False  # whoever is asked shows their loyalty to the player whom they pick
    by_dagger: bool = False  # it is put to the dagger's holder, once the quests are over
    # Names the text `why-REASON`, for a seat that may not make a pick that is offered. It gets the `Game`.
    why_not: Callable[[Any, int, Pick], str] | None = None

    def matches(self, question: Question | None) -> bool:
        return question is not None and question.move == self.key


@dataclass(frozen=True)
class Character:
    key: str
    side: Side
    sees: tuple[Sight, ...] = ()
    seen_by: tuple[Sight, ...] = ()
    only_cards: tuple[str, ...] = ()  # in place of the usual cards of the player's side
    extra_cards: tuple[str, ...] = ()
    shows: tuple[Side, ...] = ()  # at a loyalty check, in place of the player's side
    fills_seats: bool = False
    table_sizes: tuple[int, ...] = tuple(EVIL_SEATS)

    @property
    def own_cards(self) -> tuple[str, ...]:
        """The cards that it has and a plain character has not."""
        return tuple(card for card in self.only_cards + self.extra_cards if card not in USUAL_CARDS["evil"])


class Cast:
    """What an event is read against."""

    setup: Setup
    characters: dict[str, Character]
    moves: dict[str, MoveKind]


def character_of_seat(event: Event, book: Cast, *_: object) -> Iterator[Clue]:
    """The event's seat has the character that is its word."""
    character = book.characters[event.words[0]]
    yield CharacterAmong(character.key, event.seats)
    yield EvilAmong.all_on(character.side, event.seats, at_the_deal=True)


def _side_of_the_asked(event: Event, book: Cast, _: str | None) -> Iterator[Clue]:
    if side := book.moves[event.words[0]].asks_only:
        yield EvilAmong.all_on(side, event.seats)


# The engine's own, in every game.
ASKED = Announcement("asked", _side_of_the_asked, told=False)
CLAIMED = Announcement("claimed")
DECOY = Secret("no_news", told=False)
SAID = Announcement("said")
# The moves that answer no prompt.
TALK = CLAIM, SAY = "claim", "say"
