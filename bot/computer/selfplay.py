"""Many plain games at once, as arrays, so that the policy can practise. The engine would be too slow."""

from typing import NamedTuple

import numpy as np

from bot.computer.conduct import Conduct
from bot.computer.course import Flags, Floats, Ints, Past, Played, evil_sets, seat_sets, softmax, stack, take
from bot.computer.hunt import good_pairs
from bot.computer.lessons import NEVER, Cast, Lessons
from bot.computer.network import Network
from bot.computer.policy import CARD, EVIL, PROPOSE, VOTE, Decision, Outlook
from bot.computer.weights import Weights
from bot.engine import State

# How a seat plays. The last four are scripts, which keep the readers from trusting one way of playing.
MANNERS = LEARNER, PERSON, FRANK, RANDOM, APPROVER, REJECTER = range(6)
_OF_A_SIDE = (0.76, 0.16, 0.06, 0.02, 0, 0)
_ODD_SEAT = 0.4  # the chance that one seat has a manner of its own
_HINTED = 0.08  # of rounds
STANDING_FEATURES = 34


class Choice(NamedTuple):
    """Moves of one kind, with what is needed to learn from them."""

    decision: Decision
    network: Network
    odds: Floats
    peoples_odds: Floats
    chosen: Ints
    learner: Flags
    round: Ints


class Games:
    """Rounds are numbered as they are played. `shape` is any game with the right number of players."""

    def __init__(
        self, shape: State, cast: Cast, weights: Weights, peoples: Weights, rng: np.random.Generator
    ) -> None:
        self._cast, self._weights, self._peoples, self._rng = cast, weights, peoples, rng
        count, self._players = cast.evil.shape
        self._manners = self._draw_manners()
        self._past = Past(*map(np.copy, Past.at_the_deal(count, self._players)))
        self._leader = np.asarray(rng.integers(self._players, size=count))
        self._reading = np.zeros((count, len(evil_sets(self._players)), self._players), dtype=np.float32)
        self._hunted: Floats = NEVER * ~good_pairs(cast.evil)
        self._rounds: list[tuple[Ints, Past, Played, Floats]] = []
        self.choices: list[Choice] = []
        past = self._past
        for quest, (size, needed) in enumerate(zip(shape.team_sizes, shape.fails_needed, strict=True)):
            while len(games := np.flatnonzero(self._running & (past.won + past.lost == quest))):
                self._play_round(games, size, needed)
        games_of, pasts, played, standings = zip(*self._rounds, strict=True)
        self.game, self.standings = np.concatenate(games_of), np.concatenate(standings)
        order = np.argsort(self.game, kind="stable")
        self.lessons = Lessons(cast, self.game[order], take(stack(pasts), order), take(stack(played), order))
        # A sharpened guess stands for the dagger, so that a near miss teaches Merlin too.
        self.found = (softmax(3 * np.log(self._merlin_odds(self._hunted)), axis=1) * cast.merlin).sum(axis=1)
        self.good_wins: Floats = (past.won == 3) * (1 - self.found)

    @property
    def _running(self) -> Flags:
        return (self._past.won < 3) & (self._past.lost < 3) & (self._past.rejections < 5)

    def _draw_manners(self) -> Ints:
        evil, rng = self._cast.evil, self._rng
        manners: Ints = np.where(evil, *rng.choice(MANNERS, (2, len(evil), 1), p=_OF_A_SIDE))
        odd = np.flatnonzero(rng.random(len(evil)) < _ODD_SEAT)
        manners[odd, rng.integers(self._players, size=len(odd))] = rng.choice(MANNERS[1:], len(odd))
        return manners

    def _play_round(self, games: Ints, size: int, needed: int) -> None:
        players, cast, past = self._players, take(self._cast, games), take(self._past, games)
        self._hint(games[self._rng.random(len(games)) < _HINTED])
        leader, row = self._leader[games], np.arange(len(games)).repeat(players)
        outlooks, first = cast.outlooks(self._reading[games], leader), sum(len(r[0]) for r in self._rounds)

        def choose(kind: str, asked: Flags, teams: Ints | None = None) -> Ints:
            at, chosen = row[asked], np.zeros(len(row), dtype=int)
            if len(at):
                team = None if teams is None else teams[at]
                decision = Decision(kind, take(outlooks, asked), take(past, at), size, needed, team)
                chosen[asked] = self._choose(decision, self._manners[games].ravel()[asked], first + at)
            return chosen.reshape(-1, players)

        teams = choose(PROPOSE, outlooks.seat == outlooks.leader).sum(axis=1)
        team, ayes = seat_sets(players, size)[teams], choose(VOTE, row >= 0, teams) > 0
        sent = 2 * ayes.sum(axis=1) > players
        fails = choose(CARD, (team & cast.evil & sent[:, None]).ravel(), teams).sum(axis=1)
        result = sent * np.where(fails < needed, 1, -1)
        played = Played(leader, team, np.ones_like(sent), ayes, result, fails, sent)
        self._rounds.append((games, past, played, self._standing(cast, past, outlooks, self._hunted[games])))
        conduct = Conduct(past, played, cast.has("mordred"))
        self._reading[games] += cast.read(conduct, self._weights)
        self._hunted[games] += cast.hunt(conduct).scores(self._weights)
        self._leader[games] = (leader + 1) % players
        for whole, part in zip(self._past, past.after(played), strict=True):
            whole[games] = part

    def _hint(self, games: Ints) -> None:
        """Tell these tables one seat's side, not always truly, as talk and powers do in real games."""
        seats, sure = (
            self._rng.integers(self._players, size=len(games)),
            self._rng.uniform(0.6, 0.97, len(games)),
        )
        said = self._cast.evil[games, seats] == (self._rng.random(len(games)) < sure)
        agrees = evil_sets(self._players).T[seats] == said[:, None]
        self._reading[games] += np.log(np.where(agrees, sure[:, None], 1 - sure[:, None]))[:, :, None]

    def _choose(self, decision: Decision, manners: Ints, rounds: Ints) -> Ints:
        network = decision.network(self._weights)
        odds, peoples = decision.odds(network), decision.odds(decision.network(self._peoples))
        by_manner = np.stack([odds, peoples, *_scripts(decision, odds)])
        totals = by_manner[manners, np.arange(len(manners))].cumsum(axis=1)
        chosen: Ints = (totals < totals[:, -1:] * self._rng.random((len(manners), 1))).sum(axis=1)
        self.choices.append(Choice(decision, network, odds, peoples, chosen, manners == LEARNER, rounds))
        return chosen

    @staticmethod
    def _merlin_odds(hunted: Floats) -> Floats:
        odds: Floats = softmax(hunted, axis=(1, 2)).sum(axis=1) + 1e-20
        return odds

    def _standing(self, cast: Cast, past: Past, outlooks: Outlook, hunted: Floats) -> Floats:
        """Describe each game, secrets included, for the network that guesses who will win it."""
        players, sets = self._players, evil_sets(self._players)
        public, leader = outlooks.public[::players], outlooks.leader[::players]
        suspicion, merlin, rows = public @ sets, self._merlin_odds(hunted), np.arange(len(public))[:, None]
        truth = (cast.evil[:, None] == sets).all(axis=2)
        knows = (outlooks.own.reshape(len(public), players, -1) * truth[:, None]).sum(axis=2)
        servants = ~cast.evil & ~cast.merlin
        facts = [
            (public * truth).sum(axis=1),
            np.log((public * truth).sum(axis=1) + 1e-4) / 3,
            (knows * servants).sum(axis=1) / servants.sum(axis=1),
            np.where(servants, knows, 1).min(axis=1),
            np.where(cast.evil, suspicion, 1).min(axis=1),
            (suspicion * ~cast.evil).max(axis=1),
            (merlin * cast.merlin).sum(axis=1),
            (merlin * ~cast.merlin).max(axis=1),
            *map(cast.has, ("merlin", "percival", "mordred")),
            cast.evil[rows[:, 0], (leader + 4 - past.rejections) % players],
            cast.evil[rows, (leader[:, None] + np.arange(4)) % players],
            *(np.eye(most)[count] for count, most in ((past.rejections, 5), (past.won, 3), (past.lost, 3))),
            np.broadcast_to([*np.eye(6)[players - 5], 1], (len(public), 7)),
        ]
        return np.column_stack(facts).astype(np.float32)


def _scripts(decision: Decision, odds: Floats) -> list[Floats]:
    """Give the odds of each option for the scripted manners. A frank seat plays its side openly."""
    evil, even = decision.role[:, None] == EVIL, np.ones_like(odds)
    if decision.kind == PROPOSE:
        return [np.where(evil, even, decision.soundness + 1e-9), even, odds, odds]
    no, yes = even * (1, 0), even * (0, 1)
    if decision.kind == CARD:
        return [yes, even, odds, odds]
    sound = np.hstack([1 - decision.soundness, decision.soundness]).clip(0, 1)
    unbarred = ~decision.barred
    return [np.where(evil, 1 - sound, sound) * unbarred + 1e-9 * unbarred, even, yes, no * unbarred + 1e-9]
