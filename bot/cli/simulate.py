"""`avalon simulate`: how a set-up plays."""

import json
import re
from collections import Counter
from enum import StrEnum
from typing import Annotated

import rich
import typer
from rich.table import Table

from bot.cli.common import AsJson, plain_errors, progress
from bot.cli.records.replay import plain
from bot.engine import Refusal
from bot.engine.dealing import refusals
from bot.engine.levels import DEFAULT_LEVEL, Level
from bot.engine.presets import CUSTOM, DEFAULT, PRESETS, Choice
from bot.ui.catalogue import catalogue
from bot.ui.lobby.lobby import in_play


class Kind(StrEnum):
    computer = "computer"
    casual = "casual"
    expert = "expert"
    random = "random"
    logic = "logic"


Words = list[str] | None


def simulate(
    players: Annotated[int, typer.Option(min=5, max=10)] = 5,
    games: Annotated[int, typer.Option(min=1, max=1_000_000)] = 200,
    seed: int = 0,
    preset: Annotated[
        str | None, typer.Option(help=f"{', '.join(PRESETS)}. The default is {DEFAULT}.")
    ] = None,
    characters: Annotated[
        Words,
        typer.Option(
            "--characters", "--character", help="Comma-separated; added to a preset if one is named."
        ),
    ] = None,
    options: Annotated[
        Words, typer.Option("--options", "--option", help="Comma-separated, such as lady,plots.")
    ] = None,
    good: Annotated[Kind, typer.Option(case_sensitive=False)] = Kind.computer,
    evil: Annotated[Kind, typer.Option(case_sensitive=False)] = Kind.computer,
    as_json: AsJson = False,
    level: Annotated[
        Level, typer.Option(case_sensitive=False, help="Of a side that `computer` plays.")
    ] = DEFAULT_LEVEL,
) -> None:
    """Play many games without people, to see how a set-up plays."""
    from bot.computer import simulation  # late, so that `run` leaves NumPy to its worker

    say = catalogue()
    with plain_errors():
        choice = _choice(preset and preset.lower(), _split(characters), _split(options))
        if found := refusals(choice.setup(players, seed)):
            raise found[0]
    reasons: Counter[str] = Counter()
    sides: Counter[str | None] = Counter()
    as_good, as_evil = (level if kind is Kind.computer else kind.value for kind in (good, evil))
    played = simulation.games(lambda own: choice.setup(players, own), as_good, as_evil, games, seed)
    with progress() as bar:
        for state in bar.track(played, total=games, description=say("simulate-playing")):
            assert state.outcome
            reasons[state.outcome.reason] += 1
            sides[state.outcome.side] += 1
    if as_json:
        wins = {"good_wins": sides["good"], "evil_wins": sides["evil"]}
        print(json.dumps({"games": games, **wins, "reasons": dict(sorted(reasons.items()))}))
        return
    if choice.preset != "big_box":
        typer.echo(plain(in_play(choice.setup(players, seed), say)))
    table = Table(say("simulate-result"), say("simulate-games"), say("simulate-share"))
    results = [(say(f"simulate-{side}"), sides[side]) for side in ("good", "evil")]
    for label, count in [*results, *((f"  {reason}", n) for reason, n in reasons.most_common())]:
        table.add_row(label, str(count), f"{count / games:.1%} ± {simulation.margin(count, games):.1%}")
    rich.print(table)


def _split(given: Words) -> tuple[str, ...]:
    return tuple(re.findall(r"[^,\s]+", ",".join(given or ()).lower()))


def _choice(preset: str | None, characters: tuple[str, ...], options: tuple[str, ...]) -> Choice:
    if preset not in (None, *PRESETS):
        raise Refusal("unknown_preset", text=str(preset), known=", ".join(PRESETS))
    if not (characters or options):
        return Choice(preset or DEFAULT)
    if preset in ("big_box", "extended"):
        raise Refusal("preset_takes_nothing", text=preset)
    base = () if characters and not preset else Choice(preset or DEFAULT).spelled_out(0, 0).characters
    return Choice(CUSTOM, (*(key for key in base if key not in characters), *characters), options)
