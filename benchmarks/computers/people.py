"""The computers beside games that people played."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import Annotated, NamedTuple

import numpy as np
import typer
from msgspec.structs import replace

from benchmarks.computers.figures import in_parallel, mean, share
from bot.cli.records.files import read_records
from bot.computer import simulation
from bot.computer.arrays import Floats
from bot.computer.fitting import people, reader
from bot.computer.reading.belief import Belief
from bot.computer.weights import Weights, load
from bot.engine import Refusal, State, view
from bot.engine.history import rounds
from bot.engine.record import play_record
from bot.engine.state import Setup

_FOLDS = 5


class Game(NamedTuple):
    read: State  # before the dagger has struck
    end: State


def _games(file: Path) -> list[Game]:
    games = []
    for record in read_records(file):
        if isinstance(record, Refusal):
            raise record
        *_, before, last = play_record(record)
        games.append(
            Game(before if last.outcome and last.outcome.reason.startswith("assassin") else last, last)
        )
    return games


def _before_the_dagger(game: State, weights: Weights | None = None) -> tuple[Floats, int]:
    """Give a spectator's odds before anybody is shown to hold the dagger, and the true Evil set's number."""
    public = view(game)
    belief = Belief(replace(public, events=tuple(e for e in public.events if e.kind != "asked")), weights)
    return belief.odds, belief.sets.tolist().index([side == "evil" for side in game.sides])


def _is_read(game: State) -> bool:
    odds, truth = _before_the_dagger(game)
    return bool(odds.argmax() == truth)


def _fold(job: tuple[Path, int, Path | None]) -> dict[str, list[float]]:
    file, fold, given = job
    games, found = _games(file), defaultdict(list)
    seen = (game.end for at, game in enumerate(games) if at % _FOLDS != fold and people.suits(game.end))
    weights = (
        load(given, "expert")
        if given
        else reader.fit(list(map(reader.for_the_reader, seen)), np.random.default_rng(0))
    )
    for game, end in sorted(games[fold::_FOLDS], key=lambda game: game.end.setup.cast):
        if not end.results:
            continue
        odds, truth = _before_the_dagger(game, weights)
        found["Evil set, log loss"].append(-np.log(odds[truth]))
        found["Evil set, exact"].append(odds.argmax() == truth)
        if game.prompt and game.prompt.question.move == "assassinate" and not game.setup.has("oberon"):
            odds, merlin = (
                Belief(view(game, game.dagger), weights).target_odds(),
                game.deal.characters.index("merlin"),
            )
            found["Merlin, log loss"].append(-np.log(odds[merlin]))
            found["Merlin, found"].append(odds.argmax() == merlin)
            found["Merlin, found by people"].append(
                bool(end.outcome and end.outcome.reason == "assassin_hit")
            )
    return dict(found)


def reading(
    file: Path,
    weights: Annotated[
        Path | None, typer.Option(help="Read the first fifth with this `expert` instead.")
    ] = None,
) -> None:
    """Read each fifth of the records with a reader that is fitted on the others."""
    folds = in_parallel(_fold, [(file, fold, weights) for fold in range(1 if weights else _FOLDS)])
    for measure in folds[0]:
        values = [value for fold in folds for value in fold[measure]]
        print(
            f"{measure}: {mean(values)} of {len(values)}; by fold",
            *(f"{np.mean(f[measure]):.3f}" for f in folds),
        )


def _play_casually(job: tuple[int, Setup]) -> State:
    seed, setup = job
    casual = simulation.PLAYERS["casual"]
    return simulation.play(setup, casual, casual, Random(seed))


def _describe(games: Sequence[State]) -> str:
    outcomes = [game.outcome for game in games if game.outcome]
    failed = [game for game in games if game.outcome and game.outcome.reason == "three_fails"]
    cells = (
        share(sum(outcome.side == "good" for outcome in outcomes), len(outcomes)),
        share(len(failed), len(outcomes)),
        share(sum(map(_is_read, failed)), len(failed)),
        f"{sum(len(rounds(game.events)) for game in games) / len(games):.1f}",
    )
    return " | ".join(cells)


def likeness(file: Path, games: int = 1000) -> None:
    """`casual` among itself, beside people with the same casts."""
    played = [game.end for game in _games(file) if people.suits(game.end) and game.end.outcome]
    print(
        "| Players | Who | Good wins | Three Fails | Of those, read | Proposals |\n|---|---|---|---|---|---|"
    )
    for players in (5, 7):
        peoples = [game for game in played if game.setup.players == players]
        setups = [game.setup for game in Random(0).choices(peoples, k=games)]
        print(f"| {players} | People | {_describe(peoples)} |")
        print(
            f"| {players} | `casual` | {_describe(in_parallel(_play_casually, enumerate(setups)))} |",
            flush=True,
        )
