"""The rules in words, fitted to what is in play.

A text is its message's value, each attribute `.if-CONDITION` that holds, and then `.always`. From any file,
a message `KEY-with-CONDITION` replaces that value, and `KEY-also-CONDITION` adds a sentence. A condition is
facts joined by `-and-` and `-or-`, each perhaps after `not-`. docs/adding-a-character.md lists the facts.
"""

from collections.abc import Iterable, Set
from functools import cache

from bot.engine.clues import SidesSwapped
from bot.engine.kinds import Sight
from bot.engine.registry import HOUSE_RULES, RULESETS, kind_of, rulebook
from bot.engine.rulebook import Rulebook
from bot.engine.rules.briefing import EVIL_SIGHT
from bot.engine.state import EVIL_SEATS, MOST_PLAYERS, TABLE, Setup
from bot.engine.view import View
from bot.ui.catalogue import Catalogue
from bot.ui.screen import lines


def holds(condition: str, facts: Set[str]) -> bool:
    return any(
        all((fact.removeprefix("not-") in facts) != fact.startswith("not-") for fact in part.split("-and-"))
        for part in condition.split("-or-")
    )


def amended(key: str, facts: Set[str], say: Catalogue) -> str:
    """Give the key of the wording that replaces this one here, or else the same key."""
    found = (each for each in say.amendments(key, "with") if holds(each, facts))
    return next((f"{key.replace('.', '-')}-with-{each}" for each in found), key)


def facts_now(view: View) -> set[str]:
    """Give what anybody can see of this moment."""
    facts = {f"quest_{view.quest}", *(f"token_{token.kind}" for token in view.tokens)}
    facts |= {f"twice_{result}" for result in view.results if view.results.count(result) >= 2}
    if rulebook(view.setup).decks:
        told = (kind_of(e).clues(e, rulebook(view.setup), None) for e in view.events if e.audience == TABLE)
        if sum(isinstance(clue, SidesSwapped) for clues in told for clue in clues) % 2:
            facts.add("sides_swapped")
    return facts


@cache
def words_of(ruleset: str) -> tuple[str, ...]:
    """List all that can be in play under a ruleset."""
    every = RULESETS[ruleset]
    return rulebook(Setup(ruleset, MOST_PLAYERS, tuple(every.characters), every.options)).words


def name(word: str, say: Catalogue) -> str:
    """Name a word as a heading."""
    return say.first(f"topic-{word}", f"word-{word}")


class Explainer:
    def __init__(self, book: Rulebook, words: tuple[str, ...], facts: Iterable[str], say: Catalogue) -> None:
        self.book, self.words, self.say = book, words, say
        self.facts = {book.setup.ruleset, *words, *facts} - {*HOUSE_RULES}.difference(book.setup.options)
        evil = [character for character in book.characters.values() if character.side == "evil"]
        if not all(EVIL_SIGHT in character.sees and EVIL_SIGHT in character.seen_by for character in evil):
            self.facts.add("hidden_evil")

    @classmethod
    def at_table(cls, setup: Setup, say: Catalogue) -> "Explainer":
        sizes = (f"from_{size}" if setup.players >= size else f"below_{size}" for size in EVIL_SEATS)
        return cls(rulebook(setup), rulebook(setup).words, ("table", *sizes), say)

    @classmethod
    def now(cls, view: View, say: Catalogue) -> "Explainer":
        rules = cls.at_table(view.setup, say)
        rules.facts |= facts_now(view)
        return rules

    @classmethod
    def in_general(cls, ruleset: str, say: Catalogue) -> "Explainer":
        """Count all but house rules as in play, with characters as they are before an option changes them."""
        book = rulebook(Setup(ruleset, MOST_PLAYERS, tuple(RULESETS[ruleset].characters)))
        return cls(book, words_of(ruleset), (), say)

    def text(self, key: str, /, *facts: str, **args: object) -> str:
        """Give a message with the sentences that hold here. It is empty if there is no such message."""
        say, book = self.say, self.book
        holders = [key for key in book.characters if book.may_hold_dagger(key)]
        args |= {
            "targets": say.join(map(say.word, book.targets), "or"),
            "holders": ", ".join(map(say.word, holders)),
            "holder": say.words(holders[:1]),
        }
        parts = [amended(key, self.facts, say), *self._fitting(key, "if-", facts), f"{key}.always"]
        parts += [f"{key}-also-{each}" for each in say.amendments(key, "also") if holds(each, self.facts)]
        return " ".join(filter(None, (say(part, **args) for part in parts if say.has(part))))

    def short(self, word: str) -> str:
        """Give the line for a menu: the first `.short-if-CONDITION` that holds, or else `.short`."""
        key = self._key(word)
        return self.say.first(*self._fitting(key, "short-if-"), f"{key}.short")

    def about(self, word: str) -> str:
        """Say what a word means. A character comes with its sights, its cards and its rule's options."""
        text = self.text(self._key(word))
        character = self.book.characters.get(word)
        if character is None:
            return text
        options = [option for rule in self.book.rules if word in rule.words for option in rule.options]
        return lines(
            text,
            *(self._sight(word, sight) for sight in character.sees),
            *(self.named("help-card", card) for card in character.own_cards),
            *(self.named("help-option", option) for option in options if option in self.words),
        )

    def named(self, key: str, word: str) -> str:
        return self.say(key, name=name(word, self.say), about=self.about(word))

    def _sight(self, viewer: str, sight: Sight) -> str:
        """Tell a sight's exceptions, which follow from the other characters' traits."""
        others = [character for key, character in self.book.characters.items() if key != viewer]
        exceptions = {
            "unseen": [c.key for c in others if c.side == "evil" and sight not in c.seen_by],
            "mistaken": [c.key for c in others if c.side == "good" and sight in c.seen_by],
        }
        told = self.text(
            f"sight-{sight.key}",
            *(fact for fact, keys in exceptions.items() if keys),
            **{fact: self.say.words(keys) for fact, keys in exceptions.items()},
        )
        return told and f"👁️ {told}"

    def _key(self, word: str) -> str:
        """A ruleset may have its own version of a shared name."""
        own = f"about-{self.book.setup.ruleset}-{word}"
        return own if self.say.has(f"{own}.short") else f"about-{word}"

    def _fitting(self, key: str, prefix: str, facts: Iterable[str] = ()) -> list[str]:
        known = self.facts.union(facts)
        conditional = (part for part in self.say.attributes(key) if part.startswith(prefix))
        return [f"{key}.{part}" for part in conditional if holds(part.removeprefix(prefix), known)]
