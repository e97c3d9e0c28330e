"""The real bot in a browser, on a simulated Discord."""

import asyncio
import tempfile
import webbrowser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import simcord
from pydantic import SecretStr

from bot.app import create_bot
from bot.engine import Refusal
from bot.settings import Settings
from bot.ui.catalogue import catalogue

_PLAYERS = ("Ann", "Bob", "Cy", "Di", "Ed")


@asynccontextmanager
async def demo_table(port: int | None = None) -> AsyncIterator[simcord.Preview]:
    with tempfile.TemporaryDirectory() as folder:
        # Constructed, not loaded: the demo must never pick up a host's own database.
        bot = create_bot(Settings.model_construct(database_url=SecretStr(f"sqlite:///{folder}/demo.db")))
        try:
            async with simcord.run(bot) as env:
                guild = env.create_guild("Camelot")
                channel = guild.create_text_channel("round-table")
                host, *guests = players = [guild.add_member(env.create_user(name)) for name in _PLAYERS]
                await host.slash(channel, "avalon new")
                lobby = channel.history()[-1]
                for guest in guests:
                    await guest.click(lobby, label=catalogue()("button-join"))
                async with env.preview(channel, viewers=players, layout="channel", port=port) as preview:
                    yield preview
        finally:
            await bot.close()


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
