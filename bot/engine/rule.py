"""What a rule may bring to a game: characters, cards, kinds of event and move, steps, and answers."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Concatenate, Generic, ParamSpec, TypeVar, cast

from bot.engine.errors import Advice, IllegalSetup
from bot.engine.game import Card, Deck, Game, InPlay, Target
from bot.engine.kinds import Character as Character
from bot.engine.kinds import EventKind, MoveKind
from bot.engine.state import Pick, Setup, Task

Arguments = ParamSpec("Arguments")
Kind = TypeVar("Kind", bound=EventKind | MoveKind)


@dataclass(frozen=True)
class Step(Generic[Arguments]):
    key: str  # stored in running games, so it never changes
    run: Callable[Concatenate[Game, Arguments], None]
    rule: Rule

    def __call__(self, *args: Arguments.args, **named: Arguments.kwargs) -> Task:
        """This step as an entry for the agenda. Its arguments are stored: seats and words, by position."""
        assert not named
        return Task(self.key, cast(tuple[Pick, ...], args))


@dataclass(eq=False)
class Rule(InPlay):
    """A rule is in play when one of its characters or options is, or always if it has neither.

    The methods after `step`, and those of `InPlay`, are the named questions.
    Each rule in play is handed the answer so far.
    """

    characters: tuple[Character, ...] = ()
    options: tuple[str, ...] = ()
    cards: tuple[Card, ...] = ()
    terms: tuple[str, ...] = ()  # other words of this rule that Help explains
    family: str = ""  # the topic under which Help gathers its words
    why_not: str = ""  # names the text `why-REASON`, for a card that its `hand` takes away
    target: Target | None = None
    best_from: int = 0  # the table size below which the lobby advises against this rule
    big_box: bool = False  # the Big Box preset may draw it
    house_rule: bool = False  # no edition has it, and a host may add it to any set-up
    steps: list[Step[...]] = field(default_factory=list)
    kinds: list[EventKind | MoveKind] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.kinds += [sight for c in self.characters for sight in (*c.sees, *c.seen_by)]

    @property
    def words(self) -> tuple[str, ...]:
        return (*(character.key for character in self.characters), *self.options)

    def in_play(self, setup: Setup) -> bool:
        return not self.words or setup.has(*self.words)

    def declare(self, kind: Kind) -> Kind:
        """Make a kind of event or move known as this rule's."""
        self.kinds.append(kind)
        return kind

    def step(self, key: str) -> Callable[[Callable[Concatenate[Game, Arguments], None]], Step[Arguments]]:
        def register(run: Callable[Concatenate[Game, Arguments], None]) -> Step[Arguments]:
            step = Step(key, run, self)
            self.steps.append(step)
            return step

        return register

    def refusals(self, setup: Setup) -> Iterable[IllegalSetup]:
        return ()

    def advice(self, setup: Setup) -> Iterable[Advice]:
        return ()

    def terms_at(self, setup: Setup) -> Iterable[str]:
        """Those of its terms that can come up at this table."""
        return self.terms

    def decks(self, setup: Setup) -> dict[str, Deck]:
        return {}

    def traits(self, setup: Setup, character: Character) -> Character:
        return character

    def may_hold_dagger(self, setup: Setup, character: str) -> bool:
        return True

    def team_size(self, size: int) -> int:
        return size

    def voted_proposals(self, count: int) -> int:
        """How many of a quest's proposals can be put to a vote."""
        return count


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
