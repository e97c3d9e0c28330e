"""`avalon check`: what would keep the bot from running. It leaves everything as it was."""

import asyncio
import errno
import os
import platform
import tempfile
import time
from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager, suppress
from importlib.metadata import version
from pathlib import Path

import discord

from bot.cli.trial import Trial
from bot.cogs.permissions import invite_link
from bot.engine import Refusal
from bot.process.hosting import discord_explained, token_of
from bot.settings import Settings, load_settings
from bot.store import database, migrating
from bot.store.upkeep import application, files, overview
from bot.ui.catalogue import Catalogue

_DISCORD_SECONDS = 15
_BACKUP_SECONDS = 2 * 24 * 3600
_STEP_WIDTH, _OUTCOME_WIDTH = 42, 8


async def findings(say: Catalogue) -> AsyncIterator[tuple[bool, str]]:
    """For each part, whether it is sound, and what was found or what to do."""
    try:
        settings = load_settings()
    except Refusal as refusal:
        yield False, say("check-failed", part=say("check-settings"), remedy=say.refusal(refusal))
        return
    for part, check in (("settings", _settings), ("database", _database), ("token", _token)):
        try:
            found, *warnings = await check(settings, say)
            yield True, say("check-passed", part=say(f"check-{part}"), found=found)
            for warning in filter(None, warnings):
                yield True, say("check-warned", part=say(f"check-{part}"), remedy=warning)
        except Refusal as refusal:
            yield False, say("check-failed", part=say(f"check-{part}"), remedy=say.refusal(refusal))


async def channel_findings(channel_id: int, say: Catalogue) -> AsyncIterator[tuple[bool, str]]:
    """The lines of a Markdown table, which holds no token, path or name."""
    versions = {"bot": version("avalon-bot"), "library": discord.__version__}
    try:
        async with _logged_in(load_settings()) as client:
            yield True, "\n" + say("trial-versions", python=platform.python_version(), **versions) + "\n"
            yield True, _row(say("trial-head.step"), say("trial-head.outcome"), say("trial-head.detail"))
            yield True, _row("-" * _STEP_WIDTH, "-" * _OUTCOME_WIDTH, "---")
            async with aclosing(Trial(client, channel_id, say).results()) as results:
                async for step, outcome, detail in results:
                    yield outcome == "passed", _row(say(f"trial-{step}"), say(f"trial-{outcome}"), detail)
    except Refusal as refusal:
        yield False, say("check-failed", part=say("check-channel"), remedy=say.refusal(refusal))


def _row(step: str, outcome: str, detail: str) -> str:
    detail = " ".join(detail.replace("|", "/").split())
    return f"| {step:{_STEP_WIDTH}} | {outcome:{_OUTCOME_WIDTH}} | {detail} |"


async def _settings(settings: Settings, say: Catalogue) -> list[str]:
    shards = settings.shards
    if shards.shared and database.is_sqlite(settings.database):
        raise Refusal("shards_need_postgres")
    found = say("check-settings.found", ids=", ".join(map(str, shards.ids)), count=str(shards.total))
    found = f"{found} {say('check-settings.port')}" if await _port_is_taken(settings) else found
    return [found, say("check-settings.readable") if _others_may_read(Path(".env")) else ""]


def _others_may_read(path: Path) -> bool:
    return os.name == "posix" and path.is_file() and bool(path.stat().st_mode & 0o044)


async def _port_is_taken(settings: Settings) -> bool:
    if settings.monitor_port is None:
        return False
    try:
        loop = asyncio.get_running_loop()
        (await loop.create_server(asyncio.Protocol, settings.monitor_host, settings.monitor_port)).close()
    except (OSError, UnicodeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            return True  # perhaps by the bot itself
        raise Refusal("monitor_port", cause=str(error)) from error
    return False


async def _database(settings: Settings, say: Catalogue) -> list[str]:
    url = settings.database
    files.check_has_folder(url)
    files.check_writable(url)
    await settings.backups.check_not_lost()
    revision, played = await migrating.stored_revision(url), False
    engine = database.connect(url, migrating=True)
    try:
        async with database.explained(url):
            if files.is_missing(url):
                tempfile.TemporaryFile(dir=files.path_of(url).parent).close()
            else:
                await database.check_sound(url)
                async with engine.connect() as db:
                    if revision and revision > "0001":
                        await database.try_writing(db)
                        played = any(held.finished for held in await overview.servers(db))
                        await db.commit()
                    else:  # never committed
                        await db.exec_driver_sql("CREATE TABLE avalon_check (n INTEGER)")
    finally:
        await engine.dispose()
    state = "new" if revision is None else "ready" if revision == migrating.revisions()[0] else "old"
    found = say(f"check-database.{state}", where=database.where(url))
    return [found, _about_backups(settings, say) if played and state == "ready" else ""]


def _about_backups(settings: Settings, say: Catalogue) -> str:
    backups = settings.backups
    if backups.are_made and max(backups.made().values(), default=0) < time.time() - _BACKUP_SECONDS:
        return say("check-database.no-backup", where=str(backups.folder))
    return ""


@asynccontextmanager
async def _logged_in(settings: Settings) -> AsyncIterator[discord.Client]:
    """Without the gateway, so a bot that is running is not disturbed."""
    token = token_of(settings)
    async with discord.Client(intents=discord.Intents(guilds=True), max_ratelimit_timeout=30) as client:
        with discord_explained():
            await asyncio.wait_for(client.login(token), _DISCORD_SECONDS)
        yield client


async def _token(settings: Settings, say: Catalogue) -> list[str]:
    async with _logged_in(settings) as client:
        assert client.user and client.application
        if client.application.interactions_endpoint_url:
            raise Refusal("interactions_endpoint")
        if client.application.bot_require_code_grant:
            raise Refusal("code_grant")
        await _check_application(settings, client.application.id)
        link = invite_link(client.application.id)
        public = say("check-token.public") if client.application.bot_public else ""
        found = f"{say('check-token.found', name=client.user.name, link=link)} {public}".strip()
        return [found, say("check-token.without-bot") if _installs_without_bot(client.application) else ""]


def _installs_without_bot(info: discord.AppInfo) -> bool:
    """Whether the Add App button of its profile would give a server the commands alone."""
    on_servers = info.guild_integration_config
    install = (on_servers.oauth2_install_params if on_servers else None) or info.install_params
    return install is not None and "bot" not in install.scopes and not info.custom_install_url


async def _check_application(settings: Settings, application_id: int) -> None:
    known = None
    with suppress(Refusal):  # the database's own line reports that
        if await migrating.stored_revision(settings.database):
            async with database.reading(settings.database) as db:
                known = await application.with_live_tables(db)
    application.check(known, application_id)
