"""Settings, from the environment and from .env in the working folder."""

from pydantic import Field, SecretStr, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from bot.engine import Refusal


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


def load_settings() -> Settings:
    try:
        return Settings()
    except UnicodeDecodeError as error:
        raise Refusal("env_encoding") from error
    except OSError as error:
        raise Refusal("env_unreadable", cause=str(error.strerror)) from error
    except ValidationError as error:
        first = error.errors()[0]
        raise Refusal("bad_setting", name=str(first["loc"][0]).upper(), cause=first["msg"]) from error
