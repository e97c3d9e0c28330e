"""What a computer says. Opinions come from its pretended belief, so they tell no character."""

from collections.abc import Iterator, Sequence
from random import Random

from bot.computer import teams
from bot.computer.mind import Mind, Picks
from bot.engine import Event, Move, View, talk
from bot.engine.history import rounds, since_prompt, unclaimed
from bot.engine.kinds import CLAIM, SAID, SAY
from bot.engine.levels import DEFAULT_LEVEL, Level
from bot.engine.rules.loyalty import SAW_LOYALTY
from bot.engine.rules.proposals import PROPOSE, PROPOSED, VOTE

UNASKED_PER_PROMPT = 2  # by all computers together
_OPINIONS_PER_QUEST = 3  # unasked, by each
_PERCIVAL = (talk.CHARACTER, "percival")


def speak(view: View, rng: Random, level: Level = DEFAULT_LEVEL) -> Move | None:
    """Give the next thing that this seat says, or None if it has nothing new."""
    if view.seat is None or view.question is None:
        return None
    mind = Mind(view, rng, level)
    if answer := _answer(mind):
        return Move(view.seat, SAY, (*answer, talk.IN_ANSWER))
    checks, room = unclaimed(view.events), _room(view)
    if room > 0 and (claim := after_a_check(mind)):
        return claim
    own = [event for event in view.events if _is_unasked(event) and event.actor == view.seat]
    # A view does not show who is a computer, so a person's "I am Percival" counts too.
    room -= sum(event.words == _PERCIVAL for event in talk.statements(since_prompt(view.events)))
    spoke = any(event.actor == view.seat for event in filter(_is_unasked, since_prompt(view.events)))
    if room <= len(checks) or spoke or sum(e.quest == view.quest for e in own) >= _OPINIONS_PER_QUEST:
        return None
    said = {(*event.words, *event.seats) for event in own if event.quest == view.quest}
    return next((Move(view.seat, SAY, picks) for picks in _remarks(mind, own) if picks not in said), None)


def after_a_check(mind: Mind) -> Move | None:
    """Good tells what it saw. Evil vouches for its own side, and at times accuses a Good player."""
    events = mind.view.events
    for check in (check for check in unclaimed(events) if check.actor == mind.seat):
        sights = [e.words[0] for e in events if SAW_LOYALTY.matches(e) and e.seats == check.seats]
        for seen in sights[-1:]:
            if mind.evil:
                friend = seen == "evil" or check.seats[0] in mind.allies
                seen = "evil" if mind.chance(0.1 if friend else 0.35) else "good"
            return Move(mind.seat, CLAIM, (*check.seats, seen))
    return None


def _is_unasked(event: Event) -> bool:
    opinion = SAID.matches(event) and (event.words[0] in talk.OPINIONS or event.words == _PERCIVAL)
    return opinion and talk.IN_ANSWER not in event.words


def _room(view: View) -> int:
    """What opinions and checks' results have left of the limit. A person's other words take none of it."""
    events, lately = view.events, since_prompt(view.events)
    told = len(unclaimed(events[: len(events) - len(lately)])) - len(unclaimed(events))
    said = told + sum(_is_unasked(event) and event.words != _PERCIVAL for event in lately)
    # A Leader's reason for the team stands over the vote.
    return UNASKED_PER_PROMPT - VOTE.matches(view.question) - said


def _answer(mind: Mind) -> Picks | None:
    view, waiting = mind.view, dict[str, bool]()
    for event in filter(SAID.matches, view.events):
        if event.words[0] in talk.QUESTIONS and event.seats == (mind.seat,):
            waiting[talk.ANSWERS[event.words[0]]] = True
        elif event.actor == mind.seat and talk.IN_ANSWER in event.words:
            waiting.pop(event.words[0], None)
    match next((topic for topic in waiting if talk.is_timely(topic, view, mind.seat)), None):
        case talk.TRUST:
            return talk.TRUST, _by_suspicion(mind)[0]
        case talk.WOULD_TAKE:
            return talk.WOULD_TAKE, *teams.best_team(mind)
        case talk.EXPLAIN:
            return (talk.EXPLAIN,)
    return None


def _by_suspicion(mind: Mind) -> list[int]:
    """The other seats, from the most trusted."""
    suspicion = mind.belief.suspicion(mind.belief.pretended).round(3)
    others = [seat for seat in range(mind.view.setup.players) if seat != mind.seat]
    return sorted(others, key=lambda seat: (suspicion[seat], (seat - mind.seat) % len(suspicion)))


def _remarks(mind: Mind, own: Sequence[Event]) -> Iterator[Picks]:
    """The most pressing first."""
    view, seat = mind.view, mind.seat
    # Drawn together, so that each stays the same if the talk changes which are used.
    bluffs, retorts, chats = (mind.chance(odds) for odds in (0.4, 0.5, 2 / view.setup.players))
    if max(map(view.results.count, ("success", "fail"))) >= 3:
        return  # Good keeps quiet before the dagger, and so must everybody
    lately = talk.statements(_since_last(view.events, own))
    rival = any(event.words == _PERCIVAL for event in lately)
    accusers = [
        event.actor or 0
        for event in lately
        if event.seats == (seat,)
        and (event.words == ("evil",) or (event.words == (talk.SUSPECT,) and retorts))
    ]
    needs_trust = rival or (bool(accusers) and mind.evil_needs_one)
    plays_percival = view.character == "percival" or (mind.evil and bluffs and view.setup.has("percival"))
    if needs_trust and plays_percival and not any(event.words == _PERCIVAL for event in own):
        yield _PERCIVAL
    yield from ((talk.DEFEND, accuser) for accuser in reversed(accusers))
    past = rounds(view.events)
    if not (chats and past and PROPOSE.matches(view.question)):
        return
    last, ranked = past[-1], _by_suspicion(mind)
    opinions = {(*event.words, *event.seats) for event in own}
    if last.result == "fail":
        suspects = [other for other in ranked[-view.setup.seats_for("evil") :] if other in last.team]
        yield from ((talk.SUSPECT, other) for other in suspects[-1:])
    elif last.result:
        if ranked[0] in last.team and (talk.TRUST, ranked[0]) not in opinions:
            yield talk.TRUST, ranked[0]
    elif abs(2 * len(last.ayes or ()) - view.setup.players) <= 2 and last.leader != seat:
        yield (talk.EXPLAIN,)


def _since_last(events: Sequence[Event], own: Sequence[Event]) -> Sequence[Event]:
    """What came after this seat's last remark, and no earlier than the last proposal."""
    marks = (at for at, e in enumerate(events) if PROPOSED.matches(e) or any(e is mine for mine in own[-1:]))
    return events[max(marks, default=-1) + 1 :]
