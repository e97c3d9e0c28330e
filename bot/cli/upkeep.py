"""The subcommands that look after a bot. They import it late, so that the others start quickly."""

import asyncio
import os
import time
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.table import Table

from bot.cli.common import MOST_ID, plain_errors
from bot.engine import Refusal
from bot.ui.catalogue import catalogue


def check(
    channel: Annotated[
        int | None,
        typer.Option(
            metavar="ID",
            min=1,
            max=MOST_ID,
            help="Also post, edit and delete test messages in this channel, and DM the application's owner.",
        ),
    ] = None,
) -> None:
    """Check the settings, the database and the token, and say what to do about any fault."""
    from bot.cli.checkup import channel_findings, findings
    from bot.process.hosting import start_logging

    async def report() -> bool:
        all_sound, say = True, catalogue()
        for part in [findings(say), channel_findings(channel, say)] if channel else [findings(say)]:
            async for sound, line in part:
                typer.echo(line)
                all_sound &= sound
        return all_sound

    start_logging()
    raise typer.Exit(0 if asyncio.run(report()) else 1)


def backup(file: Annotated[str, typer.Argument(help="A new file. It will be a SQLite database.")]) -> None:
    """Copy the database to a file. The bot may be running."""
    from bot.settings import load_settings
    from bot.store import database, migrating
    from bot.store.upkeep import copying, last_run

    async def copy() -> None:
        await migrating.known_revision(url)
        await last_run.check_is_live(url, Path())
        await copying.back_up(url, Path(target))

    with plain_errors():
        if file.endswith(("/", os.sep)):
            raise Refusal("not_a_file")
        url, target = load_settings().database, database.where(database.file_url(Path(file)))
        asyncio.run(copy())
    typer.echo(catalogue()("backup-done", known=database.where(url), where=target))


def restore(
    file: Annotated[Path, typer.Argument(help="A daily backup, or one from `avalon backup`.")],
) -> None:
    """Put a backup in place of the database, and set the old one aside. Stop the bot first."""
    import sqlalchemy as sa

    from bot.settings import load_settings
    from bot.store import database
    from bot.store.upkeep import copying
    from bot.tables.people.erasing import erase_again, every_erasure, opened

    async def erase_who_was_erased_since(draft: sa.URL) -> None:
        async with opened(draft) as engine:
            await erase_again(engine, await every_erasure(load_settings().backups))

    say = catalogue()
    with plain_errors():
        url = load_settings().database
        aside = asyncio.run(copying.restore(database.file_url(file), url, erase_who_was_erased_since))
    typer.echo(say("restore-done", copy=str(file), where=database.where(url)))
    if aside:
        typer.echo(say("restore-aside", where=str(aside)))


def new_database() -> None:
    """Begin an empty database on purpose, where the bot has had another."""
    from bot.settings import load_settings
    from bot.store import database, migrating
    from bot.store.upkeep import files, locks, overview, progress

    async def begin() -> None:
        files.check_has_folder(url)
        files.check_writable(url)
        await migrating.stored_revision(url)
        async with locks.alone(url), migrating.migrated(url, "head") as db:
            if await overview.has_tables(db):
                raise Refusal("has_games", where=database.where(url))
            await progress.advance(db)

    with plain_errors():
        url = load_settings().database
        asyncio.run(begin())
    typer.echo(catalogue()("new-database-done", where=database.where(url)))


def servers() -> None:
    """List the servers with their ids and games, and the last backup. The bot may be running."""
    from bot.settings import load_settings
    from bot.store import database, migrating
    from bot.store.upkeep import overview

    async def read() -> list[overview.Held]:
        await migrating.known_revision(settings.database)
        async with database.reading(settings.database) as db:
            return await overview.servers(db)

    def day(when: float) -> str:
        return time.strftime("%Y-%m-%d %H:%M UTC", time.gmtime(when))

    say = catalogue()
    with plain_errors():
        settings = load_settings()
        held, made = asyncio.run(read()), settings.backups.made()
    typer.echo(say("servers-database", where=database.where(settings.database)))
    for path in list(made)[-1:]:
        typer.echo(say("servers-backup", where=str(path), when=day(made[path]), count=len(made)))
    if not made:
        typer.echo(say("servers-no-backup" if settings.backups.are_made else "servers-backups-off"))
    table = Table(*(say(f"servers-head.{name}") for name in overview.Held._fields), box=None, pad_edge=False)
    for each in held:
        table.add_row(str(each.guild_id), str(each.finished), str(each.live), day(each.opened_at))
    Console().print(table)


def copy_database(
    source: Annotated[str, typer.Argument(metavar="FROM", help="A database's URL, or a SQLite file.")],
    target: Annotated[str, typer.Argument(metavar="TO", help="The same. It must be new or empty.")],
) -> None:
    """Copy everything to another database, running games included. Stop the bot first."""
    from bot.store import database
    from bot.store.upkeep import copying

    with plain_errors():
        old, new = (
            database.parse_url(n) if "://" in n else database.file_url(Path(n)) for n in (source, target)
        )
        count = asyncio.run(copying.copy_database(old, new))
    typer.echo(catalogue()("copy-done", count=count, known=database.where(old), where=database.where(new)))
