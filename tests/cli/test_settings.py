from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.process.hosting import token_of
from bot.settings import load_settings


@pytest.mark.parametrize(
    "content",
    [
        "DISCORD_TOKEN=abc.def\n",
        "\ufeffDISCORD_TOKEN=abc.def\r\nDATABASE_URL=\r\n",
        '\r\n# Zoë’s bot\r\ndiscord_token = "abc.def"  \r\nOTHER=1',
        'OTHER="two\nlines"\n# DATABASE_URL="\nDISCORD_TOKEN=abc.def',
        "DISCORD_TOKEN=abc.def\nDATABASE_USER=a\nDATABASE_URI=mysql://b\nTEST_DATABASE_URL=sqlite:///c\nPORT=1",
        "export DISCORD_TOKEN='abc.def '",
    ],
)
def test_env_files_as_people_save_them(content):
    Path(".env").write_bytes(content.encode())
    settings = load_settings()
    assert token_of(settings) == "abc.def"
    assert settings.database_url.get_secret_value() == "sqlite:///avalon.db"
    assert "abc.def" not in repr(settings)


@pytest.mark.parametrize("ids", ["1,3", "3, 1", '"1 3"', "[1, 3]", "1,3,3,"])
def test_shard_ids_as_people_write_them(ids):
    Path(".env").write_text(f"SHARD_COUNT=4\nSHARD_IDS={ids}")
    assert load_settings().shards == (4, (1, 3))


@pytest.mark.parametrize("scheme", ["postgresql", "postgres", "postgresql+asyncpg"])
def test_a_providers_postgresql_url_is_understood(scheme, monkeypatch):
    monkeypatch.setenv("DATABASE_URL", f"{scheme}://ann:p%40ss@127.0.0.1/avalon?sslmode=require")
    url = load_settings().database
    assert (url.drivername, url.password, url.query) == ("postgresql+asyncpg", "p@ss", {"ssl": "require"})


def test_the_environment_wins_over_the_file(monkeypatch):
    Path(".env").write_text("DISCORD_TOKEN=file")
    monkeypatch.setenv("DISCORD_TOKEN", '"environment"')  # as Docker passes on a quoted value
    assert token_of(load_settings()) == "environment"


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "No Discord token"),
        ("DISCORD_TOKEN=abc".encode("utf-16"), "not UTF-8"),
        ("DISCORD_TOKEN=“abc”".encode(), "rejected DISCORD_TOKEN"),
        (b"DISCORD_TOKEN=abc\nDATABASE_URL=avalon.db", "URL is not understood"),
        (b"DISCORD_TOKEN=abc\nDATABASE_URL=sqlite:///.env/avalon.db", "Could not use the database"),
        (b"DISCORD_TOKEN=abc\nDATABASE_URL=sqlite:///.env", "not a database"),
        (
            b"DISCORD_TOKEN=abc\nDATABASE_URL=postgresql://ann:hush@127.0.0.1:1/a",
            "server is running",
        ),
        (b"DISCORD_TOKEN=abc\nDATABASE_URL=postgresql://ann:p@hush@127.0.0.1:1/a", "%40"),
        (b"DISCORD_TOKEN=abc\nDATABASE_URL=postgresql://127.0.0.1:1/a?pgbouncer=true", "Remove pgbouncer"),
        (b"DISCORD_TOKEN=abc\nDATABASE_URL=postgresql://127.0.0.1:1/a?sslrootcert=ca.pem", "no such file"),
        (b"DISCORD_TOKEN=abc\nDATABSE_URL=sqlite:///games.db", "Did you mean DATABASE_URL?"),
        (b"DISCORD_TOKEN=abc\nDATABASE URL=sqlite:///games.db", "Did you mean DATABASE_URL?"),
        (b"DISCORD_TOKEN=abc\nDATABASE_URL=sqlite://data/games.db", "Write sqlite:///data/games.db"),
        (b"DISCORD_TOKEN=abc\nDATABASE_URL=sqlite:///no/such/games.db", "four slashes"),
        (b"DISCORD_TOKEN=abc\nDATABASE_URL=sqlite://" + __file__.encode(), "but there is one at"),
        (b'DISCORD_TOKEN=abc\n\nDATABASE_URL="sqlite:///hush.db\n', "Line 3 of .env cannot be read"),
        (b"DATABASE_URL='sqlite:///hush.db\nDISCORD_TOKEN='abc'", "so DATABASE_URL would be lost"),
        (b'DISCORD_TOKEN=abc\nOTHER="x\nDATABASE_URL=sqlite:///hush.db"', "Line 2"),
        (b"DISCORD_TOKEN=abc\ndatabase_url: sqlite:///hush.db", "Line 2"),
        (b'DISCORD_TOKEN=abc\nDATABASE_URL=sqlite:///hush.db"', "URL is not understood"),
        (b"DISCORD_TOKEN=abc\nSHARD_IDS=0", "SHARD_IDS needs SHARD_COUNT"),
        (b"DISCORD_TOKEN=abc\nSHARD_COUNT=2\nSHARD_IDS=2", "SHARD_IDS needs SHARD_COUNT"),
        (b"DISCORD_TOKEN=abc\nSHARD_COUNT=2\nSHARD_IDS=one", "SHARD_IDS is not valid"),
        (b"DISCORD_TOKEN=abc\nMONITOR_PORT=yes", "MONITOR_PORT is not valid"),
    ],
)
def test_what_a_host_got_wrong_is_said_without_a_traceback(content, message, monkeypatch):
    monkeypatch.setattr("discord.http.Route.BASE", "http://127.0.0.1:1/api/v10")
    Path(".env").write_bytes(content)
    result = CliRunner().invoke(app, ["run"], catch_exceptions=False)
    assert result.exit_code == 1
    assert message in result.stderr
    assert "hush" not in result.output
    assert not [path for path in Path().iterdir() if path.is_dir() or path.suffix == ".db"]
