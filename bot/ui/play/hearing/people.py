"""Whom a clause is about, and to whom it is said."""

import re

from bot.ui.play.hearing.clauses import Clause
from bot.ui.play.hearing.language import Language
from bot.ui.play.hearing.line import Line
from bot.ui.play.hearing.words import PLAYER, SOMEBODY, TERM

_PLAYER = re.compile(rf"{PLAYER}\w")


def _seat(mark: str) -> int | None:
    return None if mark == SOMEBODY else int(mark[1:])


class People:
    """A seat of None is somebody who cannot be told."""

    def __init__(self, line: Line, language: Language, earlier: list[str]) -> None:
        """`earlier` has the line's sentences before this one."""
        self._line = line
        self._language = language
        self._earlier = earlier

    def named(self, clause: Clause, part: str = "who") -> list[int | None]:
        seats: list[int | None] = []
        for word in clause.part(part).split():
            if word[0] == PLAYER:
                seats.append(_seat(word))
            elif self._language.has("me", f"{word} "):
                seats.append(self._line.speaker)
            elif self._language.has("you", f"{word} "):
                seats.append((self.addressed(clause) or [None])[0])
            elif self._language.has("third_person", f"{word} "):
                seats.append(self._last_named(clause))
        return list(dict.fromkeys(seats))

    def addressed(self, clause: Clause) -> list[int | None]:
        """Give one seat, or none if the line is said to nobody."""
        if asked := clause.part("asked"):
            return [_seat(asked.split()[0])]
        opening, closing = self._language.context["address"], self._language.context["address_after"]
        found = closing.match(clause.after)
        for text in (clause.found.string, *reversed(self._earlier)):
            found = found or opening.match(text)
        if found:
            return [_seat(_PLAYER.findall(found[0])[0])]
        return [] if self._line.you is None else [self._line.you]

    def is_about_a_character(self, clause: Clause) -> bool:
        return any(TERM in text for text in (clause.found.string, *self._earlier))

    def _last_named(self, clause: Clause) -> int | None:
        """A pronoun counts only where one player alone could be meant."""
        for text in (clause.found.string[: clause.found.start("who")], *reversed(self._earlier)):
            address = self._language.context["address"].match(text)
            if marks := set(_PLAYER.findall(text, address.end() if address else 0)):
                return _seat(marks.pop()) if len(marks) == 1 else None
        return None
