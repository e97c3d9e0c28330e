"""Talk in words. A person's statement is reported. A computer's is in its own voice, with its reason."""

from collections.abc import Callable, Collection, Sequence

from bot.engine import talk
from bot.engine.history import rounds
from bot.engine.kinds import CLAIMED, SAID
from bot.engine.state import Event
from bot.ui.catalogue import Catalogue
from bot.ui.people.names import Names
from bot.ui.play import cited_facts
from bot.ui.seats.holders import Holders

_VOICED = (talk.TRUST, talk.SUSPECT, talk.UNSURE, talk.DEFEND, talk.EXPLAIN, talk.CHARACTER, *talk.FOR_TEAM)


def said(
    events: Sequence[Event], at: int, names: Names, say: Catalogue, narrate: Callable[[int], str]
) -> str:
    """`narrate` tells any other event, by its place."""
    event = events[at]
    if not (names.is_knight(event.actor) and event.words[0] in _VOICED):
        return say(f"event-{SAID.key}", statement=reported(events, at, names, say))
    line = " ".join(filter(None, _Line(events, at, names, say, narrate).parts()))
    return say(f"event-{SAID.key}.voiced", actor=Holders(events, at, names).actor(), line=line)


def reported(events: Sequence[Event], at: int, names: Names, say: Catalogue) -> str:
    event, holders = events[at], Holders(events, at, names)
    topic = talk.TEAM if talk.FOR_TEAM.get(event.words[0]) else event.words[0]
    if topic in talk.SIDE_MEANT and event.seats == (event.actor,):
        topic = f"own-{talk.SIDE_MEANT[topic]}"
    elif topic == talk.TEAM and _is_under_vote(events, at):
        topic = "approve"
    return say(
        f"reported.{topic}",
        actor=holders.actor(),
        seats=say.join(holders.seats(event.seats)),
        word=say.word(event.words[1]) if topic in (talk.CHARACTER, talk.CARD) else "",
        quest=talk.quest_of_card(events, at) if topic == talk.CARD else 0,
        about=say.join(holders.seats([event.about or 0])) if topic == talk.ASK_ABOUT else "",
    )


def _is_under_vote(events: Sequence[Event], at: int) -> bool:
    return any(
        played.team == events[at].seats and played.ayes is None and not played.approved
        for played in rounds(events[:at])[-1:]
    )


class _Line:
    """Takes each text's wordings in turn, from a start that differs by game. Every viewer gets the same."""

    def __init__(
        self, events: Sequence[Event], at: int, names: Names, say: Catalogue, narrate: Callable[[int], str]
    ) -> None:
        self._events, self._at, self._names, self._say, self._narrate = events, at, names, say, narrate
        self._event, self._speaker = events[at], events[at].actor or 0
        self._holders = Holders(events, at, names)
        self._earlier = [events[place] for place in talk.standing(events[:at])]
        refers = self._event.refers
        self._reason = None if refers is None else talk.public_places(events)[refers]

    def parts(self) -> tuple[str | None, ...]:
        event, say, topic = self._event, self._say, self._event.words[0]
        name = say.join(self._holders.seats(event.seats))
        if topic == talk.EXPLAIN:
            return self._explanation()
        if topic == talk.CHARACTER:
            rival = None if self._reason is None else Holders(self._events, self._reason, self._names).actor()
            return (
                self._any(
                    "line-contest" if rival else "line-character", name=rival, word=say.word(event.words[1])
                ),
            )
        if topic == talk.DEFEND:
            return self._voiced(topic, name), self._fact((self._speaker,))
        if event.seats == (self._speaker,) and topic not in talk.FOR_TEAM:
            return (self._any("line-own-good"),)
        if topic == talk.UNSURE:
            return (self._any("line-unsure", name=name),)
        fact = self._fact(event.seats) or (
            self._any("fact-feeling") if talk.IN_ANSWER in event.words else None
        )
        changed = self._any("line-changed") if self._changes_its_mind() else None
        return changed, self._on_a_team() if topic in talk.FOR_TEAM else self._voiced(topic, name), fact

    def _on_a_team(self) -> str:
        event, in_favour = self._event, talk.FOR_TEAM[self._event.words[0]]
        if _is_under_vote(self._events, self._at) and talk.IN_ANSWER not in event.words:
            if in_favour and rounds(self._events[: self._at])[-1].leader == self._speaker:
                return self._any("line-own-team")
            return self._voiced("for" if in_favour else "against")
        team = self._holders.seats(set(event.seats) - {self._speaker})
        team += [self._say("myself")] if self._speaker in event.seats else []
        return self._any(
            "line-would-take" if in_favour else "line-would-not-take", seats=self._say.join(team)
        )

    def _changes_its_mind(self) -> bool:
        """Whether its last word on this player, or in this quest on this team, was the opposite."""
        event = self._event
        meanings = talk.FOR_TEAM if event.words[0] in talk.FOR_TEAM else talk.SIDE_MEANT
        for old in reversed(self._earlier):
            holds = meanings is talk.SIDE_MEANT or old.quest == event.quest
            if holds and (old.actor, old.seats) == (event.actor, event.seats) and old.words[0] in meanings:
                return meanings[old.words[0]] != meanings[event.words[0]]
        return False

    def _explanation(self) -> tuple[str | None, ...]:
        before, say = rounds(self._events[: self._at]), self._say
        vote = next(played for played in reversed(before) if played.ayes is not None)
        which = None if vote is before[-1] else say("of-earlier-vote", seats=self._names.of(vote.team))
        plain = cited_facts.for_vote(self._speaker, before)
        if plain.key != "yes-fifth" and (fact := self._fact(vote.team)):
            return which, say("voted-yes" if self._speaker in (vote.ayes or ()) else "voted-no"), fact
        return which, self._any(f"fact-{plain.key}")

    def _fact(self, about: tuple[int, ...]) -> str | None:
        events, at, names = self._events, self._reason, self._names
        if at is None or (self._repeats_a_reason() and not self._changes_its_mind()):
            return None
        holders = Holders(events, at, names)
        if fact := cited_facts.in_round(events, at, about, self._speaker):
            seats, team = (self._with_me(holders, some) for some in (fact.seats, fact.team))
            return self._any(f"fact-{fact.key}", quest=fact.quest, seats=seats, team=team)
        if not talk.is_statement(events[at]):
            return self._narrate(at).partition(" ")[2].replace("*", "").partition("\n")[0]
        if (first := talk.contradicted(events, at)) is not None:
            was, now = (self._say.word(events[p].words[not CLAIMED.matches(events[p])]) for p in (first, at))
            return self._any("fact-contradiction", name=holders.actor(), first=was, now=now)
        return self._any("fact-heard", statement=reported(events, at, names, self._say).replace("**", ""))

    def _repeats_a_reason(self) -> bool:
        event, last = self._event, self._earlier[-1:]
        same = [(old.words, old.seats, old.refers) for old in last] == [
            (event.words, event.seats, event.refers)
        ]
        return same and talk.IN_ANSWER not in event.words

    def _with_me(self, holders: Holders, seats: Collection[int]) -> str:
        me = [self._say("me")] if self._speaker in seats else []
        return self._say.join([*holders.seats(set(seats) - {self._speaker}), *me])

    def _voiced(self, mood: str, name: str = "") -> str:
        voice = self._names.voice(self._speaker)
        wordings = [each for each in self._say.attributes(voice) if each.startswith(mood)]
        turn = sum(
            (old.actor, old.words[0]) == (self._speaker, self._event.words[0]) for old in self._earlier
        )
        return self._say(f"{voice}.{wordings[(self._names.game_number + turn) % len(wordings)]}", name=name)

    def _any(self, key: str, **args: object) -> str:
        wordings = self._say.attributes(key)
        return self._say(
            f"{key}.{wordings[(self._names.game_number + len(self._earlier)) % len(wordings)]}", **args
        )
