"""The part that a character plays in the evidence. It follows from whom it sees, and who sees it."""

from functools import lru_cache
from typing import NamedTuple

from bot.engine.dealing import lone_target
from bot.engine.kinds import Character
from bot.engine.registry import rulebook
from bot.engine.state import Setup

# Evidence is kept by seat, by one of these, and by the group of seats that it concerns.
PARTS = (
    # These concern the Evil set. Every seat has one of the first two.
    GOOD,
    EVIL,
    SEER,  # Good, and sees mostly Evil players
    FOLLOWER,  # Good, and sees a Good player
    DECOY,  # Evil, and seen by a follower
    HIDDEN,  # Evil, and missed by a seer
    LONE,  # Evil, and sees no ally
    # These concern whom the seat sees, and the last only the Good ones of those.
    SEERS_SIGHT,
    FOLLOWERS_SIGHT,
    FRIEND,
) = range(10)
SIGHT_OF = {SEER: SEERS_SIGHT, FOLLOWER: FOLLOWERS_SIGHT}


class Cast(NamedTuple):
    parts: dict[str, tuple[int, ...]]  # by character, beyond its side's; the most telling come first
    seen: dict[str, tuple[str, ...]]  # by each Good character
    target: str | None  # whom the dagger may seek alone
    flags: tuple[bool, ...]  # whether there is a seer, a hidden player, a lone one and a follower


def _sees(viewer: Character, other: Character) -> bool:
    return viewer is not other and any(sight in other.seen_by for sight in viewer.sees)


@lru_cache(maxsize=256)
def cast_of(setup: Setup) -> Cast:
    characters = rulebook(setup).characters
    good, evil = ([c for c in characters.values() if c.side == side] for side in ("good", "evil"))
    seen = {c.key: tuple(key for key in setup.cast if _sees(c, characters[key])) for c in good}
    parts: dict[str, tuple[int, ...]] = {}
    for key, others in seen.items():
        if others:
            mostly_evil = 2 * sum(characters[other].side == "evil" for other in others) > len(others)
            parts[key] = (SEER if mostly_evil else FOLLOWER,)
    seers, followers = ([key for key in parts if parts[key] == (part,)] for part in (SEER, FOLLOWER))
    for character in evil:
        own = {
            DECOY: any(character.key in seen[key] for key in followers),
            HIDDEN: bool(seers) and character.key not in seen[seers[0]],
            LONE: not character.sees,
        }
        if any(own.values()) and not character.fills_seats:
            parts[character.key] = tuple(part for part, has in own.items() if has)
    order = (SEER, HIDDEN, FOLLOWER, DECOY, LONE)
    parts = dict(sorted(parts.items(), key=lambda item: min(map(order.index, item[1]))))
    # A Good player whom a seer takes for Evil plays no part, but changes what the seer sees.
    parts |= {key: () for seer in seers for key in seen[seer] if key in seen and key not in parts}
    present = {part for own in parts.values() for part in own}
    return Cast(parts, seen, lone_target(setup), tuple(p in present for p in (SEER, HIDDEN, LONE, FOLLOWER)))
