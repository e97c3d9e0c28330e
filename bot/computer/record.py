"""What anybody can read from a game's proposals, votes and quests."""

from functools import lru_cache

import numpy as np

from bot.computer import knowledge
from bot.computer.conduct import Conduct
from bot.computer.course import Floats, course, evil_sets, take
from bot.engine.kinds import Round


class Record:
    """One game's decided rounds, ready to be weighed."""

    def __init__(self, rounds: tuple[Round, ...], players: int, mordred: bool) -> None:
        self.rounds, sets = rounds, evil_sets(players)
        past, played = course(rounds, players)
        self.now = take(past, slice(-1, None))
        self.conduct = Conduct(take(past, slice(-1)), played, np.full(len(rounds), mordred))
        self.cases = self.conduct.cases(sets)
        odds = [knowledge.fits_the_cards((each,), sets) * knowledge.odd_cards(each, sets) for each in rounds]
        self.by_the_cards: Floats = knowledge.score(np.reshape(odds, (-1, len(sets))))


@lru_cache(maxsize=64)
def record(rounds: tuple[Round, ...], players: int, mordred: bool) -> Record:
    """It is public, so every computer at a table shares it."""
    return Record(rounds, players, mordred)
