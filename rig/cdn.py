"""Discord's server for avatars, which has none of the API's limits."""

import asyncio
import io
from collections import Counter
from functools import cache

from aiohttp import web
from PIL import Image, ImageFilter

_KINDS = 16


@cache
def avatar(kind: int) -> bytes:
    """A picture with about as much detail as a photograph."""
    shape = Image.effect_mandelbrot((64, 64), (-2 + kind / 20, -1.2, 0.6, 1.2), 20)
    grain = Image.effect_noise((64, 64), 80).filter(ImageFilter.GaussianBlur(1))
    data = io.BytesIO()
    Image.merge("RGB", (shape, grain, Image.linear_gradient("L").resize((64, 64)))).save(data, "PNG")
    return data.getvalue()


class Cdn:
    def __init__(self) -> None:
        self.fetches: Counter[int] = Counter()  # by user
        self.instead: dict[int, bytes] = {}  # what these users' avatars are
        self.slow: set[int] = set()  # users whose avatars never come

    async def serve(self, request: web.Request) -> web.Response:
        user = int(request.match_info["user"])
        self.fetches[user] += 1
        if user in self.slow:
            await asyncio.Event().wait()
        return web.Response(body=self.instead.get(user, avatar(user % _KINDS)), content_type="image/png")
