"""Whole games between computer players and baselines."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from random import Random

from bot.computer.acting import player, speech
from bot.computer.acting.mind import Mind
from bot.computer.baselines import logic_move, random_move
from bot.computer.weights import Weights
from bot.engine import Move, State, View, apply, start, talk, view
from bot.engine.dealing import deal
from bot.engine.levels import DEFAULT_LEVEL, LEVELS, Level
from bot.engine.registry import move_of
from bot.engine.state import Setup
from bot.engine.view import unanswered

Player = Callable[[View, Random], Move]


class Talker(ABC):
    """A player that may also speak."""

    @abstractmethod
    def __call__(self, own: View, rng: Random) -> Move: ...

    @abstractmethod
    def speak(self, own: View, rng: Random) -> Move | None: ...


@dataclass
class Computer(Talker):
    level: Level = DEFAULT_LEVEL
    talks: bool = True
    weights: Weights | None = field(default=None, repr=False)

    def mind(self, own: View, rng: Random) -> Mind:
        return Mind(own, rng, self.level, self.weights)

    def __call__(self, own: View, rng: Random) -> Move:
        return player.move(self.mind(own, rng))

    def speak(self, own: View, rng: Random) -> Move | None:
        remark = speech.next_remark(self.mind(own, rng)) if self.talks else None
        return remark and remark.move(own.seat or 0, with_reason=False)


PLAYERS: dict[str, Player] = {
    "computer": Computer(),
    **{level: Computer(level) for level in LEVELS},
    "random": random_move,
    "logic": logic_move,
}


def play(setup: Setup, good: Player, evil: Player, rng: Random) -> State:
    """A seat is played by whoever plays the side that it is on at the time."""
    sides = {"good": good, "evil": evil}
    *_, last = prompts(
        start(deal(setup, rng)), lambda state, seat: sides[state.sides[seat]], rng.getrandbits(40)
    )
    return last


def prompts(state: State, player_of: Callable[[State, int], Player], seed: int) -> Iterator[State]:
    """Give the game as each prompt opens, and at its end. Everybody has their say before anybody moves.

    Each seat has draws of its own at each prompt, so that two games with one seed go alike while they can.
    """
    while state.prompt:
        yield state
        players = [player_of(state, seat) for seat in range(state.setup.players)]
        draws = (1000 * seed + state.prompts) * 100
        if not move_of(state.prompt.question).secret:  # to save time: nothing is new at such a prompt
            state = talked(state, players, draws + 50)
        for seat in unanswered(state):
            state, _ = apply(state, players[seat](view(state, seat), Random(draws + seat)))
    yield state


def talked(state: State, players: Sequence[Player], draws: int) -> State:
    """Go round the table until nobody has more to say."""
    seats = [seat for seat in talk.turns_to_speak(state) if isinstance(players[seat], Talker)]
    quiet = 0
    while quiet < len(seats):
        seat, speaker = seats[0], players[seats[0]]
        assert isinstance(speaker, Talker)
        move = speaker.speak(view(state, seat), Random(draws + seat))
        state, quiet = (apply(state, move)[0], 0) if move else (state, quiet + 1)
        seats.append(seats.pop(0))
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
