"""One name as text. It is a user's text: it may not ping, format, reorder or break a message."""

import re
import unicodedata
from functools import lru_cache

from anyascii import anyascii
from rapidfuzz.utils import default_process

from bot.ui.pictures.canvas import can_draw
from bot.ui.screen import length

# In UTF-16 units, as Discord counts. Every label, option and description has room for a name this long.
LONGEST = 32
ROBOT = "🤖"
_BORROWED_MARK = re.compile(f"{ROBOT}\ufe0f?")
_JOINER = "\u200d"  # the one invisible character that emoji need
# Letters and symbols that are drawn as a gap, and marks that are drawn as nothing.
_GAPS = re.compile("[\u115f\u1160\u2800\u3164\uffa0\ufffc\U0001d159]")
_UNSEEN = re.compile("[\u034f\u17b4\u17b5\u180b-\u180f\u2065\ufff0-\ufff8\U000e0000-\U000e0fff]")
_MARKUP = re.compile(r"[\\*_~`|<>\[\]()#:.+-]")
_NOT_COMPARED = re.compile(f"[ {_JOINER}\ufe00-\ufe0f]")
# Cyrillic and Greek letters with a Latin double, and Latin ones that pass for each other.
_DOUBLES = str.maketrans(
    "АВЕКМНОРСТУХЅЈаеорсухіјѕԁһΑΒΕΖΗΚΜΝΟΡΤΥΧονІΙӀI1|0",
    "ABEKMHOPCTYXSJaeopcyxijsdhABEZHKMNOPTYXovllllllO",
)


@lru_cache(maxsize=4096)
def clean(name: str) -> str:
    """Reduce a name to one short line of visible text, without the computers' mark. Blank if none is left."""
    name = _BORROWED_MARK.sub("", _UNSEEN.sub("", _GAPS.sub(" ", name)))
    kept = (c for c in name if c == _JOINER or unicodedata.category(c) not in ("Cc", "Cf", "Cs"))
    name = " ".join("".join(kept).split()).strip(f"{_JOINER} ")
    if length(name) > LONGEST:
        name = name.encode("utf-16-le")[: 2 * (LONGEST - 1)].decode("utf-16-le", "ignore").rstrip() + "…"
    return name if any(unicodedata.category(c)[0] not in "MZ" and c != _JOINER for c in name) else ""


def escape(text: str) -> str:
    # discord.py's escape_markdown lets mentions, timestamps, lists and links through.
    return _MARKUP.sub(r"\\\g<0>", text).replace("@", "@\u200b")


def isolate(name: str, shown_as: str = "") -> str:
    """Keep a right-to-left name, or what stands for it, from reordering its neighbours."""
    right_to_left = any(unicodedata.bidirectional(c) in ("R", "AL", "AN") for c in name)
    return f"\u2068{shown_as or name}\u2069" if right_to_left else shown_as or name


def as_label(name: str) -> str:
    """Give the name of somebody apart from any table, for where Discord applies no formatting."""
    return isolate(clean(name))


def as_text(name: str) -> str:
    return escape(as_label(name))


def fold(text: str) -> str:
    """Keep the words alone, without case or accents."""
    plain = (c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return " ".join(default_process("".join(plain)).split())


def looks(name: str) -> set[str]:
    """Give the forms of a name of which a look-alike shares at least one."""
    plain = _NOT_COMPARED.sub("", unicodedata.normalize("NFKC", name).strip("\u2068").replace("\u2069", ""))
    return {plain.casefold(), plain.translate(_DOUBLES).casefold()}


@lru_cache(maxsize=4096)
def is_respelt(name: str) -> bool:
    """Whether the pictures' font lacks any of its letters."""
    return any(letter.isalpha() and not _drawn(letter) for letter in unicodedata.normalize("NFC", name))


def _drawn(letter: str) -> str:
    return next((form for form in (letter, unicodedata.normalize("NFKC", letter)) if can_draw(form)), "")


def for_pictures(name: str, *, spell_symbols: bool = False) -> str:
    """Transliterate the letters that the font lacks. Drop such symbols, unless no letter would be left."""

    def spelled(letter: str, symbols: bool) -> str:
        wanted = symbols or letter.isalpha()
        return _drawn(letter) or (anyascii(letter).replace(":", " ").replace("_", " ") if wanted else "")

    letters = unicodedata.normalize("NFC", name.replace(_JOINER, "").replace("\ufe0f", ""))
    kept = "".join(spelled(letter, spell_symbols) for letter in letters)
    if not any(map(str.isalpha, kept)):
        kept = "".join(spelled(letter, True) for letter in letters)
    return " ".join(kept.split())
