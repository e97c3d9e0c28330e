"""A line as sentences of plain words, with its players, characters and cards marked."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from bot.engine import talk
from bot.ui.catalogue import catalogue
from bot.ui.play.hearing.language import Language
from bot.ui.play.hearing.line import Line
from bot.ui.play.hearing.players import is_typo, players
from bot.ui.play.hearing.words import TERM, Replacements, split, typed_words

SHORTEST_MISTYPED_TERM = 6


class Sentence(NamedTuple):
    text: str  # each word is followed by one space
    question_from: int  # where its question starts; its length if it has none


def sentences(line: Line, language: Language) -> list[Sentence]:
    """A "jk" takes back its sentence, or the one before if it stands alone."""
    meant: list[Sentence] = []
    for sentence in _typed(line, language):
        if not (joke := language.context["joke"].search(sentence.text)):
            meant.append(sentence)
        elif joke.start() == 0:
            del meant[-1:]
    return meant


def _typed(line: Line, language: Language) -> Iterator[Sentence]:
    text = ""
    for word in (*_marked(line, language), "."):
        if word not in (".", "?"):
            text += f"{word} " if text or word != "," else ""
        elif text:
            text = text.removesuffix(", ")
            opening = language.context["question"].search(text)
            unmarked = 0 if word == "?" else len(text)
            yield Sentence(text, opening.start() if opening else unmarked)
            text = ""


def _marked(line: Line, language: Language) -> list[str]:
    table = players(tuple(line.names), language)
    keys = (*talk.words_for(talk.CHARACTER, line.view), *talk.words_for(talk.CARD, line.view))
    terms, long_terms = _terms(keys, language)
    words = language.spelling(table.mark_long_names(typed_words(line.text, line.mentions)))
    for at, word in enumerate(words):
        if word not in language.ordinary and not table.is_name(word) and (word,) not in terms.phrases:
            meant = [term for term in long_terms.get(word[0], ()) if is_typo(word, term)]
            words[at] = meant[0] if meant else word
    return table.mark(terms(words))


@lru_cache(maxsize=256)
def _terms(keys: tuple[str, ...], language: Language) -> tuple[Replacements, dict[str, list[str]]]:
    """Give the phrases for these characters and cards, and by first letter those that may have a typo."""
    phrases = {
        tuple(split(form)): [TERM + key]
        for key in keys
        for form in (
            catalogue(files="words").word(key),
            catalogue(language.code, "words").word(key),
            *language.short_forms.get(key, ()),
        )
    }
    long_terms: dict[str, list[str]] = {}
    for word, *more in phrases:
        if not more and len(word) >= SHORTEST_MISTYPED_TERM:
            long_terms.setdefault(word[0], []).append(word)
    return Replacements(phrases), long_terms
