"""What the pictures share: colours, lettering, a few shapes, and the two file formats."""

import io
import threading
from collections.abc import Mapping
from functools import cache, lru_cache
from importlib.resources import files
from typing import Literal

from msgspec import Struct
from PIL import Image, ImageDraw, ImageFont

from bot.ui.pictures.icons import icon_mask
from bot.ui.screen import Avatars

WIDTH = 720  # a phone shows it 310 points wide, so 24 pixels are about 10 points
MOST_BYTES = 100_000

Colour = tuple[int, int, int]
NIGHT, DUSK, SLATE, STONE = (17, 21, 34), (28, 35, 56), (43, 53, 82), (98, 112, 152)
MIST, WHITE, GOLD, BRONZE = (174, 184, 210), (255, 255, 255), (245, 196, 84), (84, 68, 36)
BLUE, RED, GREEN, ROSE = (56, 132, 240), (220, 60, 72), (104, 222, 160), (255, 132, 138)
COLOURS: Mapping[str | None, Colour] = {"good": BLUE, "success": BLUE, "evil": RED, "fail": RED, None: STONE}

Align = Literal["left", "centre", "right"]
_SHIFT = {"left": 0, "centre": 0.5, "right": 1}
_FONTS = files("font_source_sans_pro") / "files"
_FONT_LOCK = threading.Lock()  # a FreeType face may not be used by two threads at once
_SMALLEST = 8
_SMOOTHING = 4  # Pillow does not smooth a shape's edges, so shapes are drawn larger and reduced
Image.preinit()  # or the first picture would pay for loading the writers


def blend(ground: Colour, ink: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(ground, ink, strict=True))
    return red, green, blue


@cache
def _font(size: int, bold: bool = False) -> ImageFont.FreeTypeFont:
    # The basic layout is the faster, and the same on every host. The font has no script that needs more.
    path = _FONTS / f"SourceSansPro-{'Bold' if bold else 'Semibold'}.ttf"
    return ImageFont.truetype(str(path), size, layout_engine=ImageFont.Layout.BASIC)


def can_draw(text: str) -> bool:
    return all(map(_has_glyph, text))


@lru_cache(maxsize=4096)
def _has_glyph(letter: str) -> bool:
    with _FONT_LOCK:
        font = _font(24)
        return bytes(font.getmask(letter)) != bytes(font.getmask("\U0010ffff"))


@lru_cache(maxsize=1024)
def text_width(text: str, size: int, bold: bool = False) -> int:
    with _FONT_LOCK:
        return round(_font(size, bold).getlength(text))


@lru_cache(maxsize=512)
def _label(text: str, size: int, bold: bool, room: int) -> Image.Image:
    """Set a line, in smaller type if it would not fit."""
    while (width := text_width(text, size, bold)) > room and size > _SMALLEST:
        size = max(min(size - 1, size * room // width), _SMALLEST)
    mask = Image.new("L", (width + 2, size * 3 // 2))
    with _FONT_LOCK:
        # The baseline is where it puts the middle of a capital in the middle of the mask.
        ImageDraw.Draw(mask).text((1, round(size * 1.08)), text, 255, _font(size, bold), anchor="ls")
    return mask


@lru_cache(maxsize=64)
def disc_mask(size: int) -> Image.Image:
    mask = Image.new("L", (size * _SMOOTHING,) * 2)
    ImageDraw.Draw(mask).ellipse((0, 0, mask.width - 1, mask.height - 1), 255)
    return mask.reduce(_SMOOTHING)


@cache
def _corner(radius: int, across: int, down: int) -> Image.Image:
    left, top = across * radius, down * radius
    return disc_mask(2 * radius).crop((left, top, left + radius, top + radius))


@lru_cache(maxsize=4)
def _light(x: float, y: float, reach: int, height: int) -> Image.Image:
    light = Image.radial_gradient("L").point(lambda far: max(0, 181 - far) ** 2 * 255 // 181**2)
    light = light.resize((2 * reach, 2 * reach), Image.Resampling.BILINEAR)
    left, top = round(reach - x), round(reach - y)
    return light.crop((left, top, left + WIDTH, top + height))


class Canvas:
    """Positions are centres, apart from a box's or a plate's edges."""

    def __init__(self, height: float, ground: Colour = NIGHT) -> None:
        self.image = Image.new("RGB", (WIDTH, int(height)), ground)

    def box(self, left: float, top: float, right: float, bottom: float, colour: Colour) -> None:
        self.image.paste(colour, (round(left), round(top), round(right), round(bottom)))

    def plate(
        self, left: float, top: float, right: float, bottom: float, colour: Colour, radius: int = 10
    ) -> None:
        """Draw a box with round corners. Only the corners are blended, which is many times faster."""
        left, top, right, bottom = map(round, (left, top, right, bottom))
        self.box(left + radius, top, right - radius, bottom, colour)
        for across, x in enumerate((left, right - radius)):
            self.box(x, top + radius, x + radius, bottom - radius, colour)
            for down, y in enumerate((top, bottom - radius)):
                self.image.paste(colour, (x, y), _corner(radius, across, down))

    def glow(self, x: float, y: float, reach: int, height: int, colour: Colour) -> None:
        """Light the top `height` pixels from one point."""
        self.image.paste(colour, (0, 0), _light(x, y, reach, height))

    def disc(self, x: float, y: float, size: int, colour: Colour) -> None:
        self.stamp(colour, disc_mask(size), x, y)

    def icon(self, name: str, x: float, y: float, size: int, colour: Colour = WHITE) -> None:
        self.stamp(colour, icon_mask(name, size), x, y)

    def badge(self, name: str, x: float, y: float, size: int, colour: Colour, ink: Colour = WHITE) -> None:
        self.disc(x, y, size, colour)
        self.icon(name, x, y, round(size * 0.62), ink)

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: int,
        colour: Colour = WHITE,
        *,
        align: Align = "centre",
        room: float = WIDTH,
        bold: bool = False,
    ) -> None:
        mask = _label(text, size, bold, int(room))
        self.stamp(colour, mask, x + mask.width * (0.5 - _SHIFT[align]), y)

    def text_upward(self, text: str, x: float, bottom: float, size: int, room: int) -> None:
        mask = _label(text, size, False, room).transpose(Image.Transpose.ROTATE_90)
        self.stamp(WHITE, mask, x, bottom - mask.height / 2)

    def stamp(self, ink: Colour | Image.Image, mask: Image.Image, x: float, y: float) -> None:
        self.image.paste(ink, (int(x - mask.width / 2 + 0.5), int(y - mask.height / 2 + 0.5)), mask)


class Drawing(Struct, frozen=True):
    """All that a picture shows, apart from avatars: their arrival must not count as a change."""

    def draw(self, avatars: Avatars) -> Canvas:
        raise NotImplementedError

    def jpeg(self, avatars: Avatars | None = None) -> bytes:
        """The fastest to write, and the better for photographs and shading."""
        image = self.draw({} if avatars is None else avatars).image
        for quality in (80, 60, 40):
            data = io.BytesIO()
            image.save(data, "JPEG", quality=quality)
            if data.tell() < MOST_BYTES:
                break
        return data.getvalue()

    def png(self, avatars: Avatars | None = None) -> bytes:
        """The smaller for a tall picture of flat colours."""
        data = io.BytesIO()
        image = self.draw({} if avatars is None else avatars).image.quantize(method=Image.Quantize.FASTOCTREE)
        image.save(data, "PNG", compress_level=4)
        return data.getvalue()
