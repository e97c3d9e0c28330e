"""How well the computers play: python -m benchmarks.computers reading FILE | play | rules | speed"""

import time
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from random import Random

import numpy as np
import typer
from msgspec.structs import replace

from bot.computer import fitting, player, simulation
from bot.computer.belief import Belief
from bot.computer.conduct import conduct
from bot.engine import Move, Refusal, State, View, view
from bot.engine.presets import CUSTOM, Choice
from bot.engine.record import play_record
from bot.engine.registry import AVALON
from bot.records.files import read_records

app = typer.Typer(add_completion=False)
Match = tuple[Choice, int, str, str, int]


def share(wins: int, games: int) -> str:
    return f"{wins / games:.1%} ± {simulation.margin(wins, games):.1%}"


def results(match: Match) -> Counter[str]:
    choice, players, good, evil, games = match
    played = simulation.games(lambda seed: choice.setup(players, seed), good, evil, games, seed=2026)
    return Counter(
        key
        for state in played
        if state.outcome
        for key in (str(state.sides[state.outcome.winners[0]]), state.outcome.reason)
    )


def play_all(matches: list[Match]) -> list[Counter[str]]:
    with ProcessPoolExecutor() as pool:
        return list(pool.map(results, matches))


@app.command()
def reading(file: Path) -> None:
    """Fit on four records in five, and read the fifth."""
    games: list[State] = []
    peoples_hits: list[bool] = []
    for record in read_records(file):
        if isinstance(record, Refusal):
            raise record
        *_, before, last = play_record(record)
        games.append(before if last.outcome and last.outcome.reason.startswith("assassin") else last)
        peoples_hits.append(last.outcome is not None and last.outcome.reason == "assassin_hit")
    weights = fitting.fit(
        [fitting.Lesson(g) for at, g in enumerate(games) if at % 5 and fitting.Lesson.suits(g)]
    )
    right: dict[str, list[bool]] = defaultdict(list)
    for game, hit in zip(games[::5], peoples_hits[::5], strict=True):
        public, evil = view(game), tuple(seat for seat, side in enumerate(game.sides) if side == "evil")
        unarmed = replace(public, events=tuple(event for event in public.events if event.kind != "asked"))
        right["Evil set"].append(Belief(unarmed, weights).likeliest() == evil)
        right["Evil set, dagger named"].append(Belief(public, weights).likeliest() == evil)
        if game.prompt and game.prompt.question.move == "assassinate" and not game.setup.has("oberon"):
            named = Belief(view(game, game.dagger), weights).merlin_odds().argmax()
            right["Merlin"].append(game.deal.characters[named] == "merlin")
            right["Merlin, by the people who played"].append(hit)
    for measure, found in right.items():
        print(f"{measure}: {share(sum(found), len(found))} of {len(found)}")


@app.command()
def play(games: int = 1000) -> None:
    """Against `logic` at five players, and among themselves at every size."""
    pairs = (("logic", "logic"), ("computer", "logic"), ("logic", "computer"))
    matches: list[Match] = [(Choice("beginner"), 5, good, evil, games) for good, evil in pairs]
    matches += [(Choice(), players, "computer", "computer", games) for players in range(10, 4, -1)]
    for (choice, players, good, evil, _), won in zip(matches, play_all(matches), strict=True):
        rejected = won["five_rejections"] / games
        match = f"{choice.preset} {players}, {good} v {evil}"
        print(f"{match}: Good {share(won['good'], games)}, five rejections {rejected:.1%}")


@app.command()
def rules(games: int = 100, only: str = "") -> None:
    """Each rule at seven players: the computer's wins against a baseline, and the baseline's own."""
    choices = {"extended": Choice("extended")}
    for rule in AVALON.rules:
        characters = tuple(c.key for c in rule.characters)
        if rule.words and not {"merlin", "assassin", "mordred", "percival", "oberon", "servant"} & {
            *characters
        }:
            checks = ("lady",) if {"trickster", "troublemaker"} & {*characters} else ()
            for options in [()] * bool(characters) + [(option,) for option in rule.options]:
                choices[(options or characters)[0]] = Choice(
                    CUSTOM, ("merlin", *characters), options + checks
                )
    print("| Rule | Good v random | Evil v random | Good v logic | Evil v logic |\n|---|---|---|---|---|")
    for name, choice in choices.items():
        if only and name not in only.split(","):
            continue
        cells = []
        for base in ("random", "logic"):
            pairs = ((base, base), ("computer", base), (base, "computer"))
            own, as_good, as_evil = play_all([(choice, 7, good, evil, games) for good, evil in pairs])
            cells += [
                f"{won[side] / games:.0%} ({own[side] / games:.0%})"
                for won, side in ((as_good, "good"), (as_evil, "evil"))
            ]
        print(f"| `{name}` | {' | '.join(cells)} |", flush=True)


@app.command()
def speed(games: int = 30) -> None:
    """One decision at ten players, with nothing shared between decisions."""
    times = []

    def timed(own: View, rng: Random) -> Move:
        conduct.cache_clear()
        began = time.perf_counter()
        move = player.decide(own, rng)
        times.append(1000 * (time.perf_counter() - began))
        return move

    for seed in range(games):
        simulation.play(
            Choice(("standard", "big_box", "extended")[seed % 3]).setup(10, seed), timed, timed, Random(seed)
        )
    print(f"{len(times)} decisions: median {np.median(times):.1f} ms, p99 {np.percentile(times, 99):.1f} ms")


if __name__ == "__main__":
    app()
