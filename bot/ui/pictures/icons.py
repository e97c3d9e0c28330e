"""Icons by name, and the emblem of each character, token and knight."""

import re
import tomllib
from functools import lru_cache
from importlib.resources import files

from PIL import Image, ImageDraw, ImageFont

_AWESOME = files("fontawesomefree") / "static" / "fontawesomefree"
_GLYPHS = {
    name: chr(int(code, 16))
    for name, code in re.findall(
        r"\$fa-var-([\w-]+): \\(\w+);", (_AWESOME / "scss" / "_variables.scss").read_text("utf-8")
    )
}
_EMBLEMS = tomllib.loads((files(__package__) / "emblems.toml").read_text("utf-8"))
# Font Awesome Free has no blades. Each is the right half of an upright outline, in hundredths.
_BLADES = {
    "sword": ((0, 0), (7, 11), (7, 64), (22, 64), (22, 73), (4, 73), (4, 89), (8, 91), (8, 97), (0, 100)),
    "dagger": ((0, 100), (11, 66), (11, 42), (23, 46), (23, 34), (6, 30), (6, 14), (10, 11), (10, 3), (0, 0)),
}
_LARGE = 4


def emblem(key: str, default: str) -> str:
    """Name the icon of a character or token. One without an emblem gets that of `default`, its kind."""
    return str(_EMBLEMS["words"].get(key) or _EMBLEMS["defaults"][default])


def knight_emblem(name: str) -> str:
    return str(_EMBLEMS["knights"].get(name.rpartition(" ")[2]) or _EMBLEMS["defaults"]["knight"])


@lru_cache(maxsize=512)
def icon_mask(name: str, size: int) -> Image.Image:
    """Draw an icon to fit a square, cropped so that its middle is the mask's."""
    scale = _LARGE if size < 100 else 2
    large = size * scale
    mask = Image.new("L", (2 * large, 2 * large))
    pen = ImageDraw.Draw(mask)
    if half := _BLADES.get(name):
        outline = [*half, *((-x, y) for x, y in reversed(half))]
        pen.polygon([(large * (1 + x / 70), large * (1 + (y - 50) / 70)) for x, y in outline], 255)
        mask = mask.rotate(-45)
    else:
        font = ImageFont.truetype(str(_AWESOME / "webfonts" / "fa-solid-900.ttf"), large)
        pen.text((large, large), _GLYPHS[name], 255, font, anchor="mm")
    mask = mask.crop(mask.getbbox())
    shrink = size / max(mask.size)
    fitted = (max(round(mask.width * shrink), 1), max(round(mask.height * shrink), 1))
    return mask.resize(fitted, Image.Resampling.BOX)
