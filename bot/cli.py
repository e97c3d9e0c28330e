"""The `avalon` command. Each subcommand imports what it needs, so that the light ones start quickly."""

import asyncio
import json
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from bot.engine import Refusal
from bot.records import replay as replaying
from bot.records.files import read_records
from bot.ui.catalogue import catalogue

# A traceback's locals could hold the token or a deal.
app = typer.Typer(
    help="A Discord bot that moderates The Resistance: Avalon.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)

RecordFile = Annotated[Path, typer.Argument(help="One record (.json), or one to a line (.jsonl, .jsonl.gz).")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]


@contextmanager
def _plain_errors() -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        typer.echo(catalogue().refusal(refusal), err=True)
        raise typer.Exit(1) from None


@app.command()
def run() -> None:
    """Run the bot, with DISCORD_TOKEN and DATABASE_URL from the environment or .env."""
    from bot.hosting import serve, start_logging
    from bot.settings import load_settings

    start_logging()
    with _plain_errors():
        asyncio.run(serve(load_settings()))


@app.command()
def demo(
    port: Annotated[int | None, typer.Option(min=1, max=65535, help="A free one by default.")] = None,
    browser: Annotated[bool, typer.Option(help="Open the page in your browser.")] = True,
) -> None:
    """Play in your browser, without a token or a Discord account."""
    from bot.hosting import stop_signal

    async def play() -> None:
        try:
            from bot.demo import serve_demo
        except ImportError as error:
            raise Refusal("no_demo") from error
        await serve_demo(port, browser, stop_signal())

    logging.basicConfig(level=logging.ERROR)
    with _plain_errors():
        asyncio.run(play())


@app.command()
def replay(file: RecordFile, as_json: AsJson = False) -> None:
    """Play game records through the rules, and tell how they went."""
    say = catalogue()
    failed = False
    for number, record in enumerate(read_records(file), 1):
        result = replaying.replay(record)
        failed |= result.error is not None
        if as_json:
            print(json.dumps(replaying.report(result, say)))
        else:
            typer.echo(f"{say('replay-title', number=number)}\n{replaying.tell(result, say)}\n")
    raise typer.Exit(int(failed))
