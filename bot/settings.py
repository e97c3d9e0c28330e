"""Settings, from the environment and from .env in the working folder."""

import os
import re
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated

import sqlalchemy as sa
from dotenv.parser import parse_stream
from pydantic import Field, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from bot.engine import Refusal
from bot.store.database import parse_url
from bot.store.shards import Shards
from bot.store.upkeep import files
from bot.store.upkeep.backups import Backups


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        str_strip_whitespace=True,
    )

    discord_token: SecretStr | None = None
    database_url: SecretStr = SecretStr("sqlite:///avalon.db")
    backup_folder: Path | None = None
    backup_count: int = Field(default=7, ge=0, le=1000)
    computer_pause: float = Field(default=2.0, ge=0, le=60)
    message_content: bool = False
    shard_count: int | None = Field(default=None, ge=1, le=4096)
    shard_ids: Annotated[tuple[int, ...], NoDecode] = ()
    discord_rate_limit: int = Field(default=50, ge=1, le=1_000_000)
    monitor_port: int | None = Field(default=None, ge=1, le=65535)
    monitor_host: str = "127.0.0.1"

    @field_validator("shard_ids", mode="before")
    @classmethod
    def _listed(cls, value: object) -> object:
        return value.strip("[] ").replace(",", " ").split() if isinstance(value, str) else value

    @property
    def database(self) -> sa.URL:
        text = self.database_url.get_secret_value()
        url = parse_url(text)
        meant = Path("/", text.partition(":///")[2])
        if files.is_missing(url) and len(meant.parts) > 2 and meant.is_file():
            raise Refusal("three_slashes", where=str(url.database), known=str(meant))
        return url

    @property
    def backups(self) -> Backups:
        folder = self.backup_folder.expanduser() if self.backup_folder else None
        return Backups(self.database, folder, self.backup_count)

    @property
    def shards(self) -> Shards:
        every = range(self.shard_count or 1)
        if self.shard_ids and not (self.shard_count and set(self.shard_ids) <= set(every)):
            raise Refusal("bad_shards")
        return Shards(len(every), tuple(sorted(set(self.shard_ids or every))))


def load_settings() -> Settings:
    try:
        _check_env_file(Path(".env"))
        settings = Settings()
        _check_spelling(Path(".env"), settings)
        return settings
    except UnicodeDecodeError as error:
        raise Refusal("env_encoding") from error
    except OSError as error:
        raise Refusal("env_unreadable", cause=str(error.strerror)) from error
    except ValidationError as error:
        first = error.errors()[0]
        raise Refusal("bad_setting", name=str(first["loc"][0]).upper(), cause=first["msg"]) from error


def _check_env_file(path: Path) -> None:
    """dotenv skips a line that it cannot read, and lets an open quote swallow lines. Defaults would apply."""
    if not path.is_file():
        return
    setting = re.compile(rf"^[^#\n]*\b({'|'.join(Settings.model_fields)})\b", re.IGNORECASE | re.MULTILINE)
    with path.open(encoding="utf-8-sig") as file:
        for binding in parse_stream(file):
            text, line = binding.original
            if (binding.error or "\n" in text.strip()) and (found := setting.search(text)):
                blank_lines = text[: len(text) - len(text.lstrip())].count("\n")
                raise Refusal("env_line", line=str(line + blank_lines), name=found[1].upper())


def _check_spelling(path: Path, settings: Settings) -> None:
    """Refuse a near miss of a setting that has its default. Other programs' settings are left alone."""
    lines = path.read_text(encoding="utf-8-sig").splitlines() if path.is_file() else []
    given = [
        found.groups() for line in lines if (found := re.match(r"\s*(?:export )?([\w .-]+)[=:](.*)", line))
    ]
    given += [
        (name, value) for name, value in os.environ.items() if value.startswith(("sqlite:", "postgres"))
    ]
    unset = {_letters(name): name for name in Settings.model_fields if name not in settings.model_fields_set}
    for typed, value in given:
        typed = typed.strip()
        for meant in (unset[letters] for letters in get_close_matches(_letters(typed), unset, 1, 0.9)):
            own_name = re.search(rf"(^|_){meant}($|_|\d)", typed, re.IGNORECASE)
            other_kind = meant == "database_url" and re.match(r"\W*(?!sqlite|postgres)[\w+]+://", value)
            if not (own_name or other_kind):
                raise Refusal("misspelt_setting", text=typed, name=meant.upper())


def _letters(name: str) -> str:
    return re.sub("[^a-z]", "", name.lower())
