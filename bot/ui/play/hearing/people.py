"""Whom a clause is about, and to whom it is said."""

import re

from bot.ui.play.hearing.clauses import Clause
from bot.ui.play.hearing.language import Language
from bot.ui.play.hearing.line import Line
from bot.ui.play.hearing.words import PLAYER, SOMEBODY, TERM

_PLAYER = re.compile(rf"{PLAYER}\w")
_LIST = re.compile(rf"(?:{PLAYER}\w )+")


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
                last = self._last_named(clause)
                seats.append(last[0] if len(last) == 1 else None)
            elif self._language.has("they", f"{word} "):
                last = self._last_named(clause)
                seats += last if len(last) > 1 else [None]
        return list(dict.fromkeys(seats))

    def addressed(self, clause: Clause) -> list[int | None]:
        """Give one seat, or none if the line is said to nobody."""
        if named := clause.part("addressee"):
            return [_seat(named.split()[0])]
        opening, closing = self._language.context["address"], self._language.context["address_after"]
        found = closing.match(clause.after)
        for text in (clause.found.string, *reversed(self._earlier)):
            found = found or opening.match(text)
        if found:
            return [_seat(_PLAYER.findall(found[0])[0])]
        return [] if self._line.you is None else [self._line.you]

    def is_about_a_character(self, clause: Clause) -> bool:
        return any(TERM in text for text in (clause.found.string, *self._earlier))

    def _last_named(self, clause: Clause) -> list[int | None]:
        """Give the player, or the list of players, in the nearest phrase that has any."""
        context = self._language.context
        spoken_to: list[str] = []
        for text in (clause.found.string[: clause.found.start("who")], *reversed(self._earlier)):
            address = context["address"].match(text)
            if address:
                spoken_to = spoken_to or _PLAYER.findall(address[0])
            joined = context["list_joint"].sub("", text[address.end() if address else 0 :])
            for phrase in reversed(context["pause"].split(joined)):
                if lists := set(_LIST.findall(phrase)):
                    return list(map(_seat, lists.pop().split())) if len(lists) == 1 else []
        # In "Ann, she is evil" nobody else can be meant, unless Ann is also called "you".
        said = "".join((*self._earlier, clause.found.string))
        return [] if self._language.has("you", said) else list(map(_seat, spoken_to))
