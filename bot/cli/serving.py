"""The subcommands that run the bot. They import it late, so that the others start quickly."""

import asyncio
import logging
import sys
from typing import Annotated

import typer

from bot.cli.common import plain_errors
from bot.engine import Refusal


def run(
    restart_delay: Annotated[
        int,
        typer.Option(min=0, max=86_400, help="After a failure, keep starts this many seconds apart."),
    ] = 0,
) -> None:
    """Run the bot, with DISCORD_TOKEN and DATABASE_URL from the environment or .env."""
    from bot.process import hosting

    if sys.platform == "win32":
        from asyncio import run as run_loop
    else:
        from uvloop import run as run_loop

    hosting.start_logging()
    with plain_errors():
        run_loop(hosting.run(restart_delay))


def demo(
    port: Annotated[int | None, typer.Option(min=1, max=65535, help="A free one by default.")] = None,
    browser: Annotated[bool, typer.Option(help="Open the page in your browser.")] = True,
) -> None:
    """Play in your browser with four computers, without a token or a Discord account."""
    from bot.process.hosting import stop_signal

    async def play() -> None:
        try:
            from bot.cli.demo import serve_demo
        except ImportError as error:
            raise Refusal("no_demo") from error
        await serve_demo(port, browser, stop_signal())

    logging.basicConfig(level=logging.ERROR)
    with plain_errors():
        asyncio.run(play())
