"""Looking back at a game: what a spectator could believe after each proposal."""

from collections.abc import Iterator, Sequence

import numpy as np
from msgspec.structs import replace

from bot.computer.belief import Belief
from bot.engine import View
from bot.engine.history import rounds
from bot.engine.rules.proposals import VOTED
from bot.engine.rules.quests import SETTLED


def beliefs(spectator: View) -> Iterator[Belief]:
    """At the deal, and at the end of each proposal: of its vote, or of its quest if it rode."""
    yield Belief(replace(spectator, events=(), quest=1))
    for at, event in enumerate(spectator.events, 1):
        rejected = VOTED.matches(event) and not rounds(spectator.events[:at])[-1].approved
        if rejected or SETTLED.matches(event):
            yield Belief(replace(spectator, events=spectator.events[:at], quest=event.quest))


def target(characters: Sequence[str]) -> int | None:
    """The seat that the dagger hunts."""
    return characters.index("merlin") if "merlin" in characters else None


def like_target(belief: Belief, evil: Sequence[bool]) -> tuple[float, ...]:
    """Each seat's chance of being Merlin, for one who knew the Evil seats as they were dealt."""
    if not belief.view.setup.has("merlin"):
        return ()
    return tuple(belief.merlin_given(int(np.argmax((belief.sets == evil).all(axis=1)))).tolist())
