"""Everything that Help and /avalon rules can explain, from the same texts as the role DMs."""

import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from bot.engine.registry import AVALON, EXTENDED, rulebook
from bot.engine.rule import Rule, Ruleset
from bot.engine.state import Setup
from bot.ui.catalogue import Catalogue, catalogue
from bot.ui.controls import (
    NO_TABLE,
    Help,
    Rules,
    control_id,
)
from bot.ui.lobby import in_play
from bot.ui.narration import about, cast_list
from bot.ui.screen import MOST_OPTIONS, Divider, Menu, Option, Screen, lines, screen


class Topic(NamedTuple):
    word: str
    ruleset: str = AVALON.key

    @property
    def key(self) -> str:
        return self.word if self.ruleset == AVALON.key else f"{self.ruleset}_{self.word}"

    def name(self, say: Catalogue) -> str:
        name = say.word(self.word)
        return name if self.ruleset in (AVALON.key, self.word) else say("topic-extended", name=name)

    def explained(self, say: Catalogue) -> str:
        text = about(self.word, self.ruleset, say)
        return text if self.word == "basics" else say("help-topic", name=self.name(say), about=text)


def _cards_and_tokens(rules: Sequence[Rule]) -> list[str]:
    words = [w for rule in rules for w in (*(card.key for card in rule.cards), *rule.terms)]
    if any(rule.target for rule in rules):
        words.append("dagger")
    return list(dict.fromkeys(words))


def _unused_decks(setup: Setup) -> set[str]:
    """Name the decks that a rule in play brings only with an option that is off."""
    book = rulebook(setup)
    possible = {name for rule in book.rules for name in rule.decks(replace(setup, options=rule.options))}
    return possible - set(book.decks)


def _characters(ruleset: Ruleset, side: str) -> list[str]:
    return [key for key, character in ruleset.characters.items() if character.side == side]


_SHARED = _cards_and_tokens(AVALON.rules)
_EXTENDED_ONLY = [
    EXTENDED.key,
    *EXTENDED.characters,
    *(w for w in _cards_and_tokens(EXTENDED.rules) if w not in _SHARED),
]
GROUPS = {
    "good": [Topic(word) for word in _characters(AVALON, "good")],
    "evil": [Topic(word) for word in _characters(AVALON, "evil")],
    "rules": [Topic(word) for word in ("basics", *AVALON.options)],
    "cards": [Topic(word) for word in _SHARED],
    "extended": [Topic(word, EXTENDED.key) for word in _EXTENDED_ONLY],
}
TOPICS = {topic.key: topic for group in GROUPS.values() for topic in group}


def fold(text: str) -> str:
    """Keep letters and digits alone, without case or accents."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text.casefold())))


def search(typed: str, say: Catalogue) -> list[Topic]:
    """Find topics by name: exact matches, then those that start with the text, then those that hold it.

    If no name fits, the explanations are searched.
    """
    wanted = fold(typed)

    def rank(topic: Topic) -> int:
        names = [fold(name) for name in (topic.name(say), topic.name(catalogue()), topic.key)]
        if wanted in names:
            return 0
        if any(name.startswith(wanted) for name in names):
            return 1
        return 2 if any(wanted in name for name in names) else 3

    by_name = sorted((topic for topic in TOPICS.values() if rank(topic) < 3), key=rank)
    return by_name or [t for t in TOPICS.values() if wanted in fold(about(t.word, t.ruleset, say))]


def explanation(topic: Topic, say: Catalogue) -> Screen:
    return screen(topic.explained(say))


def everything(say: Catalogue, picked: Topic | None = None) -> Screen:
    menus = [
        _menu(control_id(NO_TABLE, Rules(name)), f"help-group-{name}", group, say)
        for name, group in GROUPS.items()
    ]
    return screen(picked.explained(say) if picked else say("help-everything"), *menus)


def table_help(table_id: int, setup: Setup, say: Catalogue, picked: Topic | None = None) -> Screen:
    book = rulebook(setup)
    cards = [word for word in _cards_and_tokens(book.rules) if word not in _unused_decks(setup)]
    basics = ["basics"] if setup.ruleset == AVALON.key else ["basics", setup.ruleset]
    words = dict.fromkeys((*basics, *setup.cast, *setup.options, *cards))
    topics = [TOPICS.get(Topic(word, setup.ruleset).key, Topic(word)) for word in words]
    return screen(
        lines(
            say("help-possible" if book.secret_cast else "help-in-play"),
            in_play(setup, say),
            say("help-cards", words=cast_list(cards, say)),
        ),
        *((Divider(), picked.explained(say)) if picked else ()),
        *(
            _menu(control_id(table_id, Help(at)), "help-pick", topics[at : at + MOST_OPTIONS], say)
            for at in range(0, len(topics), MOST_OPTIONS)
        ),
    )


def _menu(custom_id: str, placeholder: str, topics: list[Topic], say: Catalogue) -> Menu:
    options = (Option(say.word(t.word), t.key, about(t.word, t.ruleset, say, ".short")) for t in topics)
    return Menu(custom_id, say(placeholder), tuple(options))
