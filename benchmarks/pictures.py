"""The time and size of each picture, avatars included: python -m benchmarks.pictures"""

import statistics
import time
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from random import Random

from bot.computer.baselines import logic_move
from bot.delivery.scenes import moments, scene
from bot.engine import State, apply, start, view
from bot.engine.dealing import deal
from bot.engine.presets import CUSTOM, Choice
from bot.engine.view import unanswered
from bot.model.people import Seat
from bot.model.place import Place
from bot.model.table import Table
from bot.ui.catalogue import catalogue
from bot.ui.pictures.board import board
from bot.ui.pictures.character import character_card
from bot.ui.pictures.chart import chart
from bot.ui.pictures.grid import grid
from bot.ui.pictures.portraits import thumbnail
from bot.ui.pictures.reveal import revealed
from bot.ui.scene import Scene
from bot.ui.screen import Picture
from rig.cdn import avatar

CHOICE = Choice(
    CUSTOM, ("merlin", "good_lancelot", "evil_lancelot"), ("lady", "excalibur", "plots", "lancelot_2")
)
_GAMES = 50


def _states(players: int, chance: Random) -> list[State]:
    states = [start(deal(CHOICE.setup(players, 0), chance))]
    while states[-1].prompt:
        move = logic_move(view(states[-1], unanswered(states[-1])[0]), chance)
        states.append(apply(states[-1], move)[0])
    return states


def _scene(state: State, game: int, seat: int | None = None) -> Scene:
    # New names for each game, so that their lettering is not cached.
    seats = tuple(Seat(n, f"Player {game} {n} K") for n in range(state.setup.players))
    table = Table(id=1, place=Place(1, 1), opened_at=0, choice=CHOICE, seats=seats, game=state)
    return scene(table, catalogue(), seat)


def _chart_with_inference(public: Scene, game: State) -> Picture:
    return chart(public, moments(game))


def _pictures(game: int) -> dict[str, Callable[[], Picture | None]]:
    chance = Random(game)
    seven, ten = _states(7, chance), _states(10, chance)
    ended = _scene(ten[-1], game)
    return {
        "Board, seven players": partial(board, _scene(chance.choice(seven[:-1]), game + _GAMES)),
        "Board": partial(board, _scene(chance.choice(ten[:-1]), game)),
        "Role": partial(character_card, _scene(ten[0], game, seat=0)),
        "Ending": partial(revealed, ended),
        "Record": partial(grid, ended, by_side=True),
        "Suspicion": partial(_chart_with_inference, ended, ten[-1]),
    }


def main() -> None:
    measured = defaultdict(list)
    avatars = {(1, user): thumbnail(avatar(user)) for user in range(10)}
    for game in range(_GAMES):
        for name, draw in _pictures(game).items():
            began = time.process_time()
            picture = draw()
            assert picture
            size = len(picture.encode(avatars))
            measured[name].append((1000 * (time.process_time() - began), size))
        download, began = avatar(game), time.process_time()
        size = len(thumbnail(download))
        measured["An avatar's thumbnail"].append((1000 * (time.process_time() - began), size))
    for name, results in measured.items():
        times, sizes = zip(*results, strict=True)
        speed = f"median {statistics.median(times):.1f} ms of CPU, slowest {max(times):.1f} ms"
        print(f"{name}: {speed}, at most {max(sizes) / 1000:.1f} kB")


if __name__ == "__main__":
    main()
