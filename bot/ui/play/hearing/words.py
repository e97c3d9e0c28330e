"""Text as a list of plain words: no case, accents, emoji or formatting."""

import re
import unicodedata
from collections.abc import Mapping, Sequence

from anyascii import anyascii

# Marks that typed text cannot produce. A player is `@` and a seat; a character or a card is `#` and its key.
PLAYER, TERM = "@", "#"
SOMEBODY = "@x"  # a name that fits several players, or none
AT, NUMBER = "<at>", "<number>"  # a typed @ or #, until the name or the seat after it is read

_MENTION = re.compile(r"<@([!&]?)([0-9]{1,20})>")
_NOT_SAID = re.compile(r"^> .*|^>>> (?s:.*)|~~.*?~~|https?://\S+|<a?:\w+:\d+>|<#\d+>|:[a-z_]{2,}:", re.M)
_QUOTATION = re.compile(r'["“„«][^"“”«»]*["“”»]')
_WORD = re.compile(r"[a-z0-9]+|[?!.;\n]+|[,:&+=@#/]| -+ ")
_SIGNS = {":": ",", "@": AT, "#": NUMBER, "+": "&"}
_UNUSUAL = re.compile(r"[^\x00-\x7f]")
_PUNCTUATION = {"—": ",", "–": ",", "¿": ",", "。": ".", "❓": "?"}


def plain(text: str) -> str:
    return _UNUSUAL.sub(_plain_character, unicodedata.normalize("NFKC", text))


def _plain_character(found: re.Match[str]) -> str:
    kind = unicodedata.category(found[0])
    if kind[0] in "LN":
        return "".join(filter(str.isalnum, anyascii(found[0]))) or " "
    return "" if kind[0] == "M" or kind == "Cf" else _PUNCTUATION.get(found[0], " ")


def split(text: str) -> list[str]:
    return [_word(found) for found in _WORD.findall(plain(text).lower())]


def _word(found: str) -> str:
    if found[0] in "?!.;\n":
        return "?" if "?" in found else "."
    return "," if found[0] == " " else _SIGNS.get(found, found)


def typed_words(text: str, mentions: Mapping[int, int]) -> list[str]:
    text = _QUOTATION.sub(_without_quotation, _NOT_SAID.sub(" ", text))
    first, *rest = _MENTION.split(text)
    words = split(first)
    for kind, user, after in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
        if kind != "&" and int(user) in mentions:
            words.append(f"{PLAYER}{mentions[int(user)]}")
        words += split(after)
    return words


def _without_quotation(found: re.Match[str]) -> str:
    """A sentence in quotes is somebody else's. A word or two may be a name."""
    return found[0] if len(found[0].split()) < 3 else " quotation "


class Replacements:
    """Phrases, each with the words that take its place. The longest one wins."""

    def __init__(self, phrases: Mapping[tuple[str, ...], Sequence[str]]) -> None:
        self.phrases = phrases
        self._longest = {phrase[0]: len(phrase) for phrase in sorted(phrases, key=len)}

    def __call__(self, words: Sequence[str]) -> list[str]:
        result: list[str] = []
        at = 0
        while at < len(words):
            for length in range(self._longest.get(words[at], 0), 0, -1):
                if (phrase := tuple(words[at : at + length])) in self.phrases:
                    result += self.phrases[phrase]
                    at += len(phrase)
                    break
            else:
                result.append(words[at])
                at += 1
        return result
