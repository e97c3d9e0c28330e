"""Every text, from the Fluent files in locales/."""

from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from fluent.runtime import FluentBundle, FluentResource

from bot.engine.errors import Refusal

LOCALES = Path(__file__).with_name("locales")
ENGLISH = "en"
LANGUAGES = tuple(sorted(path.name for path in LOCALES.iterdir() if path.is_dir()))


class Catalogue:
    def __init__(self, language: str) -> None:
        self.language = language
        # Isolation marks would break mentions.
        self._bundle = FluentBundle([language], use_isolating=False)
        # Each click redraws a message whose lines have mostly not changed.
        self._remembered = lru_cache(maxsize=16384, typed=True)(self._format)
        for path in sorted((LOCALES / language).glob("*.ftl")):
            self._bundle.add_resource(FluentResource(path.read_text(encoding="utf-8")))

    def __call__(self, key: str, /, **args: object) -> str:
        """The text of `message` or `message.attribute`."""
        return self._remembered(key, **args)

    def first(self, *keys: str, **args: object) -> str:
        """The text of the first key that exists: a special wording, then a general one."""
        return self(next((key for key in keys if self.has(key)), keys[-1]), **args)

    def has(self, key: str) -> bool:
        return self._pattern(key) is not None

    def attributes(self, name: str) -> list[str]:
        return list(self._bundle.get_message(name).attributes) if self._bundle.has_message(name) else []

    def word(self, key: str) -> str:
        return self(f"word-{key}")

    def words(self, keys: Iterable[str]) -> str:
        return self.join(map(self.word, keys))

    def join(self, items: Iterable[str], last_by: str = "and") -> str:
        *most, last = list(items) or [self("nobody")]
        return f"{', '.join(most)} {self(last_by)} {last}" if most else last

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
        if pattern is None:
            raise KeyError(key)
        text, errors = self._bundle.format_pattern(pattern, args)
        if errors:
            raise errors[0]
        return str(text)


def language_of(locale: str) -> str | None:
    """Our language for one of Discord's locales, such as en-GB."""
    language = locale.partition("-")[0]
    return language if language in LANGUAGES else None


@cache
def catalogue(language: str = ENGLISH) -> Catalogue:
    return Catalogue(language)
