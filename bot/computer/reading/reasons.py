"""Why a belief is what it is: the table's event that moved it most."""

from collections.abc import Callable, Collection, Iterator
from math import log

from bot.computer.reading.belief import Belief
from bot.computer.reading.evidence import Evidence
from bot.engine import Event, talk
from bot.engine.kinds import ASKED
from bot.engine.rules.proposals import PROPOSED, VOTED
from bot.engine.rules.quests import SETTLED

_WORTH_NAMING = 0.25  # the least log of a likelihood ratio
Chance = Callable[[Belief], float]


def _steps(belief: Belief, since: int) -> Iterator[Belief]:
    """Give what was believed before the table's event `since`, and then after each that was evidence."""
    events, said = belief.evidence.events, belief.evidence.said
    known, last = Evidence(belief.deals, belief.evidence.weights), None
    for count in range(since, len(events) + 1):
        known = known.after(events[:count], said)
        if known.scores is not last:
            last = known.scores
            yield Belief(belief.view, known=known)


def ratios(belief: Belief, chance: Chance, since: int = 0) -> Iterator[tuple[float, Evidence]]:
    """Give the log of each event's likelihood ratio for something, with the evidence that ends in it."""
    before = None
    for then in _steps(belief, since):
        odds = min(max(chance(then), 1e-3), 1 - 1e-3)
        now, event = log(odds / (1 - odds)), then.evidence.events[-1:]
        if before is not None and not (talk.is_statement(*event) and event[0].actor == belief.view.seat):
            yield now - before, then.evidence
        before = now


def strongest(belief: Belief, chance: Chance, seats: Collection[int], *, good: bool) -> int | None:
    """Find the event that spoke most for something about these seats, if one that names them did much."""
    # What spoke for a player is stale once they have ridden on a failed quest.
    failed = (
        count
        for count, played in enumerate(belief.evidence.rounds, 1)
        if good and played.result == "fail" and not set(seats).isdisjoint(played.team)
    )
    stale = max(failed, default=-1)
    found = (
        (ratio, len(known.events) - 1)
        for ratio, known in ratios(belief, chance)
        if len(known.rounds) > stale and _names(known, seats, good, belief.view.seat)
    )
    ratio, at = max(found, default=(0, None))
    return at if ratio > _WORTH_NAMING else None


def newest(belief: Belief, chance: Chance, seats: Collection[int], since: int, *, good: bool) -> int | None:
    """Find the event that spoke most for something, from `since` on. One that names the seats comes first."""
    found = (
        (ratio > 0 and _names(known, seats, good, belief.view.seat), ratio, len(known.events) - 1)
        for ratio, known in ratios(belief, chance, since)
    )
    return max(found, default=(False, 0, None))[2]


def is_act_of(event: Event, seat: int) -> bool:
    return VOTED.matches(event) or (
        event.actor == seat and (PROPOSED.matches(event) or talk.is_statement(event))
    )


def _names(known: Evidence, seats: Collection[int], good: bool, viewer: int | None) -> bool:
    """Whether a listener could see that the last event speaks for these seats, or against them."""
    event = known.events[-1]
    if SETTLED.matches(event):
        aboard = not set(seats).isdisjoint(known.rounds[-1].team)
        return good and aboard if event.words == ("success",) else aboard != good
    if VOTED.matches(event):
        return len(seats) == 1 and event.actor not in seats
    if PROPOSED.matches(event):
        return len(seats) == 1 and event.actor in seats
    topic, named = event.words[0] if talk.is_statement(event) else "", not set(seats).isdisjoint(event.seats)
    if topic in talk.SIDE_MEANT and named:
        return (talk.SIDE_MEANT[topic] == "good") == good
    if topic in talk.FOR_TEAM:
        same = set(event.seats) - {viewer} == set(seats)
        return talk.FOR_TEAM[topic] == good and same and event.actor not in seats
    return event.actor in seats and not ASKED.matches(event) and topic not in talk.SIDE_MEANT
