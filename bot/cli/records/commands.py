"""The subcommands that read game records."""

import json
import zipfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any

import typer

from bot.cli.common import AsJson, RecordFile, plain_errors, progress
from bot.cli.records import replay as replaying
from bot.cli.records.analyse import analyse as read_game
from bot.cli.records.files import read_records
from bot.engine import Refusal
from bot.ui.catalogue import catalogue


def _each(
    file: Path,
    as_json: bool,
    report: Callable[[replaying.Replay], Any],
    tell: Callable[[replaying.Replay], str],
    *,
    with_chat: bool = False,
) -> None:
    failed = False
    for number, record in enumerate(read_records(file), 1):
        result = replaying.replay(record, with_chat=with_chat)
        failed |= result.error is not None
        if as_json:
            print(json.dumps(report(result)))
        else:
            typer.echo(f"{catalogue()('replay-title', number=number)}\n{tell(result)}\n")
    raise typer.Exit(int(failed))


def replay(file: RecordFile, as_json: AsJson = False) -> None:
    """Play game records through the rules, and tell how they went."""
    say = catalogue()
    _each(
        file,
        as_json,
        lambda result: replaying.report(result, say),
        lambda result: replaying.tell(result, say),
    )


def analyse(file: RecordFile, as_json: AsJson = False) -> None:
    """Say whom the computer suspects at the end of each record, from public facts alone."""
    say = catalogue()

    def report(result: replaying.Replay) -> dict[str, Any]:
        if result.error or not result.record:
            return {
                "evil": None,
                "suspicion": None,
                "merlin": None,
                "error": replaying.error_report(result, say),
            }
        return read_game(result.record)

    def tell(result: replaying.Replay) -> str:
        if result.error or not result.record:
            return replaying.plain(replaying.error_line(result, say))
        reading, names = read_game(result.record), replaying.names_of(result, say)
        told = [f"{odds:4.0%}  {names[seat]}" for seat, odds in enumerate(reading["suspicion"])]
        told.append(say("analyse-evil", seats=names.of(reading["evil"])))
        if reading["merlin"] is not None:
            told.append(say("analyse-merlin", seat=names[reading["merlin"]]))
        return replaying.plain("\n".join(told))

    _each(file, as_json, report, tell, with_chat=True)


def fit(
    file: RecordFile,
    out: Annotated[Path, typer.Option(help="Where to write the weights.")] = Path("weights.npz"),
    practise: Annotated[
        int, typer.Option(min=0, help="Games of self-play for `expert`. With none, it plays as `casual`.")
    ] = 0,
    go_on: Annotated[
        Path | None, typer.Option(help="Weights whose `expert` practises on, in place of a new one.")
    ] = None,
) -> None:
    """Fit the computer players' weights to recorded games."""
    say = catalogue()
    with plain_errors(), progress() as bar:
        try:
            from bot.computer import weights
            from bot.computer.fitting import people, practice, reader
        except ModuleNotFoundError as error:
            raise Refusal("no_fit_extra") from error
        _check_replaceable(out)
        try:
            earlier = weights.load(go_on, "expert") if go_on else None
            if earlier is not None and earlier.keys() != weights.shipped("expert").keys():
                raise ValueError("they are of another release")
        except (OSError, ValueError, EOFError, zipfile.BadZipFile) as error:
            raise Refusal("unreadable_file", cause=str(error)) from error
        games, skipped, fault = [], 0, None
        for record in bar.track(read_records(file), description=say("fit-reading")):
            result = replaying.replay(record)
            fault = fault or result.error
            if result.state and not result.error and people.suits(result.state):
                games.append(result.state)
            else:
                skipped += 1
        if not games:
            raise fault or Refusal("nothing_to_fit")
        rounds = -(-practise // practice.GAMES_A_ROUND)
        task = bar.add_task(say("fit-fitting"), total=None)
        read = list(map(reader.for_the_reader, games))
        casual = people.fit(games, read)
        bar.update(task, total=rounds)
        expert = practice.practise(casual, earlier or casual, read, rounds, lambda _: bar.advance(task))
        try:
            weights.save(out, {"casual": casual, "expert": expert})
        except OSError as error:
            raise Refusal("unwritable_file", where=str(out), cause=str(error.strerror)) from error
    typer.echo(say("fit-done", games=len(games), skipped=skipped, where=str(out)))


def _check_replaceable(out: Path) -> None:
    """Weights replace older weights, which are a zip file, and never records or a database."""
    with suppress(OSError):  # writing will say what is wrong with the path
        if out.stat().st_size and out.is_file() and not zipfile.is_zipfile(out):
            raise Refusal("file_exists", where=str(out))
