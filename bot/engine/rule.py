"""What a rule may bring to a game: characters, cards, options, steps, and answers to named questions."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from bot.engine.errors import Advice, IllegalSetup
from bot.engine.state import EVIL_SEATS, Outcome, Pick, Result, Setup, Side, Task

if TYPE_CHECKING:
    from bot.engine.game import Game


class Sight(NamedTuple):
    """A way of seeing others at the deal. It shows, as one list, every character that is seen by it."""

    key: str
    fact: str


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


class Card(NamedTuple):
    key: str
    counts_as: Result | None
    leaves_token: bool = False


class Deck(NamedTuple):
    cards: tuple[str, ...]
    dealt: int


class Target(NamedTuple):
    """Whom the dagger may be aimed at."""

    key: str
    characters: tuple[str, ...]


@dataclass(frozen=True)
class Step:
    key: str  # stored in running games, so it never changes
    run: Callable[..., None]
    rule: Rule

    def __call__(self, *args: Pick) -> Task:
        return Task(self.key, args)


@dataclass(eq=False)
class Rule:
    """A rule is in play when one of its characters or options is, or always if it has neither.

    The methods after `step` are the named questions. Each rule in play is handed the answer so far.
    """

    characters: tuple[Character, ...] = ()
    options: tuple[str, ...] = ()
    cards: tuple[Card, ...] = ()
    terms: tuple[str, ...] = ()  # other words of this rule that Help explains
    target: Target | None = None
    best_from: int = 0  # the table size below which the lobby advises against this rule
    steps: list[Step] = field(default_factory=list)

    @property
    def words(self) -> tuple[str, ...]:
        return (*(character.key for character in self.characters), *self.options)

    def in_play(self, setup: Setup) -> bool:
        return not self.words or setup.has(*self.words)

    def step(self, key: str) -> Callable[[Callable[..., None]], Step]:
        def register(run: Callable[..., None]) -> Step:
            self.steps.append(Step(key, run, self))
            return self.steps[-1]

        return register

    def refusals(self, setup: Setup) -> Iterable[IllegalSetup]:
        return ()

    def advice(self, setup: Setup) -> Iterable[Advice]:
        return ()

    def decks(self, setup: Setup) -> dict[str, Deck]:
        return {}

    def traits(self, setup: Setup, character: Character) -> Character:
        return character

    def may_hold_dagger(self, setup: Setup, character: str) -> bool:
        return True

    def brief(self, game: Game, seat: int) -> None:
        """Confide what a seat knows from the deal, beyond what its sights show."""

    def team_size(self, size: int) -> int:
        return size

    def hand(self, game: Game, seat: int, cards: tuple[str, ...]) -> tuple[str, ...]:
        return cards

    def succeeds(self, game: Game, fails: int, success: bool) -> bool:
        return success

    def victory(self, game: Game, outcome: Outcome) -> Outcome:
        return outcome


@dataclass(frozen=True, eq=False)
class Ruleset:
    key: str
    rules: tuple[Rule, ...]
    secret_cast: bool = False

    @property
    def characters(self) -> dict[str, Character]:
        return {character.key: character for rule in self.rules for character in rule.characters}

    @property
    def options(self) -> tuple[str, ...]:
        return tuple(option for rule in self.rules for option in rule.options)
