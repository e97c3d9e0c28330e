"""Whole games between computer players and baselines."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from random import Random

from bot.computer import decide, speech
from bot.computer.baselines import logic_move, random_move
from bot.computer.mind import Mind
from bot.engine import Move, State, View, apply, start, view
from bot.engine.dealing import deal
from bot.engine.levels import DEFAULT_LEVEL, LEVELS, Level
from bot.engine.rules.loyalty import SAW_LOYALTY
from bot.engine.state import Setup
from bot.engine.view import unanswered

Player = Callable[[View, Random], Move]


@dataclass(frozen=True)
class Computer:
    level: Level

    def __call__(self, own: View, rng: Random) -> Move:
        return decide(own, rng, level=self.level)


PLAYERS: dict[str, Player] = {
    "computer": Computer(DEFAULT_LEVEL),
    **{level: Computer(level) for level in LEVELS},
    "random": random_move,
    "logic": logic_move,
}


def play(setup: Setup, good: Player, evil: Player, rng: Random) -> State:
    """A seat is played by whoever plays the side that it is on at the time.

    Of a computer's talk there is only its claim after a check, since no computer heeds the rest.
    """
    state = start(deal(setup, rng))

    def player_of(seat: int) -> Player:
        return good if state.sides[seat] == "good" else evil

    while state.prompt:
        seat = unanswered(state)[0]
        state, events = apply(state, player_of(seat)(view(state, seat), rng))
        for checker in (int(event.audience) for event in events if SAW_LOYALTY.matches(event)):
            if isinstance(who := player_of(checker), Computer) and state.prompt:
                claim = speech.after_a_check(Mind(view(state, checker), rng, who.level))
                state = apply(state, claim)[0] if claim else state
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
