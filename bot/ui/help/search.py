"""Finding a topic by any of its names, in any language."""

from functools import cache
from typing import NamedTuple

from rapidfuzz import fuzz

from bot.engine.state import Setup
from bot.ui.catalogue import ENGLISH, LANGUAGES, Catalogue, catalogue
from bot.ui.help.explaining import name
from bot.ui.help.topics import TOPICS, in_play
from bot.ui.people.spelling import fold

# A match is worth 200 if exact, over 100 for whole words, 99 for the start of a word, and less if misspelt.
_BEGINNING, _LEAST = 99, 75
_MOST_TYPED = 100
_SHORTEST_SURE = 4  # letters, so that "the" names nothing


class Match(NamedTuple):
    topic: str
    sure: bool


def search(typed: str, setup: Setup | None, say: Catalogue) -> list[Match]:
    """The likeliest come first. Among equals, those in play at this table lead."""
    wanted, here = fold(typed[:_MOST_TYPED]), in_play(setup) if setup else ()

    def worth(topic: str) -> tuple[float, bool, bool]:
        own = (each for language in (say.language, ENGLISH) for each in _names(topic, language))
        foreign = any(wanted in _names(topic, language) for language in LANGUAGES)
        best = max(199 * foreign, *(_likeness(wanted, each) for each in own))
        return best, topic in here, _names(topic, say.language)[0].startswith(wanted)

    worths = {topic: worth(topic) for topic in TOPICS}
    found = sorted(TOPICS, key=worths.__getitem__, reverse=True)
    return [Match(topic, worths[topic][0] > 100) for topic in found if worths[topic][0] >= _LEAST]


def _likeness(wanted: str, known: str) -> float:
    if wanted == known or (len(wanted) >= _SHORTEST_SURE and {*wanted.split()} <= {*known.split()}):
        return 100 + fuzz.ratio(wanted, known)
    if {*known.split()} < {*wanted.split()}:
        return _LEAST + fuzz.ratio(wanted, known) / 5
    return _BEGINNING if f" {wanted}" in f" {known}" else fuzz.ratio(wanted, known)


@cache
def _names(topic: str, language: str) -> list[str]:
    """Give a topic's title, its key, and what its text `also-TOPIC` lists."""
    say = catalogue(language)
    listed = say(f"also-{topic}").split(",") if say.has(f"also-{topic}") else []
    return [fold(each) for each in (name(topic, say), topic, *listed)]
