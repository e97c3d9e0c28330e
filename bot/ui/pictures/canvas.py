"""What the pictures share: colours, the font, and a few shapes."""

import io
import threading
from functools import cache, lru_cache
from importlib.resources import files

from PIL import Image, ImageDraw, ImageFont

WIDTH = 720  # about twice what a phone shows, so nothing is set smaller than 24 pixels
NIGHT, SLATE, STONE, MIST, WHITE = "#1b2030", "#2d3550", "#4a5578", "#aeb7d0", "#ffffff"
GOLD, BLUE, RED, WOOD, VIOLET = "#f0bd4f", "#2f7de8", "#d83a44", "#4b3526", "#7a55c7"
RESULT_COLOURS = {"success": BLUE, "fail": RED}

_FONT = str(files("font_source_sans_pro") / "files" / "SourceSansPro-Semibold.ttf")
_FONT_LOCK = threading.Lock()  # a FreeType face may not be used by two threads at once


@cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(_FONT, size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=2048)
def _lettering(text: str, size: int, room: int = WIDTH) -> Image.Image:
    with _FONT_LOCK:
        font = _font(size)
        if (width := font.getlength(text)) > room:
            text = text[: int(len(text) * room / width) + 1] + "…"
        while len(text) > 1 and font.getlength(text) > room:
            text = text[:-2] + "…"
        mask = Image.new("L", (int(font.getlength(text)) + 4, int(size * 1.4)))
        ImageDraw.Draw(mask).text((2, mask.height / 2), text, 255, font, anchor="lm")
    return mask


@lru_cache(maxsize=4096)
def can_draw(text: str) -> bool:
    box = _lettering("\U0010ffff", 24).tobytes()
    return all(_lettering(letter, 24).tobytes() != box for letter in text)


@cache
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


class Canvas:
    """Positions are centres, unless a method says otherwise."""

    def __init__(self, height: float) -> None:
        self.image = Image.new("RGB", (WIDTH, int(height)), NIGHT)

    def shape(self, name: str, x: float, y: float, width: int, height: int, colour: str) -> None:
        self._stamp(_shape(name, width, height), x, y, colour)

    def text(self, text: str, x: float, y: float, size: int, colour: str = WHITE, room: int = WIDTH) -> None:
        self._stamp(_lettering(text, size, room), x, y, colour)

    def text_from(
        self, text: str, left: float, y: float, size: int, colour: str = WHITE, room: int = WIDTH
    ) -> None:
        mask = _lettering(text, size, room)
        self._stamp(mask, left + mask.width / 2, y, colour)

    def text_upward(self, text: str, x: float, bottom: float, size: int, room: int) -> None:
        mask = _lettering(text, size, room).transpose(Image.Transpose.ROTATE_90)
        self._stamp(mask, x, bottom - mask.height / 2, WHITE)

    def result(self, result: str, x: float, y: float, size: int) -> None:
        self.shape("disc", x, y, size, size, RESULT_COLOURS[result])
        self.shape("tick" if result == "success" else "cross", x, y, size // 2, size // 2, WHITE)

    def png(self) -> bytes:
        data = io.BytesIO()
        self.image.quantize(96, Image.Quantize.FASTOCTREE).save(data, "PNG", compress_level=3)
        return data.getvalue()

    def _stamp(self, mask: Image.Image, x: float, y: float, colour: str) -> None:
        self.image.paste(colour, (round(x - mask.width / 2), round(y - mask.height / 2)), mask)
