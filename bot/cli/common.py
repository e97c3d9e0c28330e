"""What the subcommands share."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import Progress

from bot.cli.records.replay import plain
from bot.engine import Refusal
from bot.ui.catalogue import catalogue

MOST_ID = 2**63 - 1

RecordFile = Annotated[Path, typer.Argument(help="One record (.json), or one to a line (.jsonl, .jsonl.gz).")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]


@contextmanager
def plain_errors() -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        typer.echo(plain(catalogue().refusal(refusal)), err=True)
        raise typer.Exit(1) from None


def progress() -> Progress:
    """On standard error, so that it never mixes with JSON."""
    return Progress(console=Console(stderr=True), redirect_stdout=False)
