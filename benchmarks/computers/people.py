"""The computers beside games that people played."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from benchmarks.computers.figures import in_parallel, share
from bot.cli.records.files import read_records
from bot.computer import fitting, practice, simulation
from bot.computer.belief import Belief
from bot.computer.weights import Weights
from bot.engine import Refusal, State, view
from bot.engine.history import rounds
from bot.engine.record import play_record
from bot.engine.state import Setup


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


def _is_read(game: State, weights: Weights | None = None, *, dagger_named: bool = False) -> bool:
    public = view(game)
    events = tuple(event for event in public.events if dagger_named or event.kind != "asked")
    evil = tuple(seat for seat, side in enumerate(game.sides) if side == "evil")
    return Belief(replace(public, events=events), weights).likeliest() == evil


def reading(file: Path, practise: int = 0) -> None:
    """Fit on four records in five, and read the fifth. With games of self-play, `expert` reads it too."""
    games = _games(file)
    seen = [game.end for at, game in enumerate(games) if at % 5 and fitting.suits(game.end)]
    levels = {"casual": fitting.fit(seen)}
    if practise:
        levels["expert"] = practice.practise(levels["casual"], seen, practise // practice.GAMES_A_STEP)
    right: dict[str, list[bool]] = defaultdict(list)
    for game, end in games[::5]:
        hunts = game.prompt and game.prompt.question.move == "assassinate" and not game.setup.has("oberon")
        for name, weights in levels.items():
            right[f"Evil set, {name}"].append(_is_read(game, weights))
            right[f"Evil set with the dagger named, {name}"].append(
                _is_read(game, weights, dagger_named=True)
            )
            if hunts:
                named = Belief(view(game, game.dagger), weights).merlin_odds().argmax()
                right[f"Merlin, {name}"].append(game.deal.characters[named] == "merlin")
        if hunts and end.outcome:
            right["Merlin, by the people who played"].append(end.outcome.reason == "assassin_hit")
    for measure, found in sorted(right.items()):
        print(f"{measure}: {share(sum(found), len(found))} of {len(found)}")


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
    played = [game.end for game in _games(file) if fitting.suits(game.end) and game.end.outcome]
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
