"""Base-game moves a second on one core: python -m benchmarks.engine"""

import time
from random import Random

from bot.engine import Deal, Move, apply, start
from bot.engine.dealing import deal
from bot.engine.presets import Choice
from bot.engine.view import unanswered

GAMES = 1000


def random_game(players: int, rng: Random) -> tuple[Deal, list[Move]]:
    state = start(deal(Choice().setup(players, 0), rng))
    moves = []
    while prompt := state.prompt:
        seat = unanswered(state)[0]
        moves.append(
            Move(seat, prompt.question.move, tuple(rng.sample(prompt.legal[seat], prompt.question.count)))
        )
        state, _ = apply(state, moves[-1])
    return state.deal, moves


def main() -> None:
    for players in (5, 7, 10):
        games = [random_game(players, Random(seed)) for seed in range(GAMES)]
        began = time.process_time()
        for dealt, moves in games:
            state = start(dealt)
            for move in moves:
                state, _ = apply(state, move)
        rate = sum(len(moves) for _, moves in games) / (time.process_time() - began)
        print(f"{players} players: {rate:,.0f} moves a second")


if __name__ == "__main__":
    main()
