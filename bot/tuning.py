"""Two costs that grow with the number of tables, and that only a long-lived process needs to mind."""

import gc
import time

import discord

_SWEEP_SECONDS = 60


def shorten_collections() -> None:
    """A full collection walks all that start-up has made, and holds every click for a fifth of a second."""
    gc.freeze()
    gc.set_threshold(1000, 5, 100)  # young collections stay small, and full ones become rare


def sweep_seldom(client: discord.Client) -> None:
    """For each new channel, discord.py looks through every rate limit that it knows, for expired ones."""
    # A private method, so a later discord.py may be without it.
    sweep, due = getattr(client.http, "_try_clear_expired_ratelimits", None), 0.0

    def sweep_if_due() -> None:
        nonlocal due
        if sweep and time.monotonic() >= due:
            due = time.monotonic() + _SWEEP_SECONDS
            sweep()

    vars(client.http)["_try_clear_expired_ratelimits"] = sweep_if_due
