"""The subcommands that erase. They import the bot late, so that the others start quickly."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.common import MOST_ID, plain_errors
from bot.engine import Refusal
from bot.ui.catalogue import catalogue

if TYPE_CHECKING:
    from sqlalchemy.ext.asyncio import AsyncEngine

DiscordId = Annotated[int, typer.Argument(metavar="ID", min=1, max=MOST_ID, help="From Copy ID in Discord.")]
Yes = Annotated[bool, typer.Option("--yes", help="Do not ask first.")]


def erase_server(server: DiscordId, yes: Yes = False) -> None:
    """Erase one server's games, ratings and settings. Stop the bot first."""
    from bot.store import erasing

    async def count() -> erasing.Stored:
        async with _stopped_bots_database() as engine:
            return await erasing.stored_of(engine, server)

    async def erase() -> None:
        async with _stopped_bots_database() as engine:
            await erasing.erase_server(engine, server)

    say = catalogue()
    with plain_errors():
        stored = asyncio.run(count())
        if not any(stored):
            raise Refusal("unknown_server", id=str(server))
        if not yes:
            typer.confirm(say("erase-server", id=str(server), **stored._asdict()), abort=True)
        asyncio.run(erase())
    typer.echo(say("erase-done"))


def erase_user(user: DiscordId, yes: Yes = False) -> None:
    """Do /avalon forget for somebody who can no longer reach the bot. Stop the bot first."""
    from bot.store import erasing
    from bot.store.games import Games
    from bot.tables.erasing import erase_person
    from bot.tables.hall import Hall

    async def is_known() -> bool:
        async with _stopped_bots_database() as engine:
            return await erasing.knows_person(engine, user)

    async def erase() -> None:
        async with _stopped_bots_database() as engine:
            hall = Hall(Games(engine), clock=time.time)
            await hall.resume()
            await erase_person(hall, erasing.PersonEraser(engine), user)

    say = catalogue()
    with plain_errors():
        if not asyncio.run(is_known()):
            raise Refusal("unknown_user", id=str(user))
        if not yes:
            typer.confirm(say("erase-user", id=str(user)), abort=True)
        asyncio.run(erase())
    typer.echo(say("erase-done"))


@asynccontextmanager
async def _stopped_bots_database() -> AsyncIterator["AsyncEngine"]:
    from bot.settings import load_settings
    from bot.store import database, locks, migrating

    url = load_settings().database
    if await migrating.known_revision(url) != migrating.revisions()[0]:
        raise Refusal("old_database", where=database.where(url))
    engine = database.connect(url, patient=True)
    async with locks.alone(url), database.explained(url):
        try:
            yield engine
        finally:
            await engine.dispose()
