"""Running the bot as a process."""

import asyncio
import logging
import signal
from contextlib import suppress
from pathlib import Path

import discord

from bot.app import create_bot
from bot.delivery.wire import CALL_FAILED
from bot.engine import Refusal
from bot.logs import log
from bot.settings import Settings


def start_logging() -> None:
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    log.setLevel(logging.INFO)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


def token_of(settings: Settings) -> str:
    token = settings.discord_token.get_secret_value().strip() if settings.discord_token else ""
    if not token:
        raise Refusal("no_token", folder=str(Path.cwd()))
    if not (token.isascii() and token.isprintable()):
        raise Refusal("bad_token")
    return token


def stop_signal() -> asyncio.Event:
    stop = asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        with suppress(NotImplementedError):  # Windows: Ctrl+C cancels the main task instead
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    return stop


async def serve(settings: Settings) -> None:
    """Run until SIGTERM or Ctrl+C, then finish the moves in hand."""
    token = token_of(settings)
    stop = asyncio.create_task(stop_signal().wait())
    bot = create_bot(settings)
    async with bot:
        await bot.open_database()
        running = asyncio.create_task(_connect(bot, token))
        await asyncio.wait([running, stop], return_when=asyncio.FIRST_COMPLETED)
        if running.done():
            running.result()
        log.info("Stopping.")
        await bot.close()
        running.cancel()
        await asyncio.gather(running, return_exceptions=True)


async def _connect(bot: discord.Client, token: str) -> None:
    try:
        await bot.start(token)
    except discord.LoginFailure as error:
        raise Refusal("bad_token") from error
    except (*CALL_FAILED, discord.GatewayNotFound, discord.ConnectionClosed) as error:
        raise Refusal("no_network", cause=type(error).__name__) from error
    except AttributeError as error:
        # discord.py trips over its missing socket when the first gateway connection fails.
        if not isinstance(error.__context__, CALL_FAILED):
            raise
        raise Refusal("no_network", cause=type(error.__context__).__name__) from error
