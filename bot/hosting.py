"""Running the bot as a process."""

import asyncio
import logging
import signal
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import discord

from bot import tuning
from bot.app import create_bot
from bot.delivery.calls import CALL_FAILED
from bot.engine import Refusal
from bot.logs import log
from bot.settings import Settings
from bot.store import database, files
from bot.ui.catalogue import catalogue

_SHARDS_REFUSED = (4010, 4011)  # an invalid shard; sharding required


def start_logging() -> None:
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    log.setLevel(logging.INFO)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


def token_of(settings: Settings) -> str:
    """Docker's --env-file leaves the quotes on."""
    token = settings.discord_token.get_secret_value().strip("\"' ") if settings.discord_token else ""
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
    bot = create_bot(settings, paced=True)
    if settings.shards.shared and database.is_sqlite(settings.database):
        log.warning(catalogue()("refusal-shards_need_postgres"))
    with files.alone(settings.database):
        async with bot:
            await bot.prepare()
            running = asyncio.create_task(_connect(bot, token))
            await asyncio.wait([running, stop], return_when=asyncio.FIRST_COMPLETED)
            if running.done():
                running.result()
            log.info("Stopping.")
            await bot.close()
            running.cancel()
            await asyncio.gather(running, return_exceptions=True)


async def _connect(bot: discord.Client, token: str) -> None:
    with discord_explained():
        tuning.sweep_seldom(bot)
        await bot.login(token)
        tuning.shorten_collections()
        await bot.connect()


@contextmanager
def discord_explained() -> Iterator[None]:
    try:
        yield
    except discord.LoginFailure as error:
        raise Refusal("bad_token") from error
    except (*CALL_FAILED, discord.GatewayNotFound, discord.ConnectionClosed) as error:
        if isinstance(error, discord.ConnectionClosed) and error.code in _SHARDS_REFUSED:
            raise Refusal("shards_refused") from error
        raise Refusal("no_network", cause=type(error).__name__) from error
    except AttributeError as error:
        # discord.py trips over its missing socket when the first gateway connection fails.
        if not isinstance(error.__context__, CALL_FAILED):
            raise
        raise Refusal("no_network", cause=type(error.__context__).__name__) from error
