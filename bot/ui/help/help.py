"""The screens of Help and /avalon rules."""

from collections.abc import Iterable, Iterator

from bot.engine.registry import AVALON, EXTENDED, HOUSE_RULES
from bot.engine.state import Setup
from bot.ui.catalogue import Catalogue
from bot.ui.controls import NO_TABLE, control_id
from bot.ui.help import topics
from bot.ui.help.controls import Help, Rules, Topic
from bot.ui.help.explaining import Explainer, name, words_of
from bot.ui.lobby.lobby import in_play
from bot.ui.people.spelling import as_text
from bot.ui.screen import MOST_OPTIONS, Button, Divider, Menu, Option, Screen, button, lines, row, screen


def _characters(side: str) -> list[str]:
    return [key for key, character in AVALON.characters.items() if character.side == side]


_MOST_NEAR = 3
_FAMILIES = {rule.family for rule in (*AVALON.rules, *EXTENDED.rules)}
_LISTED = {*AVALON.characters, *AVALON.options, *_FAMILIES}
_CARDS = [word for word in words_of(AVALON.key) if word not in _LISTED]
# The menus of /avalon rules. A family is left out, since each of its members is there.
_GROUPS = {
    "good": _characters("good"),
    "evil": _characters("evil"),
    "rules": [topics.BASICS, *topics.SUBJECTS, "big_box", *AVALON.options],
    "cards": _CARDS,
    EXTENDED.key: [
        f"{EXTENDED.key}_{w}" for w in words_of(EXTENDED.key) if w not in {*_CARDS, *_FAMILIES, *HOUSE_RULES}
    ],
}


def general_help(say: Catalogue) -> Screen:
    rules = Explainer.in_general(AVALON.key, say)
    return screen(
        lines(say("help-title"), topics.how_to_play(rules), say("help-commands")),
        row(button(say, NO_TABLE, Rules("all"), "all-rules")),
    )


def table_help(table_id: int, setup: Setup, say: Catalogue, picked: str | None = None) -> Screen:
    """Tell how to play this table, or explain one of its topics and offer the way back."""
    rules = Explainer.at_table(setup, say)
    if picked in (None, topics.BASICS):
        return screen(
            lines(say("help-title-table"), topics.how_to_play(rules)),
            Divider(),
            in_play(setup, say),
            *_table_menus(table_id, rules),
            say("help-commands-table"),
        )
    assert picked
    return screen(
        topics.explained(picked, setup, say),
        *_table_menus(table_id, rules),
        row(button(say, table_id, Help(), "back-to-help")),
    )


def topic(key: str, setup: Setup | None, say: Catalogue) -> Screen:
    return screen(topics.explained(key, setup, say), row(button(say, NO_TABLE, Rules("all"), "all-rules")))


def unknown(typed: str, near: list[str], say: Catalogue) -> Screen:
    offers = (
        Button(name(key, say), control_id(NO_TABLE, Topic(key)), "primary") for key in near[:_MOST_NEAR]
    )
    return screen(
        lines(say("help-unknown", typed=as_text(typed)), say("help-did-you-mean") if near else None),
        row(*offers, button(say, NO_TABLE, Rules("all"), "all-rules")),
    )


def everything(setup: Setup | None, say: Catalogue, picked: str | None = None) -> Screen:
    def option(key: str) -> Option:
        word, ruleset = topics.split_key(key)
        return Option(name(word, say), key, Explainer.in_general(ruleset or AVALON.key, say).short(word))

    menus = (
        Menu(control_id(NO_TABLE, Rules(group)), say(f"help-group-{group}"), tuple(map(option, keys)))
        for group, keys in _GROUPS.items()
    )
    return screen(topics.explained(picked, setup, say) if picked else say("help-everything"), *menus)


def _table_menus(table_id: int, rules: Explainer) -> Iterator[Menu]:
    setup, say = rules.book.setup, rules.say
    characters = list(rules.book.characters)
    others = [w for w in rules.words if w not in characters and (w in setup.options or w not in _FAMILIES)]
    modules = [word for word in others if word in (setup.ruleset, *setup.options)]
    groups = {
        "characters": characters,
        "play": [*modules, *topics.SUBJECTS],
        "cards": [word for word in others if word not in modules],
    }
    first = 0
    for group, words in groups.items():
        for part in _parts(words):
            options = tuple(Option(name(word, say), word, rules.short(word)) for word in part)
            yield Menu(control_id(table_id, Help(first)), say(f"help-group-{group}"), options)
            first += len(part)


def _parts(words: list[str]) -> Iterable[list[str]]:
    return (words[at : at + MOST_OPTIONS] for at in range(0, len(words), MOST_OPTIONS))
