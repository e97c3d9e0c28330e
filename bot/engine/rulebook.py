"""The rules of one table. They follow from the public set-up alone, so they can give nothing away."""

from collections.abc import Mapping, Sequence
from functools import cached_property, reduce

from bot.engine.game import Book
from bot.engine.kinds import MoveKind
from bot.engine.rule import Character, Rule, Ruleset, Step
from bot.engine.state import PROPOSALS, Setup


class Rulebook(Book):
    rules: tuple[Rule, ...]

    def __init__(self, setup: Setup, ruleset: Ruleset, order: Mapping[str, Sequence[Step[...]]]) -> None:
        self.setup = setup
        self.secret_cast = ruleset.secret_cast
        self.rules = tuple(rule for rule in ruleset.rules if rule.in_play(setup))
        self.characters = {
            key: self._with_traits(character)
            for key, character in ruleset.characters.items()
            if key in setup.cast
        }
        self.cards = {card.key: card for rule in self.rules for card in rule.cards}
        self.moves = {k.key: k for rule in self.rules for k in rule.kinds if isinstance(k, MoveKind)}
        self.decks = {name: deck for rule in self.rules for name, deck in rule.decks(setup).items()}
        self.targets = {rule.target.key: rule.target for rule in self.rules if rule.target}
        self.voted_proposals = reduce(lambda count, rule: rule.voted_proposals(count), self.rules, PROPOSALS)
        self.phases = {
            phase: tuple(step() for step in steps if step.rule in self.rules)
            for phase, steps in order.items()
        }

    @cached_property
    def words(self) -> tuple[str, ...]:
        """Every word that is in play, or may be where the cast is secret."""
        setup = self.setup
        families = [rule.family for rule in self.rules if rule.family]
        terms = [term for rule in self.rules for term in rule.terms_at(setup)]
        ruleset = [setup.ruleset] if self.secret_cast else []
        dagger = ["dagger"] if self.targets else []
        words = (*ruleset, *families, *self.characters, *setup.options, *self.cards, *dagger, *terms)
        return tuple(dict.fromkeys(words))

    def _with_traits(self, character: Character) -> Character:
        for rule in self.rules:
            character = rule.traits(self.setup, character)
        return character

    def team_size(self, size: int) -> int:
        for rule in self.rules:
            size = rule.team_size(size)
        return size

    def may_hold_dagger(self, character: str) -> bool:
        return self.characters[character].side == "evil" and all(
            rule.may_hold_dagger(self.setup, character) for rule in self.rules
        )
