"""The `avalon` command."""

import typer

from bot.cli import erasing, records, serving, simulate, upkeep

app = typer.Typer(
    help="A Discord bot that moderates The Resistance: Avalon.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,  # a traceback's locals could hold the token or a deal
)

for command in (
    serving.run,
    serving.demo,
    upkeep.check,
    upkeep.backup,
    upkeep.copy_database,
    erasing.erase_server,
    erasing.erase_user,
    records.replay,
    records.analyse,
    simulate.simulate,
    records.fit,
):
    app.command()(command)
