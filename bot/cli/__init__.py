"""The `avalon` command."""

from collections.abc import Callable
from importlib.metadata import version
from typing import Annotated

import typer

from bot.cli import erasing, serving, simulate, upkeep
from bot.cli.records import commands as records

app = typer.Typer(
    help="A Discord bot that moderates The Resistance: Avalon.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,  # a traceback's locals could hold the token or a deal
)


def _print_version(asked: bool) -> None:
    if asked:
        typer.echo(f"avalon {version('avalon-bot')}")
        raise typer.Exit


@app.callback()
def _options(
    _: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    pass


def _group(title: str, *commands: Callable[..., None]) -> None:
    for command in commands:
        app.command(rich_help_panel=title)(command)


_group("Running the bot", serving.run, upkeep.check, serving.demo)
_group(
    "Its database", upkeep.servers, upkeep.backup, upkeep.restore, upkeep.new_database, upkeep.copy_database
)
_group("Its database", erasing.erase_server, erasing.erase_user)
_group("Studying games and computer players", records.replay, records.analyse, simulate.simulate, records.fit)
