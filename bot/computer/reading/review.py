"""Looking back at a game: what a spectator could believe after each proposal."""

from collections.abc import Iterator, Sequence

import numpy as np

from bot.computer.reading.belief import Belief
from bot.engine import View
from bot.engine.history import Known
from bot.engine.rules.proposals import VOTED
from bot.engine.rules.quests import SETTLED


def beliefs(spectator: View) -> Iterator[Belief]:
    """At the deal, and at the end of each proposal: of its vote, or of its quest if it rode."""
    yield Belief(Known(spectator.setup, None, None, ()))
    for at, event in enumerate(spectator.events, 1):
        if SETTLED.matches(event) or (VOTED.matches(event) and event.words == ("rejected",)):
            yield Belief(Known(spectator.setup, None, None, spectator.events[:at]))


def target(belief: Belief, characters: Sequence[str]) -> int | None:
    """The seat that the dagger seeks alone."""
    key = belief.deals.cast.target
    return characters.index(key) if key in characters else None


def like_target(belief: Belief, evil: Sequence[bool]) -> tuple[float, ...]:
    """Each seat's chance of being that, for one who knew the Evil seats as they were dealt."""
    if belief.deals.cast.target is None:
        return ()
    return tuple(belief.evidence.like_target[np.argmax((belief.sets == evil).all(axis=1)), :-1].tolist())
