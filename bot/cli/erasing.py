"""The subcommands that erase. They import the bot late, so that the others start quickly."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path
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
    from bot.store import database
    from bot.store.people import erasing

    async def has_it(engine: "AsyncEngine") -> bool:
        return any(await erasing.stored_of(engine, server))

    async def ask() -> str:
        async with _stopped_bots_database() as engine:
            stored, where = await erasing.stored_of(engine, server), database.where(engine.url)
        if not (any(stored) or await _in_a_copy(has_it)):
            raise Refusal("unknown_server", id=str(server), where=where)
        return catalogue()("erase-server", id=str(server), where=where, **stored._asdict())

    _erase(ask, partial(erasing.erase_server, guild_id=server), yes)


def erase_user(user: DiscordId, yes: Yes = False) -> None:
    """Do /avalon forget for somebody who can no longer reach the bot. Stop the bot first."""
    from bot.model.people import mark_of
    from bot.store import database
    from bot.store.people import erasing
    from bot.store.upkeep import last_run
    from bot.tables.people.erasing import erase_again

    async def ask() -> str:
        async with _stopped_bots_database() as engine:
            known, where = await erasing.knows_person(engine, user), database.where(engine.url)
        if not (known or await _in_a_copy(lambda copy: erasing.knows_person(copy, user))):
            raise Refusal("unknown_user", id=str(user), where=where)
        return catalogue()("erase-user", id=str(user), where=where)

    made: dict[int, float] = {}

    async def erase(engine: "AsyncEngine") -> None:
        made.setdefault(mark_of(user), time.time())
        last_run.note(Path(), {}, made, 0)
        await erase_again(engine, made)

    _erase(ask, erase, yes)


async def _in_a_copy(has_it: Callable[["AsyncEngine"], Awaitable[bool]]) -> bool:
    from bot.settings import load_settings
    from bot.tables.people.erasing import in_backups

    found = []

    async def look(copy: "AsyncEngine") -> None:
        found.append(await has_it(copy))

    await in_backups(load_settings().backups, look)
    return any(found)


def _erase(
    ask: Callable[[], Coroutine[None, None, str]],
    erase: Callable[["AsyncEngine"], Awaitable[None]],
    yes: bool,
) -> None:
    from bot.settings import load_settings
    from bot.store import database
    from bot.tables.people.erasing import in_backups

    async def everywhere() -> None:
        async with _stopped_bots_database() as engine:
            await erase(engine)
            while not await database.empty_log(engine):
                typer.echo(say("erase-waiting"), err=True)
                await asyncio.sleep(2)
            missed = await in_backups(load_settings().backups, erase)
            typer.echo(say("erase-done", where=database.where(engine.url)))
        for path in missed:
            typer.echo(say("erase-missed", where=str(path)))

    say = catalogue()
    with plain_errors():
        question = asyncio.run(ask())
        if not yes:
            typer.confirm(question, abort=True)
        asyncio.run(everywhere())


@asynccontextmanager
async def _stopped_bots_database() -> AsyncIterator["AsyncEngine"]:
    from bot.settings import load_settings
    from bot.store import database, migrating
    from bot.store.upkeep import last_run, locks
    from bot.tables.people.erasing import opened

    url = load_settings().database
    revision = await migrating.known_revision(url)
    await last_run.check_is_live(url, Path())
    if revision != migrating.revisions()[0]:
        raise Refusal("old_database", where=database.where(url))
    async with locks.alone(url), opened(url) as engine:
        yield engine
