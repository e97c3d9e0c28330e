"""A game night: a lobby that stays open, and sends its people to tables in threads."""

from msgspec import Struct

from bot.engine.state import FEWEST_PLAYERS, MOST_PLAYERS

_BEST_SIZE = 7


class Night(Struct, frozen=True):
    """How its host has people seated."""

    size: int = 0  # of every table; 0 seats everybody
    by_rating: bool = False  # otherwise so that people meet new people

    def sizes(self, people: int) -> tuple[int, ...]:
        """Give the tables for so many, the largest first. There may be none."""
        if self.size:
            return (self.size,) * (people // self.size)
        counts = range(-(-people // MOST_PLAYERS) or 1, people // FEWEST_PLAYERS + 1)
        tables = min(counts, key=lambda count: abs(people / count - _BEST_SIZE), default=0)
        return tuple((people + behind) // tables for behind in reversed(range(tables)))
