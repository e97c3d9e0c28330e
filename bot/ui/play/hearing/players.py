"""Finds the players in a line's words, by their names as people type them."""

import re
from collections import defaultdict
from collections.abc import Collection, Sequence
from functools import lru_cache

from rapidfuzz.distance import OSA

from bot.ui.play.hearing.language import Language
from bot.ui.play.hearing.words import AT, NUMBER, PLAYER, SOMEBODY, Replacements, plain, split

BOT = "avalon"
SHORTEST_PREFIX = 3
_NAME_PART = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")
_ASIDE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")


def is_typo(word: str, meant: str) -> bool:
    allowed = 2 if len(meant) >= 8 else 1
    near = len(word) >= 4 and word[0] == meant[0] and OSA.distance(word, meant, score_cutoff=2) <= allowed
    # In a short word, another letter more often makes another word than a typo.
    return near and (len(word) > 4 or len(word) != len(meant) or sorted(word) == sorted(meant))


def _mark(seats: Collection[int]) -> str:
    return f"{PLAYER}{min(seats)}" if len(seats) == 1 else SOMEBODY


class Players:
    def __init__(self, names: Sequence[str], language: Language) -> None:
        self._language = language
        self._count = len(names)
        self._whole: dict[str, set[int]] = defaultdict(set)
        self._parts: dict[str, set[int]] = defaultdict(set)
        phrases: dict[tuple[str, ...], set[int]] = defaultdict(set)
        for seat, name in enumerate(names):
            words = split(name.strip(" .!?,"))
            letters = [word for word in words if word.isalnum()]
            self._whole["".join(letters)].add(seat)
            if len(letters) > 1:
                phrases[AT, *words].add(seat)
                if not language.ordinary.issuperset(letters):
                    phrases[tuple(words)].add(seat)
            bare = plain(_ASIDE.sub(" ", name).strip() or name)
            for part in (*split(bare), *map(str.lower, _NAME_PART.findall(bare))):
                if len(part) > 1 and part.strip("x") and not part.isdigit():
                    self._parts[part].add(seat)
        self._whole.pop("", None)
        self._keys = {k: v for k, v in (self._parts | self._whole).items() if k not in language.ordinary}
        self.mark_long_names = Replacements({words: [_mark(seats)] for words, seats in phrases.items()})

    def is_name(self, word: str) -> bool:
        return word in self._keys

    def mark(self, words: Sequence[str]) -> list[str]:
        marked: list[str] = []
        for at, word in enumerate(words):
            last = marked[-1] if marked else ""
            if last == AT:
                marked[-1:] = self._after_at(word)
            elif word.isdigit() and (length := self._seat_words(marked)):
                marked[-length:] = [_mark([int(word) - 1] if 0 < int(word) <= self._count else [])]
            elif found := self._named(word) or self._ordinary_name(words, at):
                marked[len(marked) - (last in self._language.titles) :] = found
            else:
                marked.append(word)
        return [word for word in marked if word not in (AT, NUMBER)]

    def _after_at(self, word: str) -> list[str]:
        if seats := self._whole.get(word) or self._parts.get(word):
            return [_mark(seats)]
        if word[0] == PLAYER or word in self._language.titles:
            return [word]
        return [] if word == BOT else self._named(word) or [word]

    def _seat_words(self, before: Sequence[str]) -> int:
        """Count the words before a number that make it a seat's."""
        second, last = ["", "", *before[-2:]][-2:]
        if last == NUMBER and not self._language.has("quest", f"{second} 1 "):
            return 1 + (second in self._language.seats)
        return last in self._language.seats

    def _ordinary_name(self, words: Sequence[str], at: int) -> list[str]:
        """A name such as Will counts only where the ordinary word could not stand."""
        word = words[at]
        if word in self._language.also_names and (seats := self._whole.get(word) or self._parts.get(word)):
            around = [*words[max(at - 1, 0) : at], SOMEBODY, *words[at + 1 : at + 2]]
            if self._language.has("name_place", " ".join(w for w in around if w not in ".?") + " "):
                return [_mark(seats)]
        return []

    def _named(self, word: str) -> list[str]:
        if word in self._language.ordinary or not word.isalnum() or word.isdigit():
            return []
        if word in self._keys:
            return [_mark(self._keys[word])]
        near = [key for key in self._keys if key[0] == word[0]]
        # The longest name first: Annát is Anna's, although Ann would fit too.
        for key in sorted(near, key=len, reverse=True):
            if word.startswith(key) and (suffix := self._suffix(key, word[len(key) :])):
                return [_mark(self._keys[key]), suffix]
        begun = [key for key in near if len(word) >= SHORTEST_PREFIX and key.startswith(word)]
        fitting = begun or [key for key in near if is_typo(word, key)]
        return [_mark({seat for key in fitting for seat in self._keys[key]})] if fitting else []

    def _suffix(self, name: str, rest: str) -> str | None:
        """Some suffixes double the name's last letter."""
        suffixes = self._language.suffixes
        return suffixes.get(rest) or suffixes.get(f"={rest[1:]}" if rest[0] == name[-1] else "")


players = lru_cache(maxsize=1024)(Players)
