"""What the table's talk says about who is Evil, and about who is Merlin.

Anybody can repeat what the table already thinks. So a speaker's **insight** is how much likelier their words
are from somebody who knows the Evil set than from somebody who saw only what the table had seen by then.
The table heeds insight, up to a bound. The dagger heeds it too, with no bound.
"""

from collections.abc import Callable

import numpy as np

from bot.computer import knowledge
from bot.computer.course import FAILS, Flags, Floats, softmax
from bot.engine import Event, View, talk
from bot.engine.kinds import CLAIMED, SAID
from bot.engine.registry import rulebook
from bot.engine.rules.loyalty import CHECKED
from bot.engine.rules.no_fifth_vote import SENT_UNVOTED
from bot.engine.rules.proposals import PROPOSED, VOTED

_SLIP = 0.15  # how likely one who knows is to say a false thing, beside a true one
_LEAST_HEED = 0.15  # what is left of a set that a Good speaker has wholly contradicted; the most is 1 more
_FALSE_CONFESSION = 0.05


class Hearsay:
    """`table_scores` gives the Evil sets' scores from the first so many proposals."""

    def __init__(self, view: View, sets: Flags, table_scores: Callable[[int], Floats]) -> None:
        self._view, self._sets = view, sets
        self._insight = np.ones((view.setup.players, len(sets)))
        self._weighed: dict[tuple[int, object], Floats] = {}  # a speaker's later word replaces the earlier
        self.scores: list[tuple[Event, Floats]] = []
        # By speaker and set. It is the most that they ever showed, so a silly remark hides nobody.
        self.shown = self._insight.copy()
        checked: set[tuple[int | None, tuple[int, ...]]] = set()
        said: dict[tuple[int, tuple[int, ...]], tuple[str, ...]] = {}
        heard, proposals, finished, quest = np.zeros(len(sets)), 0, 0, 0
        for event in view.events:
            speaker = event.actor or 0
            if PROPOSED.matches(event):
                finished, proposals, quest = proposals, proposals + 1, event.quest
            elif VOTED.matches(event) or SENT_UNVOTED.matches(event):
                # Words that no decision on a team followed were free, and tell nothing.
                self.shown = np.maximum(self.shown, self._insight)
            elif CHECKED.matches(event):
                checked.add((event.actor, event.seats))
            elif CLAIMED.matches(event) and (speaker, event.seats) in checked:
                heard += self._weigh(event, event.seats, self._after_a_check(event))
            elif self._confesses(event):
                heard += self._weigh(event, talk.CHARACTER, np.where(sets[:, speaker], 1, _FALSE_CONFESSION))
            elif (true := self._true_in(event)) is not None and said.get(
                (speaker, event.seats)
            ) != event.words:
                said[speaker, event.seats] = event.words
                table = table_scores(finished if event.quest == quest else proposals) + heard
                heard += self._weigh(event, None, self._unchecked(speaker, true, table))

    def _weigh(self, event: Event, about: object, odds: Floats) -> Floats:
        key, score = (event.actor or 0, about), knowledge.score(odds)
        change = score - self._weighed.get(key, 0)
        self._weighed[key] = score
        self.scores.append((event, change))
        return change

    def _true_in(self, event: Event) -> Flags | None:
        """Find the sets in which a claim holds, or a suggested team is clean."""
        if CLAIMED.matches(event) or (SAID.matches(event) and event.words == (talk.TEAM,)):
            true: Flags = self._sets[:, event.seats].any(axis=1) == (event.words == ("evil",))
            return true
        return None

    def _unchecked(self, speaker: int, true: Flags, table: Floats) -> Floats:
        """An Evil speaker tells nothing, since Evil can say whatever a Servant would."""
        evil = self._sets[:, speaker]
        # Their own earlier words are in `table` already, and must not make the next ones look plain.
        others = table - self._weighed.get((speaker, None), 0) + knowledge.score(~evil)
        insight = self._insight[speaker]
        insight *= np.where(true, 1, _SLIP)
        insight /= softmax(others) @ insight
        return np.where(evil, 1, (_LEAST_HEED + insight / (1 + insight)) / (_LEAST_HEED + 0.5))

    def _after_a_check(self, claim: Event) -> Floats:
        speaker_evil, subject_evil = self._sets[:, claim.actor or 0], self._sets[:, claim.seats[0]]
        sure = 0.8 if knowledge.checks_can_mislead(self._view) else 0.96
        says_evil = np.where(
            speaker_evil, np.where(subject_evil, 0.2, 0.45), np.where(subject_evil, sure, 1 - sure)
        )
        return says_evil if claim.words == ("evil",) else 1 - says_evil

    def _confesses(self, event: Event) -> bool:
        if SAID.matches(event) and event.words[0] == talk.CHARACTER:
            return rulebook(self._view.setup).characters[event.words[1]].side == "evil"
        return SAID.matches(event) and event.words[0] == talk.CARD and event.words[1] in FAILS
