"""What a seat's own words bind it to, until it says otherwise or the quest has a result."""

from collections.abc import Mapping, Sequence

from bot.engine import Event, talk
from bot.engine.rules.proposals import PROPOSED, VOTED

Team = tuple[int, ...]


def _rivals(seat: int, said: Mapping[int, Event]) -> dict[int, int]:
    """To claim the character that another claims is to call them a liar, for as long as both stand."""
    claims = {
        event.actor or 0: (event.words[1], at)
        for at, event in said.items()
        if event.words[0] == talk.CHARACTER
    }
    own, own_at = claims.pop(seat, (None, 0))
    return {other: max(at, own_at) for other, (key, at) in claims.items() if key == own}


class Promises:
    """Each comes with the place of the table's event that made it."""

    def __init__(self, events: Sequence[Event], seat: int, quest: int, said: Mapping[int, Event]) -> None:
        self.teams: dict[Team, tuple[bool, int]] = {}  # for or against
        self.wish: Team | None = None  # the last team that it asked for, when that was not under a vote
        self.suspects = _rivals(seat, said)
        first, under_vote = len(events), Team()
        while first and events[first - 1].quest == quest:
            first -= 1
        for at, event in enumerate(events[first:], first):
            if event.kind in (PROPOSED.key, VOTED.key):
                under_vote = event.seats if PROPOSED.matches(event) else ()
                if event.actor == seat and under_vote:
                    self._add(under_vote, True, at)
            elif event.actor == seat and at in said:
                self._hear(event, at, under_vote)

    def _hear(self, said: Event, at: int, under_vote: Team) -> None:
        topic = said.words[0]
        if topic in talk.FOR_TEAM:
            self._add(said.seats, talk.FOR_TEAM[topic], at)
            if talk.FOR_TEAM[topic] and said.seats != under_vote:
                self.wish = said.seats
        elif talk.SIDE_MEANT.get(topic) == "evil":
            self.suspects[said.seats[0]] = at
        elif topic in (*talk.SIDE_MEANT, talk.UNSURE):
            self.suspects.pop(said.seats[0], None)

    def _add(self, team: Team, in_favour: bool, at: int) -> None:
        self.teams[team] = (in_favour, at)
        if not in_favour and team == self.wish:
            self.wish = None

    def on(self, team: Team) -> tuple[bool, int] | None:
        """Give the vote that it owes a team. To suspect a rider is to be against it."""
        suspected = [(False, self.suspects[seat]) for seat in team if seat in self.suspects]
        return self.teams.get(team) or next(iter(suspected), None)
