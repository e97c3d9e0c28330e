"""Plain games with the truth about them, many at once, for fitting."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from bot.computer.conduct import Conduct
from bot.computer.course import Flags, Floats, Ints, Past, Played, evil_sets, place_among, softmax, take
from bot.computer.hunt import Hunt, good_pairs
from bot.computer.policy import EVIL, MERLIN, PERCIVAL, Outlook
from bot.computer.weights import Weights

NEVER = np.float32(-70)  # the score of what cannot be


class Cast(NamedTuple):
    """Who is who, by game and seat."""

    evil: Flags
    merlin: Flags
    percival: Flags
    morgana: Flags
    mordred: Flags
    oberon: Flags

    @classmethod
    def of(cls, deals: Sequence[Sequence[str]]) -> "Cast":
        characters = np.array(deals)
        evil = ~np.isin(characters, ("servant", "merlin", "percival"))
        return cls(evil, *(characters == key for key in cls._fields[1:]))

    def has(self, character: str) -> Flags:
        """By game."""
        return np.asarray(getattr(self, character).any(axis=1))

    def hunt(self, conduct: Conduct) -> Hunt:
        return Hunt(conduct, self.evil, self.evil & ~self.mordred, self.has("percival"))

    def outlooks(self, reading: Floats, leader: Ints) -> Outlook:
        """Give every seat's, game by game, from scores by game, Evil set and Merlin."""
        games, players = self.evil.shape
        sets, own_seat = evil_sets(players), np.eye(players, dtype=bool)
        merlin, percival = self.merlin[:, :, None], self.percival[:, :, None]
        allies = self.evil & ~self.oberon
        seen = merlin & (self.evil & ~self.mordred)[:, None] | allies[:, :, None] & allies[:, None]
        possible = (self.evil[:, :, None] == sets.T) & (seen.astype(np.float32) @ ~sets.T == 0)
        pair = self.merlin | self.morgana
        possible &= (
            ~percival | (pair.astype(np.float32) @ sets.T == self.morgana.sum(axis=1)[:, None])[:, None]
        )
        has_merlin = self.has("merlin")
        candidates = np.where(merlin, own_seat, np.where(percival, pair[:, None], ~own_seat))
        candidates |= ~has_merlin[:, None, None]
        joint = (softmax(reading, axis=(1, 2)) + np.float32(1e-30)) * ~sets
        own = possible * (candidates.astype(np.float32) @ joint.swapaxes(1, 2))
        total = own.sum(axis=2, keepdims=True)
        merlin_odds = candidates * (possible.astype(np.float32) @ joint) / total * percival
        cast = np.stack([has_merlin, self.has("mordred"), self.has("oberon")], axis=1)
        return Outlook(
            seat=np.tile(np.arange(players), games),
            role=(EVIL * self.evil + MERLIN * self.merlin + PERCIVAL * self.percival).ravel(),
            leader=leader.repeat(players),
            own=(own / total).reshape(games * players, -1),
            public=joint.sum(axis=2).repeat(players, axis=0),
            merlin=merlin_odds.reshape(-1, players),
            cast=cast.repeat(players, axis=0),
        )

    def read(self, conduct: Conduct, weights: Weights) -> Floats:
        """Score what each round says, by Evil set and Merlin."""
        played, sets = conduct.played, evil_sets(conduct.players)
        cases = conduct.cases(sets)
        anybody = conduct.scores(weights["anybody"], cases).sum(axis=2)
        anybody += NEVER * (played.team.astype(np.float32) @ sets.T < played.fails[:, None])
        merlin = conduct.scores(weights["merlin"], cases) * self.has("merlin")[:, None, None]
        scores: Floats = anybody[:, :, None] + merlin
        return scores


class Lessons(NamedTuple):
    """Games with the same number of players."""

    cast: Cast
    game: Ints  # for each round; in order
    past: Past
    played: Played

    def some(self, games: Ints) -> "Lessons":
        """`games` are in order."""
        rows = np.isin(self.game, games)
        numbers = np.searchsorted(games, self.game[rows])
        return Lessons(take(self.cast, games), numbers, take(self.past, rows), take(self.played, rows))

    def conduct(self) -> Conduct:
        return Conduct(self.past, self.played, self.cast.has("mordred")[self.game])

    def readers_gradient(self, weights: Weights) -> Weights:
        """Of the mean log loss of the Evil set, and of Merlin for one who knows that set."""
        cast, conduct, by_round = self.cast, self.conduct(), take(self.cast, self.game)
        games, sets = np.arange(len(cast.evil)), evil_sets(conduct.players)
        starts, has_merlin = np.searchsorted(self.game, games), cast.has("merlin")[:, None, None]

        reading = np.add.reduceat(by_round.read(conduct, weights), starts)
        error = softmax(reading + NEVER * sets, axis=(1, 2))
        error[games, place_among(sets, cast.evil), cast.merlin.argmax(axis=1)] -= 1
        cases = conduct.cases(sets)
        gradient = {
            "anybody": conduct.gradient(cases, error.sum(axis=2, keepdims=True)[self.game]),
            "merlin": conduct.gradient(cases, (error * has_merlin)[self.game]),
        }

        hunt = by_round.hunt(conduct)
        error = softmax(
            np.add.reduceat(hunt.scores(weights), starts) + NEVER * ~good_pairs(cast.evil), (1, 2)
        )
        # With no Percival, any Good seat stands in for him.
        follower = np.where(cast.has("percival")[:, None], cast.percival, ~cast.evil & ~cast.merlin)
        error -= (follower / follower.sum(axis=1, keepdims=True))[:, :, None] * cast.merlin[:, None]
        gradient |= hunt.gradient((error * has_merlin)[self.game])
        return {name: slope / len(games) for name, slope in gradient.items()}
