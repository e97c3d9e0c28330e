"""Every text, from the Fluent files in locales/. What a language lacks is given in English."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, Literal

from fluent.runtime import FluentBundle, FluentResourceLoader
from fluent.syntax.ast import Message

from bot.engine.errors import Refusal

LOCALES = Path(__file__).with_name("locales")
ENGLISH = "en"
COMMANDS = "commands"  # the file of their texts
LANGUAGES = tuple(sorted(path.name for path in LOCALES.iterdir() if path.is_dir()))
_AMENDMENT = re.compile("(.+?)-(with|also)-(.+)")
# Spanish has another word for each before its own sound.
_SAME_SOUND = {"and": re.compile(r"\W*h?[ií](?![aeoáéó])", re.I), "or": re.compile(r"\W*h?[oó]", re.I)}


class Catalogue:
    def __init__(self, language: str, files: str = "*") -> None:
        self.language = language
        # Isolation marks would break mentions.
        self._bundle = FluentBundle([language], use_isolating=False)
        # Each click redraws a message whose lines have mostly not changed.
        self._remembered = lru_cache(maxsize=4096, typed=True)(self._format)
        self._fallback = None if language == ENGLISH else catalogue(ENGLISH, files)
        self._amendments: dict[tuple[str, str], list[str]] = {}
        names = sorted(path.name for path in (LOCALES / language).glob(f"{files}.ftl"))
        for resources in FluentResourceLoader(str(LOCALES / "{locale}")).resources(language, names):
            for resource in resources:
                self._bundle.add_resource(resource)
                for name in (entry.id.name for entry in resource.body if isinstance(entry, Message)):
                    if found := _AMENDMENT.fullmatch(name):
                        self._amendments.setdefault((found[1], found[2]), []).append(found[3])

    def __reduce__(self) -> tuple[object, tuple[str]]:
        """The worker has its own."""
        return catalogue, (self.language,)

    def __call__(self, key: str, /, **args: object) -> str:
        """The text of `message` or `message.attribute`."""
        return self._remembered(key, **args)

    def first(self, *keys: str, **args: object) -> str:
        """The text of the first key that exists: a special wording, then a general one."""
        return self(next((key for key in keys if self.has(key)), keys[-1]), **args)

    def has(self, key: str) -> bool:
        return self._pattern(key) is not None or (self._fallback is not None and self._fallback.has(key))

    def attributes(self, name: str) -> list[str]:
        """In this language's order, and then those that only English has."""
        own = self._bundle.get_message(name).attributes if self._bundle.has_message(name) else ()
        return list(dict.fromkeys((*own, *(self._fallback.attributes(name) if self._fallback else ()))))

    def amendments(self, key: str, how: Literal["with", "also"]) -> list[str]:
        """List the conditions of the messages `KEY-HOW-CONDITION`. In those, a dot of the key is a dash."""
        if self._fallback:
            return self._fallback.amendments(key, how)
        return self._amendments.get((key.replace(".", "-"), how), [])

    def word(self, key: str) -> str:
        return self(f"word-{key}")

    def words(self, keys: Iterable[str]) -> str:
        return self.join(map(self.word, keys))

    def join(self, items: Iterable[str], last_by: str = "and") -> str:
        *most, last = list(items) or [self("nobody")]
        if not most:
            return last
        word = self(f"{last_by}-before-itself" if _SAME_SOUND[last_by].match(last) else last_by)
        return f"{', '.join(most)} {word} {last}"

    def refusal(self, refusal: Refusal) -> str:
        details = self.details(refusal)
        if "reason" in details:
            details["reason"] = self.first(f"why-{details['reason']}", "why", **details)
        return self(f"refusal-{refusal.key}", **details)

    def details(self, refusal: Refusal) -> dict[str, object]:
        return {k: self.words(v) if isinstance(v, tuple) else v for k, v in refusal.details.items()}

    def _pattern(self, key: str) -> Any:
        name, _, attribute = key.partition(".")
        if not self._bundle.has_message(name):
            return None
        message = self._bundle.get_message(name)
        return message.attributes.get(attribute) if attribute else message.value

    def _format(self, key: str, /, **args: object) -> str:
        pattern = self._pattern(key)
        text, errors = (
            ("", [KeyError(key)]) if pattern is None else self._bundle.format_pattern(pattern, args)
        )
        if not errors:
            return str(text)
        # The text is missing, or one that it references is. A caller's mistake fails in English too.
        if self._fallback:
            return self._fallback(key, **args)
        raise errors[0]


def language_name(language: str) -> str:
    return catalogue(language, COMMANDS)("language-name")


def language_of(locale: str) -> str | None:
    """Our language for one of Discord's locales, such as en-GB."""
    language = locale.partition("-")[0]
    return language if language in LANGUAGES else None


def catalogue(language: str = ENGLISH, files: str = "*") -> Catalogue:
    """Reading a whole language takes a fifth of a second, so start-up names the one file that it needs."""
    return _catalogue(language, files)


# Apart, because a cache tells `catalogue()` from `catalogue("en")`.
_catalogue = cache(Catalogue)
