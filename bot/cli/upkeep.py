"""The subcommands that look after a bot. They import it late, so that the others start quickly."""

import asyncio
import os
from pathlib import Path
from typing import Annotated

import typer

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
    from bot.checkup import channel_findings, findings
    from bot.hosting import start_logging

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
    from bot.store import copying, database

    with plain_errors():
        if file.endswith(("/", os.sep)):
            raise Refusal("not_a_file")
        target = database.where(database.file_url(Path(file)))
        asyncio.run(copying.back_up(load_settings().database, Path(target)))
    typer.echo(catalogue()("backup-done", where=target))


def copy_database(
    source: Annotated[str, typer.Argument(metavar="FROM", help="A database's URL, or a SQLite file.")],
    target: Annotated[str, typer.Argument(metavar="TO", help="The same. It must be new or empty.")],
) -> None:
    """Copy everything to another database, running games included. Stop the bot first."""
    from bot.store import copying, database

    with plain_errors():
        old, new = (
            database.parse_url(n) if "://" in n else database.file_url(Path(n)) for n in (source, target)
        )
        count = asyncio.run(copying.copy_database(old, new))
    typer.echo(catalogue()("copy-done", count=count, where=database.where(new)))
