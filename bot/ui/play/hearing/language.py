"""A language's phrases, from its file in phrases/. en.toml explains the format."""

import re
import tomllib
from functools import cache
from pathlib import Path

from bot.ui.play.hearing.words import Replacements, plain, split

PHRASES = Path(__file__).with_name("phrases")
LANGUAGES = frozenset(path.stem for path in PHRASES.glob("*.toml"))

_PIECE = re.compile(r"<(?:(\w+):)?(\w+)>|\(\?<?[!=]|\{[0-9,]+\}|#?[a-z0-9]+~?|\S")
_SIGNS = {"(": "(?:", "@": r"(?:@\w )", "#": r"(?:#\w++ )", "_": r"(?:[^ ,]++ )"}


class Language:
    """Patterns match a sentence in which every word is followed by one space."""

    def __init__(self, code: str) -> None:
        data = tomllib.loads((PHRASES / f"{code}.toml").read_text(encoding="utf-8"))
        self.code = code
        self._parts: dict[str, str] = data["parts"] | data["context"]
        self._known: set[str] = set()
        self.spelling = Replacements({tuple(split(k)): split(v) for k, v in data["spelling"].items()})
        self.short_forms: dict[str, list[str]] = data["short_forms"]
        self.suffixes: dict[str, str] = data["suffixes"]
        self.numbers = {word: n for n, words in enumerate(data["numbers"], 1) for word in split(words)}
        self.titles, self.seats, self.also_names, common = (
            frozenset(split(data[key])) for key in ("titles", "seats", "also_names", "common")
        )
        self.context = {key: self._compiled(f"<{key}>") for key in data["context"]}
        self.topics = [
            (topic, self._compiled(pattern)) for topic, some in data["topics"].items() for pattern in some
        ]
        respelled = {phrase[0] for phrase in self.spelling.phrases if len(phrase) == 1}
        # Never taken for a name or a typo of one.
        self.ordinary = frozenset(self._known | common | self.titles | self.seats | respelled)

    def has(self, context: str, text: str) -> bool:
        return self.context[context].search(text) is not None

    def since(self, context: str, text: str, end: int) -> str:
        """Give the text up to `end`, from the last match before it. A match may look at what follows."""
        ends = (found.end() for found in self.context[context].finditer(text))
        return text[max((at for at in ends if at <= end), default=0) : end]

    def _compiled(self, pattern: str) -> re.Pattern[str]:
        return re.compile(f"(?<![^ ])(?:{self._regex(pattern)})")

    def _regex(self, pattern: str) -> str:
        return "".join(map(self._piece, _PIECE.finditer(plain(pattern))))

    def _piece(self, found: re.Match[str]) -> str:
        piece, group, part = found[0], found[1], found[2]
        if part:
            return f"(?{f'P<{group}>' if group else ':'}{self._regex(self._parts[part])})"
        if piece.endswith("~"):
            return f"(?:{piece[:-1]}[a-z]*+ )"
        if piece[-1].isalnum() or piece in ",&=/":
            self._known.add(piece)
            return f"(?:{piece} )"
        return _SIGNS.get(piece, piece)


language = cache(Language)
