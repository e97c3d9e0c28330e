"""Running the bot as a process."""

import asyncio
import gc
import logging
import math
import signal
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

import discord

from bot.app import create_bot
from bot.delivery.errors import CALL_FAILED
from bot.engine import Refusal
from bot.process import worker
from bot.process.logs import log
from bot.settings import Settings, load_settings
from bot.store import database
from bot.store.upkeep import files, locks
from bot.store.upkeep.guard import Guard
from bot.ui.catalogue import catalogue
from bot.ui.pictures.canvas import can_draw

_CLOSE_CODES = {4004: "bad_token", 4010: "shards_refused", 4011: "shards_refused"}
_LOOK_SECONDS = 0.5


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


async def run(restart_delay: float) -> None:
    """Run until SIGTERM or Ctrl+C. After a run that ended in any other way, first wait out the delay."""
    stop = stop_signal()
    if not restart_delay:
        await serve(load_settings(), stop)
        return
    started = Path(tempfile.gettempdir(), "avalon-started")
    if wait := _rest_of(restart_delay, started):
        log.warning(catalogue()("restart-waiting", seconds=math.ceil(wait)))
        with suppress(TimeoutError):
            await asyncio.wait_for(stop.wait(), wait)
    if not stop.is_set():
        await asyncio.to_thread(started.touch)
        await serve(load_settings(), stop)
    await asyncio.to_thread(started.unlink, missing_ok=True)


def _rest_of(delay: float, started: Path) -> float:
    passed = time.time() - started.stat().st_mtime if started.exists() else delay
    return min(max(delay - passed, 0), delay)  # the clock may have been set back


async def serve(settings: Settings, stop: asyncio.Event) -> None:
    """Run until told to stop, then finish the moves in hand."""
    token = token_of(settings)
    bot = create_bot(settings, paced=True)
    if settings.shards.shared and database.is_sqlite(settings.database):
        log.warning(catalogue()("refusal-shards_need_postgres"))
    files.check_has_folder(settings.database)
    files.check_writable(settings.database)
    async with (
        locks.alone(settings.database, settings.shards) as lock,
        worker.process(partial(can_draw, "A")),
        bot,
    ):
        await bot.prepare()
        works = (stop.wait(), _connect(bot, token), _keep(lock), _watch(bot.guard))
        tasks = [asyncio.create_task(work) for work in works]
        try:
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            for task in done:
                task.result()
            log.info("Stopping.")
        finally:
            await bot.close()
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)


async def _keep(lock: locks.Lock) -> None:
    """Ends with a refusal if another process has taken the lock."""
    while True:
        await asyncio.sleep(_LOOK_SECONDS)
        with suppress(*database.FAILED):  # moves fail too, and /healthz says so
            await lock.renew()


async def _watch(guard: Guard) -> None:
    """The bot stays up, unhealthy: if the file is moved back, nothing is lost."""
    while True:
        await asyncio.sleep(_LOOK_SECONDS)
        if problem := guard.look():
            log.error(catalogue().refusal(problem))


async def _connect(bot: discord.Client, token: str) -> None:
    with discord_explained():
        await bot.login(token)
        catalogue()  # or the first click would wait for it
        # A full collection holds every click. Skipping what start-up made cuts it from 170 ms to 100.
        gc.freeze()
        gc.set_threshold(700, 10, 50)
        await bot.connect()


@contextmanager
def discord_explained() -> Iterator[None]:
    try:
        yield
    except discord.LoginFailure as error:
        raise Refusal("bad_token") from error
    except discord.PrivilegedIntentsRequired as error:
        raise Refusal("no_message_content") from error
    except (*CALL_FAILED, discord.GatewayNotFound, discord.ConnectionClosed) as error:
        if isinstance(error, discord.ConnectionClosed) and error.code in _CLOSE_CODES:
            raise Refusal(_CLOSE_CODES[error.code]) from error
        if isinstance(error, discord.RateLimited) or getattr(error, "status", None) == 429:
            raise Refusal("rate_limited") from error
        raise Refusal("no_network", cause=type(error).__name__) from error
    except AttributeError as error:
        # discord.py trips over its missing socket when the first gateway connection fails.
        if not isinstance(error.__context__, CALL_FAILED):
            raise
        raise Refusal("no_network", cause=type(error.__context__).__name__) from error
