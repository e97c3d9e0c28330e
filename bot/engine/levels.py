"""How computers play: as people do, or to win."""

from typing import Literal, get_args

Level = Literal["casual", "expert"]
LEVELS: tuple[Level, ...] = get_args(Level)
DEFAULT_LEVEL: Level = "expert"
