"""Finds a language's patterns in a sentence, and keeps those that the speaker means as their own word."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from bot.engine.talk import QUESTIONS
from bot.ui.play.hearing.language import Language
from bot.ui.play.hearing.sentences import Sentence


class Clause(NamedTuple):
    topic: str  # a key of the language's `topics`
    found: re.Match[str]
    negated: bool = False
    hedged: bool = False

    @property
    def before(self) -> str:
        return self.found.string[: self.found.start()]

    @property
    def after(self) -> str:
        return self.found.string[self.found.end() :]

    def part(self, name: str) -> str:
        return self.found.groupdict().get(name) or ""


def clauses(sentence: Sentence, language: Language) -> Iterator[Clause]:
    """In the order typed. Of two that overlap, the earlier wins, and then the longer."""
    end = 0
    for clause in sorted(_matches(sentence.text, language), key=lambda c: (c.found.start(), -c.found.end())):
        if clause.found.start() < end:
            continue
        in_question = clause.found.end() > sentence.question_from
        if clause.topic in QUESTIONS:
            meant = clause if in_question and _is_asked(clause, language) else None
        else:
            asks = in_question and not language.context["request"].match(clause.found[0])
            meant = None if asks else _asserted(clause, end, language)
        if meant:
            end = clause.found.end()
            yield meant


def _matches(text: str, language: Language) -> Iterator[Clause]:
    """Every start is tried, since the words before it may rule one out."""
    for topic, pattern in language.topics:
        at = 0
        while found := pattern.search(text, at):
            yield Clause(topic, found)
            at = found.start() + 1


def _is_asked(clause: Clause, language: Language) -> bool:
    return language.has("asking", clause.before) and not language.has("reporting", clause.before)


def _asserted(clause: Clause, last_end: int, language: Language) -> Clause | None:
    text, start, own = clause.found.string, clause.found.start(), clause.found[0]
    # What an earlier clause has used, such as its "not", is no part of this one.
    unused = text[last_end:start]
    if not _stands_alone(clause, unused, language) or not _is_own_view(clause, language):
        return None
    denial = language.context["denial"].search(unused)
    lead = language.since("pause", text[last_end:], denial.start() if denial else len(unused))
    negations = len(language.context["negation"].findall(own)) + bool(denial)
    # "I'm not sure she is" and "I don't think she isn't" commit to nothing.
    if negations > 1 or language.has("negation", lead):
        return None
    around = language.since("contrast", text, start) + own + language.context["pause"].split(clause.after)[0]
    return clause._replace(negated=bool(negations), hedged=bool(denial) or language.has("hedge", around))


def _stands_alone(clause: Clause, unused: str, language: Language) -> bool:
    """Rule out "the team with Ann is good" and "Ann is good at this"."""
    context, own = language.context, clause.found[0]
    opens = context["opens_itself"].match(own) or language.has("opening", unused)
    is_free = context["full_clause"].match(own) and not language.has("governing", unused)
    in_list = context["listed"].match(own) and language.has("unfinished_list", unused)
    ends = context["ending"].match(clause.found.string, clause.found.end())
    return bool((opens or is_free) and not in_list and ends)


def _is_own_view(clause: Clause, language: Language) -> bool:
    text, start = clause.found.string, clause.found.start()
    return not (
        language.has("supposing", language.since("contrast", text, start))
        or language.has("reporting", language.since("own_view", text, start))
        or language.context["condition"].match(clause.after)
    )
