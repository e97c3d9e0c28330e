"""What the pictures share: colours, the font, and a few shapes.

They are drawn straight in one fixed palette: reducing the colours afterwards costs more than the drawing.
"""

import io
import threading
from collections.abc import Callable
from functools import cache, lru_cache
from importlib.resources import files
from itertools import combinations
from typing import cast

from PIL import Image, ImageColor, ImageDraw, ImageFont

WIDTH = 720  # about twice what a phone shows, so nothing is set smaller than 24 pixels
NIGHT, SLATE, STONE, MIST, WHITE = "#1b2030", "#2d3550", "#4a5578", "#aeb7d0", "#ffffff"
GOLD, BLUE, RED, WOOD, VIOLET = "#f0bd4f", "#2f7de8", "#d83a44", "#4b3526", "#7a55c7"
RESULT_COLOURS = {"success": BLUE, "fail": RED}

_COLOURS = (NIGHT, SLATE, STONE, MIST, WHITE, GOLD, BLUE, RED, WOOD, VIOLET)
_STEPS = 6  # from any colour to any other, for smooth edges; 256 entries hold no more
_BLENDS = [
    *((colour, colour, 0) for colour in _COLOURS),
    *((one, other, step) for one, other in combinations(_COLOURS, 2) for step in range(1, _STEPS)),
]
_ENTRIES = {blend: at for at, blend in enumerate(_BLENDS)}
_PALETTE = bytes(
    a + (b - a) * step // _STEPS
    for one, other, step in _BLENDS
    for a, b in zip(ImageColor.getrgb(one), ImageColor.getrgb(other), strict=True)
)
_FONT = str(files("font_source_sans_pro") / "files" / "SourceSansPro-Semibold.ttf")
_FONT_LOCK = threading.Lock()  # a FreeType face may not be used by two threads at once
_OVERHANG = 4
Image.preinit()  # or the first picture would pay for loading the PNG writer
_Draw = Callable[[str, int, int], Image.Image]


@cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(_FONT, size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=4096)
def _letter(letter: str, size: int) -> tuple[Image.Image, float]:
    """Its shape and its advance. Letters are kept, not names: there are far fewer of them."""
    with _FONT_LOCK:
        advance = _font(size).getlength(letter)
        mask = Image.new("L", (int(advance) + 2 * _OVERHANG, int(size * 1.4)))
        ImageDraw.Draw(mask).text((_OVERHANG, mask.height / 2), letter, 255, _font(size), anchor="lm")
    return mask, advance


def text_width(text: str, size: int) -> int:
    return int(sum(_letter(letter, size)[1] for letter in text))


def _lettering(text: str, size: int, room: int) -> Image.Image:
    while len(text) > 1 and text_width(text, size) > room:
        text = text[:-2] + "…"
    mask, x = Image.new("L", (text_width(text, size) + 2 * _OVERHANG, int(size * 1.4))), 0.0
    for shape, advance in (_letter(letter, size) for letter in text):
        mask.paste(255, (round(x), 0), shape)
        x += advance
    return mask


def _upward(text: str, size: int, room: int) -> Image.Image:
    return _lettering(text, size, room).transpose(Image.Transpose.ROTATE_90)


def can_draw(text: str) -> bool:
    return all(map(_has_glyph, text))


@lru_cache(maxsize=4096)
def _has_glyph(letter: str) -> bool:
    return _letter(letter, 24)[0].tobytes() != _letter("\U0010ffff", 24)[0].tobytes()


def _shape(name: str, width: int, height: int) -> Image.Image:
    """Drawn large and scaled down, because Pillow does not smooth its edges."""
    scale = 4 if width * height < 20_000 else 2
    w, h = width * scale, height * scale
    mask = Image.new("L", (w, h))
    pen = ImageDraw.Draw(mask)

    def at(*points: tuple[float, float]) -> list[tuple[float, float]]:
        return [(x * w, y * h) for x, y in points]

    if name == "disc":
        pen.ellipse((0, 0, w - 1, h - 1), 255)
    elif name == "plate":
        pen.rounded_rectangle((0, 0, w - 1, h - 1), min(h / 4, 12 * scale), 255)
    elif name == "tick":
        pen.line(at((0.08, 0.55), (0.38, 0.85), (0.92, 0.15)), 255, w // 6, "curve")
    elif name == "cross":
        pen.line(at((0.12, 0.12), (0.88, 0.88)), 255, w // 6)
        pen.line(at((0.12, 0.88), (0.88, 0.12)), 255, w // 6)
    else:
        pen.polygon(at((0.1, 1), (0, 0.15), (0.28, 0.5), (0.5, 0), (0.72, 0.5), (1, 0.15), (0.9, 1)), 255)
    return mask.reduce(scale)


@cache
def _ramp(ground: str, ink: str) -> bytes:
    """The palette entry for each strength of a mask."""
    between = [
        _ENTRIES.get((ground, ink, step)) or _ENTRIES.get((ink, ground, _STEPS - step)) or _COLOURS.index(ink)
        for step in range(1, _STEPS)
    ]
    steps = [_COLOURS.index(ground), *between, _COLOURS.index(ink)]
    return bytes(steps[round(strength * _STEPS / 255)] for strength in range(256))


_COVER = bytes(255 * (round(strength * _STEPS / 255) > 0) for strength in range(256))


@lru_cache(maxsize=1024)
def _sprite(
    draw: _Draw, what: tuple[str, int, int], ground: str, ink: str
) -> tuple[Image.Image, Image.Image]:
    mask = draw(*what)
    strengths = mask.tobytes()
    return (
        Image.frombytes("P", mask.size, strengths.translate(_ramp(ground, ink))),
        Image.frombytes("1", mask.size, strengths.translate(_COVER), "raw", "1;8"),
    )


class Canvas:
    """Positions are centres, unless a method says otherwise."""

    def __init__(self, height: float) -> None:
        self._image = Image.new("P", (WIDTH, int(height)), _COLOURS.index(NIGHT))

    def shape(self, name: str, x: float, y: float, width: int, height: int, colour: str) -> None:
        self._stamp(_shape, (name, width, height), x, y, colour)

    def box(self, left: int, top: int, right: int, bottom: int, colour: str) -> None:
        self._image.paste(_COLOURS.index(colour), (left, top, right, bottom))

    def text(self, text: str, x: float, y: float, size: int, colour: str = WHITE, room: int = WIDTH) -> None:
        self._stamp(_lettering, (text, size, room), x, y, colour)

    def text_from(
        self, text: str, left: float, y: float, size: int, colour: str = WHITE, room: int = WIDTH
    ) -> None:
        self.text(text, left + min(text_width(text, size), room) / 2, y, size, colour, room)

    def text_upward(self, text: str, x: float, bottom: float, size: int, room: int) -> None:
        self._stamp(_upward, (text, size, room), x, bottom - min(text_width(text, size), room) / 2, WHITE)

    def result(self, result: str, x: float, y: float, size: int) -> None:
        self.shape("disc", x, y, size, size, RESULT_COLOURS[result])
        self.shape("tick" if result == "success" else "cross", x, y, size // 2, size // 2, WHITE)

    def png(self) -> bytes:
        data = io.BytesIO()
        self._image.putpalette(_PALETTE)
        self._image.save(data, "PNG", compress_level=1)
        return data.getvalue()

    def _stamp(self, draw: _Draw, what: tuple[str, int, int], x: float, y: float, ink: str) -> None:
        """Edges fade into the colour that was at the centre."""
        ground = _BLENDS[cast(int, self._image.getpixel((int(x), int(y))))][0]
        sprite, cover = _sprite(draw, what, ground, ink)
        self._image.paste(sprite, (round(x - sprite.width / 2), round(y - sprite.height / 2)), cover)
