"""Icons by name, and the emblem of each character, token and knight."""

import tomllib
from functools import lru_cache
from pathlib import Path

from PIL import Image

_FOLDER = Path(__file__).parent
_EMBLEMS = tomllib.loads((_FOLDER / "emblems.toml").read_text("utf-8"))


def emblem(key: str, default: str) -> str:
    """Name the icon of a character or token. One without an emblem gets that of `default`, its kind."""
    return str(_EMBLEMS["words"].get(key) or _EMBLEMS["defaults"][default])


def knight_emblem(name: str) -> str:
    return str(_EMBLEMS["knights"].get(name.rpartition(" ")[2]) or _EMBLEMS["defaults"]["knight"])


@lru_cache(maxsize=512)
def icon_mask(name: str, size: int) -> Image.Image:
    """Scale an icon to fit a square."""
    mask = Image.open(_FOLDER / "icons" / f"{name}.png")
    shrink = size / max(mask.size)
    fitted = (max(round(mask.width * shrink), 1), max(round(mask.height * shrink), 1))
    return mask.resize(fitted, Image.Resampling.HAMMING)
