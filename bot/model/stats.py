"""What a server's finished games add up to."""

from typing import NamedTuple

# How the assassination went for the dagger's holder, and for Merlin. These are stored.
HIT, MISSED = "hit", "missed"
FOUND, SURVIVED = "found", "survived"


class Tally(NamedTuple):
    with_computers: bool
    character: str
    side: str
    result: str
    dagger: str | None
    games: int
