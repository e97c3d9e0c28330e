"""Everything that Help and /avalon rules can explain, from the same texts as the roles."""

from functools import cache

from bot.engine.registry import AVALON, RULES, RULESETS, rulebook
from bot.engine.state import Setup
from bot.ui.catalogue import Catalogue
from bot.ui.help.explaining import Explainer, name, words_of
from bot.ui.screen import lines

BASICS = "basics"
SUBJECTS = ("teams", "voting", "hammer", "quests", "board", "claims", "strategy")  # of every game
_WORDS = (word for ruleset in RULESETS for word in words_of(ruleset))
TOPICS = tuple(dict.fromkeys((BASICS, *SUBJECTS, "big_box", *_WORDS)))
_HOW_TO_PLAY = (("help-sides", "help-steps"), ("help-evil-wins", "help-good-wins", "help-talk"))


def in_play(setup: Setup) -> tuple[str, ...]:
    return (BASICS, *SUBJECTS, *rulebook(setup).words)


def split_key(key: str) -> tuple[str, str | None]:
    """Read a menu's value as a topic, and the ruleset whose version it asks for, as in `extended_TOPIC`."""
    ruleset, _, topic = key.partition("_")
    return (topic, ruleset) if ruleset in RULESETS and topic in words_of(ruleset) else (key, None)


def explained(key: str, setup: Setup | None, say: Catalogue) -> str:
    """Explain a topic as it is at this table, or in general if it is not in play at one."""
    topic, ruleset = split_key(key)
    title = say("help-topic", name=name(topic, say))
    if setup and topic in in_play(setup) and ruleset in (None, setup.ruleset):
        return lines(title, _body(topic, Explainer.at_table(setup, say)))
    having = [key for key in RULESETS if topic in words_of(key)]
    absent = say("help-not-in-play") if setup and having else None
    ruleset = ruleset or (setup.ruleset if setup else None)
    versions = [ruleset] if ruleset and ruleset in having else having or [AVALON.key]
    return lines(title, absent, _compared(topic, versions, say))


def how_to_play(rules: Explainer) -> str:
    return _paragraphs(*(lines(*map(rules.text, keys)) for keys in _HOW_TO_PLAY))


def _paragraphs(*texts: str | None) -> str:
    """Leave a blank line between texts, without which one would join the list before it."""
    return "\n\n".join(filter(None, texts))


def _compared(topic: str, rulesets: list[str], say: Catalogue) -> str:
    """Give what the rulesets have in common, and then what each has of its own."""
    if len(rulesets) == 1:
        return _body(topic, Explainer.in_general(rulesets[0], say))
    told = {key: _body(topic, Explainer.in_general(key, say)).splitlines() for key in rulesets}
    common = [line for line in told[rulesets[0]] if all(line in version for version in told.values())]
    own = {key: [line for line in version if line not in common] for key, version in told.items()}
    versions = (lines(say(f"help-version-{key}"), *rest) for key, rest in own.items() if rest)
    return _paragraphs(lines(*common), *versions)


def _body(topic: str, rules: Explainer) -> str:
    if topic == BASICS:
        return how_to_play(rules)
    say, owners = rules.say, rules.book.owners(topic)
    goal = rules.text(f"goal-{topic}")
    return lines(
        rules.about(topic),
        say("help-goal", goal=goal) if goal else None,
        say("help-owners", words=say.words(owners)) if owners else None,
        *(
            say("help-member", name=name(word, say), short=rules.short(word))
            for word in rules.words
            if word in _members(topic)
        ),
    )


@cache
def _members(family: str) -> set[str]:
    """Find the words that only this family's rules bring."""

    def brought(inside: bool) -> set[str]:
        rules = [rule for rule in RULES if (rule.family == family) == inside]
        return {word for rule in rules for word in (*rule.words, *rule.terms)}

    return brought(inside=True) - brought(inside=False) - {family}
