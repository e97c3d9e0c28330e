"""The numbers that shape a computer's play. `python -m benchmarks.computers` shows their effect."""

from typing import NamedTuple


class Temper(NamedTuple):
    # Good approves a team whose chance of being sound is at least this share of the best team's,
    # on proposals 1 to 4.
    standards: tuple[float, ...] = (0.8, 0.75, 0.65, 0.5)
    wobble: float = 0.3  # the spread of that standard, on a log scale
    whim: float = 0.06  # how often anybody gives a doubtful team its chance
    whim_first: float = 0.35  # the same on the first quest, where nobody knows better
    sharpness: float = 8.0  # how strongly a Leader prefers the best team
    merlin_open: float = 0.12  # how often Merlin acts on what he knows, when no game is at stake
    evil_open: float = 0.1  # how often Evil votes for its own side, likewise
    evil_passes: float = 0.12  # how often Evil lets a quest succeed that it could afford to
    evil_passes_first: float = 0.5  # the same on the first quest, where a Fail tells the most
    evil_lies: float = 0.35  # how often Evil calls a Good player Evil


# Tuned by self-play for an even game. At a large table Evil is hard to find, so it can afford to be bolder.
TEMPERS = {
    5: Temper(evil_open=0.05),
    6: Temper(evil_open=0.03),
    7: Temper(evil_open=0.3),
    8: Temper(evil_open=0.35),
    9: Temper(evil_open=0.35),
    10: Temper(merlin_open=0.08, evil_open=0.6),
}
