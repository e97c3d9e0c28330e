"""The real bot in a browser, on a simulated Discord."""

import asyncio
import tempfile
import webbrowser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any

import discord
import simcord
from pydantic import SecretStr

from bot.app import create_bot
from bot.engine import Refusal
from bot.settings import Settings
from bot.ui.catalogue import catalogue

_REFRESH_SECONDS = 0.3


@asynccontextmanager
async def demo_table(port: int | None = None, pause: float = 1.0) -> AsyncIterator[simcord.Preview]:
    with tempfile.TemporaryDirectory() as folder:
        # Constructed, not loaded: the demo must never pick up a host's own database.
        url = SecretStr(f"sqlite:///{folder}/demo.db")
        bot = create_bot(
            Settings.model_construct(database_url=url, computer_pause=pause, backup_count=0),
            links=False,
            folder=Path(folder),
        )
        try:
            async with simcord.run(bot) as env:
                guild = env.create_guild("Camelot")
                channel = guild.create_text_channel("round-table")
                # So that every command can be tried.
                rights = discord.Permissions(manage_messages=True, manage_guild=True)
                moderator = guild.create_role("Moderator", permissions=rights)
                you = guild.add_member(env.create_user("Guest"), roles=[moderator])
                # The guest adds the computers. The offer to do so then turns into their role, which thus
                # stands above the first prompt; the answer to a full lobby's Start may come below it.
                await you.slash(channel, "avalon new")
                async with env.preview(channel, viewers=[you], layout="channel", port=port) as preview:
                    refresher = asyncio.create_task(_keep_fresh(env, preview))
                    yield preview
                    refresher.cancel()
        finally:
            await bot.close()


async def _keep_fresh(env: simcord.Env, preview: simcord.Preview) -> None:
    """What the bot posts on its own shows only after a refresh."""
    shown, turn, click = len(env.http_requests), asyncio.Lock(), preview._action

    async def click_in_turn(*args: Any) -> Any:
        """A click that met a refresh would lock the page until it was reloaded."""
        async with turn:
            return await click(*args)

    vars(preview)["_action"] = click_in_turn
    while True:
        await asyncio.sleep(_REFRESH_SECONDS)
        if (calls := len(env.http_requests)) != shown:
            with suppress(simcord.SetupError, TimeoutError):  # busy with a click
                async with turn:
                    await preview.refresh()
                shown = calls


async def serve_demo(port: int | None, browser: bool, stop: asyncio.Event) -> None:
    try:
        async with demo_table(port) as preview:
            print(catalogue()("demo-ready", url=preview.url), flush=True)
            if browser:
                await asyncio.to_thread(webbrowser.open, preview.url)
            ends = [asyncio.ensure_future(wait) for wait in (stop.wait(), preview.wait_closed())]
            await asyncio.wait(ends, return_when=asyncio.FIRST_COMPLETED)
    except (OSError, simcord.SetupError) as error:
        raise Refusal("port_taken", cause=str(error)) from error
