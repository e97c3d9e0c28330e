"""`avalon check`: what would keep the bot from running. It changes nothing."""

import asyncio
import tempfile
from collections.abc import AsyncIterator

import discord

from bot.cogs.permissions import INVITE
from bot.engine import Refusal
from bot.hosting import discord_explained, token_of
from bot.settings import Settings, load_settings
from bot.store import database, files, migrating
from bot.ui.catalogue import Catalogue

_DISCORD_SECONDS = 15


async def findings(say: Catalogue) -> AsyncIterator[tuple[bool, str]]:
    """For each part, whether it is sound, and what was found or what to do."""
    try:
        settings = load_settings()
    except Refusal as refusal:
        yield False, say("check-failed", part=say("check-settings"), remedy=say.refusal(refusal))
        return
    for part, check in (("settings", _settings), ("database", _database), ("token", _token)):
        try:
            yield True, say("check-passed", part=say(f"check-{part}"), found=await check(settings, say))
        except Refusal as refusal:
            yield False, say("check-failed", part=say(f"check-{part}"), remedy=say.refusal(refusal))


async def _settings(settings: Settings, say: Catalogue) -> str:
    shards = settings.shards
    if shards.shared and database.is_sqlite(settings.database):
        raise Refusal("shards_need_postgres")
    return say("check-settings.found", ids=", ".join(map(str, shards.ids)), count=str(shards.total))


async def _database(settings: Settings, say: Catalogue) -> str:
    url = settings.database
    revision = await migrating.stored_revision(url)
    engine = database.connect(url, migrating=True)
    try:
        async with database.explained(url):
            if files.is_missing(url):
                folder = next(folder for folder in files.path_of(url).parents if folder.exists())
                tempfile.TemporaryFile(dir=folder).close()
            else:
                async with engine.connect() as db:  # never committed
                    if revision:
                        await database.try_writing(db)
                    else:
                        await db.exec_driver_sql("CREATE TABLE avalon_check (n INTEGER)")
    finally:
        await engine.dispose()
    state = "new" if revision is None else "ready" if revision == migrating.revisions()[0] else "old"
    return say(f"check-database.{state}", where=database.where(url))


async def _token(settings: Settings, say: Catalogue) -> str:
    token = token_of(settings)
    async with discord.Client(intents=discord.Intents(guilds=True)) as client:
        with discord_explained():
            await asyncio.wait_for(client.login(token), _DISCORD_SECONDS)
        assert client.user and client.application
        if client.application.interactions_endpoint_url:
            raise Refusal("interactions_endpoint")
        link = discord.utils.oauth_url(client.application.id, permissions=INVITE)
        public = say("check-token.public") if client.application.bot_public else ""
        return f"{say('check-token.found', name=client.user.name, link=link)} {public}".strip()
