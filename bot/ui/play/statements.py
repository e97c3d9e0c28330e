"""Talk in words. A computer's opinion is a line in its own voice, and the public fact behind it."""

from collections.abc import Sequence

from bot.engine import talk
from bot.engine.history import rounds
from bot.engine.rules.proposals import PROPOSED
from bot.engine.state import TABLE, Event
from bot.ui.catalogue import Catalogue
from bot.ui.people.names import Names
from bot.ui.play import cited_facts
from bot.ui.seats.holders import Holders

_OF_A_PLAYER = {talk.SUSPECT: cited_facts.to_suspect, talk.TRUST: cited_facts.to_trust}


def said(events: Sequence[Event], at: int, names: Names, say: Catalogue) -> str:
    event, holders = events[at], Holders(events, at, names)
    topic, speaker, seats = event.words[0], event.actor or 0, say.join(holders.seats(event.seats))
    if topic not in talk.OPINIONS:
        word = say.word(event.words[1]) if event.words[1:] else ""
        quest = talk.last_ridden(events[:at], speaker) or 0
        return say(f"event-{event.kind}.{topic}", actor=holders.actor(), seats=seats, word=word, quest=quest)
    before, line = rounds(events[:at]), _Line(events, at, names, say)
    if topic in _OF_A_PLAYER:
        parts = line.voiced(topic, seats), line.cited(_OF_A_PLAYER[topic](event.seats[0], before), seats)
    elif topic == talk.DEFEND:
        parts = line.voiced(topic, seats), line.cited(cited_facts.to_defend(speaker, before))
    elif topic == talk.EXPLAIN:
        why = line.cited(cited_facts.for_vote(speaker, before))
        unvoted = any(played.approved and played.ayes is None for played in before[-2:])
        which = say("of-earlier-vote" if unvoted else "of-last-vote")
        parts = (which, why) if before[-1].ayes is None else (why, line.voiced("aside"))
    else:
        team = holders.seats(set(event.seats) - {speaker}) + (
            [say("myself")] if speaker in event.seats else []
        )
        parts = say("would-take", seats=say.join(team)), line.cited(cited_facts.for_team(event.seats, before))
    return say(f"event-{event.kind}", actor=holders.actor(), line=" ".join(parts))


def leaders_reason(events: Sequence[Event], at: int, names: Names, say: Catalogue) -> str:
    """Give a computer Leader's line about the proposal at this place."""
    line, fact = _Line(events, at, names, say), cited_facts.for_team(events[at].seats, rounds(events[:at]))
    return say("reason", line=f"{line.cited(fact)} {line.voiced('aside')}")


class _Line:
    """Takes each text's wordings in turn, from a start that differs by game. Every viewer gets the same."""

    def __init__(self, events: Sequence[Event], at: int, names: Names, say: Catalogue) -> None:
        self._names, self._say, self._speaker = names, say, events[at].actor or 0
        public = [event for event in events[:at] if event.audience == TABLE]
        spoken = [event for event in public if talk.is_statement(event) or PROPOSED.matches(event)]
        self._by_anybody = names.game_number + len(spoken)
        self._by_speaker = names.game_number + sum(event.actor == self._speaker for event in spoken)

    def voiced(self, mood: str, name: str = "") -> str:
        voice = self._names.voice(self._speaker)
        wordings = [each for each in self._say.attributes(voice) if each.startswith(mood)]
        return self._say(f"{voice}.{wordings[self._by_speaker % len(wordings)]}", name=name)

    def cited(self, fact: cited_facts.Fact, name: str = "") -> str:
        key = f"fact-{fact.key}"
        wordings = self._say.attributes(key)
        wording = wordings[self._by_anybody % len(wordings)]
        return self._say(f"{key}.{wording}", name=name, quest=fact.quest, seats=self._names.of(fact.seats))
