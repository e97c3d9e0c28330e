"""Settings, from the environment and from .env in the working folder."""

import re
from pathlib import Path
from typing import Annotated

import sqlalchemy as sa
from dotenv.parser import parse_stream
from pydantic import Field, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from bot.engine import Refusal
from bot.store.database import parse_url
from bot.store.shards import Shards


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
    computer_pause: float = Field(default=2.0, ge=0, le=60)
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
        return parse_url(self.database_url.get_secret_value())

    @property
    def shards(self) -> Shards:
        every = range(self.shard_count or 1)
        if self.shard_ids and not (self.shard_count and set(self.shard_ids) <= set(every)):
            raise Refusal("bad_shards")
        return Shards(len(every), tuple(sorted(set(self.shard_ids or every))))


def load_settings() -> Settings:
    try:
        _check_env_file(Path(".env"))
        return Settings()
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
