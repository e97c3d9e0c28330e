"""Events in words."""

from collections import Counter
from collections.abc import Iterable, Sequence

from bot.engine import Event
from bot.ui.catalogue import Catalogue
from bot.ui.names import Names

# Events that order the story or the delivery, and are not told themselves.
UNTOLD = ("asked", "no_news")


def narrate(events: Sequence[Event], at: int, players: int, names: Names, say: Catalogue) -> str:
    """One event, with the team and the proposal's number taken from those before it."""
    event = events[at]
    proposals = [e for e in events[: at + 1] if e.kind == "proposed" and e.quest == event.quest]
    rest = [seat for seat in range(players) if seat not in event.seats]
    values: dict[str, object] = {
        "quest": event.quest,
        "proposal": len(proposals),
        "actor": "" if event.actor is None else names[event.actor],
        "seats": names.of(event.seats),
        "count": len(event.seats) or len(event.words),
        "key": event.words[0] if event.words else "",
        "words": say.words(event.words),
    }
    if event.kind == "voted":
        values |= {
            "team": names.of(proposals[-1].seats),
            "ayes": names.listed(event.seats),
            "nays": names.listed(rest),
            "for": len(event.seats),
            "against": len(rest),
        }
    elif event.kind in ("plots_drawn", "allegiance_laid_out"):
        values["words"] = ", ".join(map(say.word, event.words))
    elif event.kind == "cards_shown":
        values["words"] = ", ".join(f"{n} {say.word(card)}" for card, n in Counter(event.words).items())
    return say(f"event-{event.kind}", **values)


def narrate_all(
    events: Sequence[Event], span: Iterable[int], players: int, names: Names, say: Catalogue
) -> list[str]:
    return [narrate(events, at, players, names, say) for at in span if events[at].kind not in UNTOLD]


def cast_list(characters: Iterable[str], say: Catalogue) -> str:
    counted = Counter(characters).items()
    return ", ".join(say.word(key) if n == 1 else f"{say.word(key)}\u00a0×{n}" for key, n in counted)


def about(word: str, ruleset: str, say: Catalogue, part: str = "") -> str:
    """What a character, card or module does. A ruleset may have its own version of a shared name."""
    return say.first(f"about-{ruleset}-{word}{part}", f"about-{word}{part}")
