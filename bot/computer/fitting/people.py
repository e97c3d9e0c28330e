"""The weights of `casual`, from people's games: first the reader, then how people act on what is read."""

from collections.abc import Iterator, Sequence

import numpy as np

from bot.computer import judge
from bot.computer.fitting import policies, reader
from bot.computer.weights import Weights
from bot.engine import Move, State, apply, start
from bot.engine.history import rounds
from bot.engine.rules.quests import PLAYED


def suits(game: State) -> bool:
    return judge.is_plain(game.setup) and bool(game.results)


def fit(games: Sequence[State], read: Sequence[reader.Game]) -> Weights:
    rng = np.random.default_rng(0)
    weights = reader.fit(read, rng)
    return weights | fit_policies(games, weights)


def fit_policies(games: Sequence[State], weights: Weights) -> Weights:
    alike = sorted(games, key=lambda game: (game.setup.players, game.setup.cast))  # so they share their deals
    made = (each for game in alike for each in policies.decisions(_without_talk(game), weights))
    return policies.fit(policies.gathered(made), np.random.default_rng(0))


def _without_talk(game: State) -> Iterator[tuple[State, Move]]:
    """Give each proposal, vote and card, with the game as it stood before."""
    state, cards = (
        start(game.deal),
        {(e.quest, e.audience): e.words for e in game.events if PLAYED.matches(e)},
    )
    for played in rounds(game.events):
        moves = [Move(played.leader, "propose", played.team)]
        if played.ayes is not None:
            votes = ("approve" if seat in played.ayes else "reject" for seat in range(game.setup.players))
            moves += [Move(seat, "vote", (vote,)) for seat, vote in enumerate(votes)]
        moves += [Move(seat, "card", cards[played.quest, seat]) for seat in played.team if played.result]
        for move in moves:
            yield state, move
            state, _ = apply(state, move)
