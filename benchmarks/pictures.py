"""The time and size of each picture at ten players: python -m benchmarks.pictures"""

import statistics
import time
from collections import defaultdict
from functools import partial
from random import Random

from bot.computer.baselines import logic_move
from bot.computer.simulation import play
from bot.engine.presets import CUSTOM, Choice
from bot.model.people import Seat
from bot.model.table import Table
from bot.scenes import scene, suspicion
from bot.ui.catalogue import catalogue
from bot.ui.pictures.board import board
from bot.ui.pictures.chart import chart
from bot.ui.pictures.grid import grid
from bot.ui.scene import Scene
from bot.ui.screen import Picture

CHOICE = Choice(
    CUSTOM, ("merlin", "good_lancelot", "evil_lancelot"), ("lady", "excalibur", "plots", "lancelot_2")
)


def chart_with_inference(public: Scene) -> Picture:
    return chart(public, suspicion(public.view))


def main() -> None:
    measured = defaultdict(list)
    for seed in range(50):
        state = play(CHOICE.setup(10, 0), logic_move, logic_move, Random(seed))
        # New names for each game, so that no lettering is cached.
        seats = tuple(Seat(n, f"Player {seed} {n} of Camelot") for n in range(10))
        table = Table(id=1, guild_id=1, channel_id=1, opened_at=0, choice=CHOICE, seats=seats, game=state)
        public = scene(table, catalogue())
        for draw in (board, partial(grid, by_side=True), chart_with_inference):
            began = time.perf_counter()
            picture = draw(public)
            assert picture
            size = len(picture.drawing.png())
            measured[picture.name].append((1000 * (time.perf_counter() - began), size))
    for name, results in measured.items():
        times, sizes = zip(*results, strict=True)
        speed = f"median {statistics.median(times):.0f} ms, slowest {max(times):.0f} ms"
        print(f"{name}: {speed}, at most {max(sizes) // 1000} kB")


if __name__ == "__main__":
    main()
