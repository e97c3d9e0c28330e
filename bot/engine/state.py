"""The parts of a game. Field names are the stored format: add fields with defaults, and rename none."""

from typing import Final, Literal, NamedTuple

from msgspec import Struct

Side = Literal["good", "evil"]
Result = Literal["success", "fail"]
Pick = int | str
TABLE: Final = "table"
Audience = int | Literal["table"]

FEWEST_PLAYERS = 5
MOST_PLAYERS = 10
PROPOSALS = 5  # the most on one quest
EVIL_SEATS = {5: 2, 6: 2, 7: 3, 8: 3, 9: 3, 10: 4}


class Setup(Struct, frozen=True):
    """What is being played, without who has which character."""

    ruleset: str
    players: int
    cast: tuple[str, ...]
    options: tuple[str, ...] = ()

    def has(self, *words: str) -> bool:
        """Whether any of these characters or options is in the set-up."""
        return any(word in self.cast or word in self.options for word in words)

    def seats_for(self, side: Side) -> int:
        evil = EVIL_SEATS[self.players]
        return evil if side == "evil" else self.players - evil


class Deal(Struct, frozen=True):
    """Everything that chance decides, fixed before the first move."""

    ruleset: str
    characters: tuple[str, ...]
    leader: int
    dagger: int | None
    options: tuple[str, ...] = ()
    decks: dict[str, tuple[str, ...]] = {}


class Move(NamedTuple):
    seat: int
    kind: str
    picks: tuple[Pick, ...] = ()


class Event(Struct, frozen=True, omit_defaults=True, gc=False):
    """Something that happened, and who may know of it."""

    kind: str
    audience: Audience
    quest: int
    actor: int | None = None
    seats: tuple[int, ...] = ()
    words: tuple[str, ...] = ()
    fact: str = ""  # the label under which `avalon replay` lists this; nothing else reads it
    prompt: int = 0  # the number of the prompt that it opens, if it does
    about: int | None = None  # of a statement: the quest of a card, or the seat that a question is about
    refers: int | None = None  # of a statement: its reason, or what it takes back, among the table's events


class Token(Struct, frozen=True, omit_defaults=True):
    """A public marker: in front of a seat, on a quest, or in the middle of the table."""

    kind: str
    seat: int | None = None
    quest: int | None = None
    fleeting: bool = False  # cleared once its team is rejected or its quest is settled


class Question(Struct, frozen=True, omit_defaults=True):
    """The part of a prompt that the whole table may see."""

    number: int
    move: str
    asked: tuple[int, ...]  # empty when who is asked is itself a secret
    offered: tuple[Pick, ...]  # every pick that public facts allow
    count: int = 1
    optional: bool = False
    secret: bool = False  # the answers are never shown by name
    about: tuple[str, ...] = ()
    shown_to: int | None = None  # who will see a secret answer, if the table may know


class Prompt(Struct, frozen=True):
    question: Question
    legal: dict[int, tuple[Pick, ...]]


class Task(NamedTuple):
    """A step on the agenda, with its arguments."""

    step: str
    args: tuple[Pick, ...] = ()


class Outcome(Struct, frozen=True):
    reason: str
    side: Side | None  # None when one player wins alone
    winners: tuple[int, ...]
    partial: tuple[int, ...] = ()
