"""The fitted numbers: a set for each level."""

from functools import cache
from pathlib import Path

import numpy as np

from bot.computer.arrays import Floats
from bot.engine.levels import Level

Weights = dict[str, Floats]

WEIGHTS_FILE = Path(__file__).with_name("weights.npz")


@cache
def shipped(level: Level) -> Weights:
    return load(WEIGHTS_FILE, level)


def load(path: Path, level: Level) -> Weights:
    with np.load(path) as file:
        own = (name for name in file if name.startswith(f"{level}."))
        return {name.partition(".")[2]: file[name].astype(np.float32) for name in own}


def save(path: Path, levels: dict[Level, Weights]) -> None:
    named = {f"{level}.{name}": w.astype(np.float16) for level in levels for name, w in levels[level].items()}
    with path.open("wb") as file:
        np.savez_compressed(file, allow_pickle=False, **named)
