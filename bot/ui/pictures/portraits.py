"""A seat's portrait: its player's avatar, their initials until that is known, or a knight's emblem."""

import io
from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import astuple
from PIL import Image

from bot.ui.pictures.canvas import MIST, NIGHT, Canvas, disc_mask
from bot.ui.pictures.icons import knight_emblem
from bot.ui.scene import Scene
from bot.ui.screen import Avatars

SIZE = 48
_MOST_PIXELS = 512 * 512
# Neither side's colour, nor the team's.
_GROUNDS = (
    (22, 130, 122),
    (132, 88, 196),
    (186, 104, 44),
    (84, 134, 60),
    (176, 76, 140),
    (52, 122, 150),
    (140, 120, 48),
    (104, 100, 190),
    (150, 98, 88),
    (96, 116, 128),
)


class Portrait(Struct, frozen=True):
    seat: int
    name: str
    member: tuple[int, int] | None  # the ids of a server and of a user
    emblem: str | None
    computer: bool

    def draw(self, canvas: Canvas, avatars: Avatars, x: float, y: float, size: int = SIZE) -> None:
        ground = _GROUNDS[self.seat % len(_GROUNDS)]
        if self.emblem:
            canvas.badge(self.emblem, x, y, size, ground)
        elif self.member and (data := avatars.get(self.member)):
            # Straight to the decoder: Image.open takes longer over the header than that does over the rest.
            avatar = Image.frombytes("RGB", (SIZE, SIZE), data, "jpeg", "RGB", "")
            canvas.stamp(avatar.resize((size, size)), disc_mask(size), x, y)
        else:
            canvas.disc(x, y, size, ground)
            canvas.text(_initials(self.name), x, y, size // 2, room=size - 8, bold=True)
        if self.computer:
            canvas.disc(x + size * 0.36, y + size * 0.28, 26, NIGHT)
            canvas.icon("robot", x + size * 0.36, y + size * 0.27, 20, MIST)


def portraits(scene: Scene, *, in_turn: bool = False) -> tuple[Portrait, ...]:
    """A picture of the whole game names each seat's players `in_turn`."""
    return tuple(
        Portrait(
            number,
            (scene.names.drawable_in_turn if in_turn else scene.names.drawable)(number),
            None if seat.user_id is None else (scene.table.guild_id, seat.user_id),
            knight_emblem(seat.name) if seat.user_id is None and seat.played_by_computer else None,
            seat.played_by_computer,
        )
        for number, seat in enumerate(scene.table.seats)
    )


def members_in(part: object) -> Iterator[tuple[int, int]]:
    """Find whose avatars a drawing needs."""
    if isinstance(part, Portrait):
        yield from filter(None, [part.member])
    elif isinstance(part, Struct | tuple):
        for each in astuple(part) if isinstance(part, Struct) else part:
            yield from members_in(each)


def thumbnail(download: bytes) -> bytes:
    """Reduce a downloaded avatar to what a portrait needs. It raises if that is no small, whole picture."""
    image = Image.open(io.BytesIO(download), formats=["PNG", "JPEG", "WEBP"])
    if image.width * image.height > _MOST_PIXELS:  # known from its header, before anything is decoded
        raise ValueError("too many pixels")
    small = image.convert("RGBA").resize((SIZE, SIZE))
    flat, data = Image.new("RGB", small.size, _GROUNDS[-1]), io.BytesIO()
    flat.paste(small, mask=small)
    flat.save(data, "JPEG", quality=75, optimize=True)
    return data.getvalue()


def _initials(name: str) -> str:
    letters = (
        next((letter for letter in word if letter.isalnum()), "") for word in name.rpartition("›")[2].split()
    )
    return "".join(letters)[:2].upper() or name[:1]
