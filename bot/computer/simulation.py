"""Whole games between computer players and baselines."""

from collections.abc import Callable, Iterator
from random import Random

from bot.computer import player
from bot.computer.baselines import logic_move, random_move
from bot.engine import Move, State, View, apply, start, view
from bot.engine.dealing import deal
from bot.engine.rules.loyalty import CHECKED
from bot.engine.state import Setup
from bot.engine.view import unanswered

Player = Callable[[View, Random], Move]
PLAYERS: dict[str, Player] = {"computer": player.decide, "random": random_move, "logic": logic_move}


def play(setup: Setup, good: Player, evil: Player, rng: Random) -> State:
    """A seat is played by whoever plays the side that it is on at the time."""
    state = start(deal(setup, rng))

    def player_of(seat: int) -> Player:
        return good if state.sides[seat] == "good" else evil

    while state.prompt:
        seat = unanswered(state)[0]
        state, events = apply(state, player_of(seat)(view(state, seat), rng))
        for check in events:
            talks = CHECKED.matches(check) and player_of(check.actor or 0) is player.decide
            if talks and state.prompt:
                state, _ = apply(state, player.claim(view(state, check.actor), check.seats[0], rng))
    return state


def games(setup_for: Callable[[int], Setup], good: str, evil: str, count: int, seed: int) -> Iterator[State]:
    """Each game has a seed of its own, which `setup_for` is given too."""
    seeds = Random(seed)
    for _ in range(count):
        own = seeds.getrandbits(48)
        yield play(setup_for(own), PLAYERS[good], PLAYERS[evil], Random(own))


def margin(wins: int, games: int) -> float:
    """Half the width of the 95% Wilson interval."""
    z = 1.96
    return float(z * (wins * (games - wins) / games + z**2 / 4) ** 0.5 / (games + z**2))
