"""Letting time pass in simcord."""

import re

from tests.club import text

MINUTE, HOUR, DAY = 60, 3600, 86400


def seconds_left(club, table):
    return int(re.search(r"Time runs out <t:(\d+):R>", text(table.live))[1]) - club.env.now().timestamp()


async def wait(club, seconds, step=2 * MINUTE):
    for _ in range(int(seconds // step)):
        await club.env.advance_time(step)
    await club.env.advance_time(seconds % step)
