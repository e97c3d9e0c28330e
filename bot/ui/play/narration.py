"""Events in words."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence, Set

from bot.engine.registry import kind_of
from bot.engine.rules.proposals import PROPOSED, VOTED
from bot.engine.state import Event
from bot.engine.talk import is_statement
from bot.ui.catalogue import Catalogue
from bot.ui.help.explaining import amended
from bot.ui.people.names import Names
from bot.ui.play.statements import said
from bot.ui.seats.holders import Holders

# A line that opens with an ordinal, as Hungarian ones do, would be renumbered as a list.
_LIST_ITEM = re.compile(r"^(\d+\.) ", re.MULTILINE)


def narrate(
    events: Sequence[Event],
    at: int,
    players: int,
    names: Names,
    say: Catalogue,
    facts: Set[str] = frozenset(),
) -> str:
    """Tell one event, with the team and the proposal's number taken from those before it.

    With `facts` of the present, it is told as it bears on that.
    """
    event = events[at]
    if is_statement(event):
        return said(events, at, names, say, lambda place: narrate(events, place, players, names, say))
    proposals = [n for n, e in enumerate(events[: at + 1]) if PROPOSED.matches(e) and e.quest == event.quest]
    holders = Holders(events, at, names)
    rest = [seat for seat in range(players) if seat not in event.seats]
    values: dict[str, object] = {
        "quest": event.quest,
        "proposal": len(proposals),
        "actor": holders.actor(),
        "seats": say.join(holders.seats(event.seats)),
        "count": len(event.seats) or len(event.words),
        "key": event.words[0] if event.words else "",
        "words": _words(event, say),
    }
    if VOTED.matches(event):
        values |= {
            "team": say.join(holders.seats(events[proposals[-1]].seats)),
            "ayes": ", ".join(holders.voters(event.seats)) or say("nobody"),
            "nays": ", ".join(holders.voters(rest)) or say("nobody"),
            "for": len(event.seats),
            "against": len(rest),
        }
    return _LIST_ITEM.sub("\\1\u00a0", say(amended(f"event-{event.kind}", facts, say), **values))


def _words(event: Event, say: Catalogue) -> str:
    match kind_of(event).listing:
        case "in_order":
            return ", ".join(map(say.word, event.words))
        case "counted":
            counts = Counter(event.words)
            return ", ".join(
                say("counted", count=count, word=say.word(word)) for word, count in counts.items()
            )
        case "and":
            return say.words(event.words)


def narrate_all(
    events: Sequence[Event],
    span: Iterable[int],
    players: int,
    names: Names,
    say: Catalogue,
    facts: Set[str] = frozenset(),
) -> list[str]:
    return [narrate(events, at, players, names, say, facts) for at in span if kind_of(events[at]).told]


def cast_list(characters: Iterable[str], say: Catalogue) -> str:
    counted = Counter(characters).items()
    return ", ".join(say.word(key) if n == 1 else f"{say.word(key)}\u00a0×{n}" for key, n in counted)
