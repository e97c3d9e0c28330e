"""avalon check, backup and copy-database."""

import sqlite3
import stat
from contextlib import closing
from pathlib import Path

import pytest

from bot.store import database, migrating, schema
from rig.party import QUESTING, VOTING
from rig.world import BOT_ID
from tests.frozen.files import unpack


async def contents(url):
    async with database.reading(database.parse_url(url)) as db:
        return {
            name: sorted(map(tuple, await db.execute(rows.select())), key=repr)
            for name, rows in schema.metadata.tables.items()
        }


async def test_check_passes_a_sound_set_up_and_makes_nothing(avalon, either_url):
    result = await avalon("check", DATABASE_URL=either_url)
    assert result.exit_code == 0
    assert [line.split(":")[0] for line in result.stdout.splitlines()] == [
        "OK    Settings",
        "OK    Database",
        "OK    Token",
    ]
    assert list(Path().iterdir()) == []

    await migrating.migrate(database.parse_url(either_url))
    assert "up to date and writable" in (await avalon("check", DATABASE_URL=either_url)).stdout


@pytest.mark.parametrize(
    ("settings", "part", "remedy"),
    [
        ({"DISCORD_TOKEN": ""}, "Token", "Copy .env.example"),
        ({"DISCORD_TOKEN": "hush"}, "Token", "Reset Token"),
        ({"COMPUTER_PAUSE": "long"}, "Settings", "COMPUTER_PAUSE"),
        ({"MONITOR_PORT": "8080", "MONITOR_HOST": "." * 70}, "Settings", "MONITOR_HOST"),
        ({"SHARD_COUNT": "2", "SHARD_IDS": "0"}, "Settings", "PostgreSQL"),
        ({"DATABASE_URL": "mysql://ann:hush@127.0.0.1/a"}, "Database", "not understood"),
        ({"DATABASE_URL": "postgresql://ann:hush@127.0.0.1:1/a"}, "Database", "server is running"),
        ({"DATABASE_URL": f"sqlite:///{__file__}/avalon.db"}, "Database", "writable"),
    ],
)
async def test_check_names_the_fault_and_its_remedy(avalon, settings, part, remedy):
    result = await avalon("check", **settings)
    (failed,) = [line for line in result.stdout.splitlines() if not line.startswith("OK")]
    assert result.exit_code == 1
    assert failed.startswith(f"FAIL  {part}:")
    assert remedy in failed
    assert "hush" not in result.output


async def test_a_backup_made_during_play_is_restored_and_played_on(stage, avalon):
    bot = await stage.begin(1)
    (party,) = stage.parties
    await stage.play(VOTING)
    await stage.quiet()
    assert (await avalon("backup", "copy.db")).exit_code == 0
    assert stat.S_IMODE(Path("copy.db").stat().st_mode) == 0o600
    assert "exists already" in (await avalon("backup", "copy.db")).stderr
    await stage.play(QUESTING)
    await bot.stop()

    assert (await avalon("copy-database", "copy.db", "restored.db")).exit_code == 0
    bot.settings["DATABASE_URL"], stage.database = (
        "sqlite:///restored.db",
        database.file_url(Path("restored.db")),
    )
    party.forget_moves()
    await bot.start()
    await stage.quiet()
    assert party.shows(VOTING)
    assert not (await stage.table(party)).rated
    for command in (("backup", "dead.db"), ("erase-user", str(party.people[0]), "--yes")):
        assert "has since run on" in (await avalon(*command)).stderr
    await stage.play()
    assert await stage.audit() == []


async def test_running_games_move_to_another_database_whole_and_play_on(stage, avalon, either_url):
    target = either_url.replace("avalon.db", "new.db")
    bot = await stage.begin(2)
    await stage.parties[0].play()
    await stage.parties[1].play(QUESTING)
    assert "Stop it first" in (await avalon("copy-database", "avalon.db", target)).stderr
    await bot.stop()

    assert "lobbies: 2" in (await avalon("copy-database", "avalon.db", target)).stdout
    assert "not empty" in (await avalon("copy-database", "avalon.db", target)).stderr
    assert (await avalon("backup", "back.db", DATABASE_URL=target)).exit_code == 0
    original = await contents("sqlite:///avalon.db")
    assert original["ratings"]
    assert await contents(target) == original
    assert await contents("sqlite:///back.db") | {"progress": original["progress"]} == original

    stage.database = database.parse_url(target)
    await stage.process(DATABASE_URL=target).start()
    await stage.play()
    assert (await stage.table(stage.parties[1])).rating_changes
    assert await stage.audit() == []


@pytest.mark.parametrize("command", [("backup", "copy.db"), ("copy-database", "avalon.db", "copy.db")])
async def test_a_missing_database_is_not_copied_as_an_empty_one(avalon, command):
    result = await avalon(*command)
    assert result.exit_code == 1
    assert "no database" in result.stderr
    assert list(Path().iterdir()) == []


async def test_check_notices_a_misspelt_setting_and_a_port_in_use(stage, avalon):
    Path(".env").write_text(f"MONITOR_PORT={stage.discord.port}\nPOSTGRES_PASSWORD=x")
    Path(".env").chmod(0o644)
    assert "WARN  Settings: Other users" in (await avalon("check")).stdout
    Path(".env").chmod(0o600)
    assert "WARN" not in (await avalon("check")).stdout
    result = await avalon("check")
    assert (result.exit_code, "MONITOR_PORT is in use" in result.stdout) == (0, True)
    Path(".env").write_text("DATABSE_URL=sqlite:///other.db")
    assert "Did you mean DATABASE_URL?" in (await avalon("check")).stdout


@pytest.mark.parametrize("command", [["check"], ["backup", "b.db"], ["copy-database", "avalon.db", "b.db"]])
async def test_a_damaged_file_is_called_that_and_not_copied(avalon, command):
    whole = unpack("0002", "avalon.db").read_bytes()
    Path("avalon.db").write_bytes(whole[:100_000] + b"x" * 100_000 + whole[200_000:])
    result = await avalon(*command)
    assert result.exit_code == 1
    assert "avalon.db is damaged" in result.output
    assert not Path("b.db").exists()


@pytest.mark.parametrize("name", [".", "backups/", "postgresql://ann:hush@127.0.0.1:1/a", "postgresql:/a"])
async def test_a_backup_goes_to_a_file_and_nowhere_else(avalon, sqlite_url, name):
    await migrating.migrate(database.parse_url(sqlite_url))
    result = await avalon("backup", name)
    assert result.exit_code == 1
    assert "Name a " in result.stderr
    assert list(Path().iterdir()) == [Path("avalon.db")]


async def test_another_applications_token_is_refused_while_tables_are_live(stage, avalon):
    async def owner_is(application_id):
        engine = database.connect(stage.database)
        async with engine.begin() as db:
            await db.execute(schema.application.update().values(id=application_id))
        await engine.dispose()

    bot = await stage.begin(1)
    await stage.play(VOTING)
    await bot.stop()
    await owner_is(42)
    assert "another Discord application (42)" in (await avalon("check")).stdout
    status, said = await stage.process().run()
    assert (status, "another Discord application" in said) == (1, True)

    await owner_is(BOT_ID)
    await bot.start()
    await stage.play()
    await bot.stop()
    await owner_is(42)
    assert (await avalon("check")).exit_code == 0


async def test_check_knows_the_application_of_a_database_that_is_not_upgraded_yet(avalon):
    unpack("0002", "avalon.db")
    assert (await avalon("check")).exit_code == 0
    with closing(sqlite3.connect(unpack("0003", "avalon.db"))) as db, db:
        db.execute("DELETE FROM application")
        db.execute("INSERT INTO application VALUES (42)")
    assert "another Discord application (42)" in (await avalon("check")).stdout


@pytest.mark.parametrize(
    ("application", "line"),
    [
        ({"bot_require_code_grant": True}, "FAIL  Token: With Requires OAuth2 Code Grant"),
        (
            {
                "integration_types_config": {
                    "0": {"oauth2_install_params": {"scopes": ["applications.commands"], "permissions": "0"}}
                }
            },
            "WARN  Token: The Add App",
        ),
    ],
)
async def test_check_reads_how_the_application_is_installed(stage, avalon, application, line):
    stage.discord.world.application = application
    assert line in (await avalon("check")).stdout


async def test_a_url_as_hosting_services_give_it_works(avalon, postgres_url):
    options = "?sslmode=prefer&channel_binding=require&connect_timeout=10&application_name=avalon"
    assert (await avalon("check", DATABASE_URL=postgres_url + options)).exit_code == 0
    Path("ca.pem").write_text("no certificate")
    result = await avalon("check", DATABASE_URL=f"{postgres_url}?sslmode=verify-full&sslrootcert=ca.pem")
    assert "X509" in result.stdout
