"""The real bot in a browser, on a simulated Discord."""

import asyncio
import tempfile
import webbrowser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any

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
                guest = env.create_user("Guest")
                env.create_guild("Camelot").add_member(guest)  # commands in a DM need a shared server
                await guest.slash("avalon solo")
                async with env.preview(
                    guest.dm_channel, viewers=[guest], layout="channel", port=port
                ) as preview:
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
