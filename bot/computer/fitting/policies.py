"""Fitting the policy of `casual`: what people did, from what their seats could believe."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

import autograd.numpy as anp
import numpy as np

from bot.computer import network
from bot.computer.acting import policy
from bot.computer.acting.policy import BARRED, CARD, KINDS, PROPOSE, VOTE, Decision
from bot.computer.arrays import Floats, Ints, seat_groups
from bot.computer.fitting.descent import descend, log_softmax, size_of
from bot.computer.reading.belief import Belief
from bot.computer.weights import Weights
from bot.engine import Move, State, view

_EPOCHS = 6
_BATCH = 256
_HIDDEN = 64
_SHRINK = 5e-5
_STEP_SIZES = (0.004, 0.002, 0.0005)


class Choices(NamedTuple):
    """Decisions of one kind with as many options each, and the option that was taken. All are by decision."""

    kind: str
    role: Ints
    teams: Floats
    context: Floats
    added: Floats
    taken: Ints
    notes: Floats  # whatever else is to be learnt from, in columns

    def some(self, rows: Ints) -> "Choices":
        return Choices(self.kind, *(array[rows] for array in self[1:]))  # type: ignore[arg-type]

    def log_odds(self, weights: Weights) -> Any:
        roles = np.eye(len(policy.ROLES), dtype=np.float32)[self.role][:, None]
        scores = (network.run(weights, self.kind, self.teams, self.context) * roles).sum(axis=2)
        return log_softmax(
            self.added + (scores if self.kind == PROPOSE else scores * np.arange(2, dtype=np.float32))
        )

    def of_taken(self, by_option: Any) -> Any:
        return anp.sum(by_option * (np.arange(self.added.shape[1]) == self.taken[:, None]), axis=1)


def gathered(made: Iterable[tuple[Decision, int, Sequence[float]]]) -> list[Choices]:
    alike = defaultdict(list)
    for decision, taken, notes in made:
        alike[decision.kind, len(decision.added)].append((*decision[1:], taken, notes))
    types = (np.int8, np.float32, np.float32, np.float32, np.int16, np.float32)
    return [
        Choices(kind, *map(np.array, zip(*rows, strict=True), types)) for (kind, _), rows in alike.items()
    ]


def joined(parts: Iterable[Choices]) -> list[Choices]:
    alike = defaultdict(list)
    for part in parts:
        alike[part.kind, part.added.shape[1]].append(part[1:])
    return [Choices(kind, *map(np.concatenate, zip(*rows, strict=True))) for (kind, _), rows in alike.items()]


def decisions(
    steps: Iterable[tuple[State, Move]], reader: Weights
) -> Iterator[tuple[Decision, int, tuple[()]]]:
    """Give the decision behind each of a game's moves that the policy could have made."""
    for state, move in steps:
        if move.kind in (PROPOSE, VOTE) or (move.kind == CARD and state.sides[move.seat] == "evil"):
            own = view(state, move.seat)
            decision = policy.decision(move.kind, own, Belief(own, reader), {}, aloud=False)
            if move.kind == PROPOSE:
                taken = seat_groups(state.setup.players, len(move.picks)).index(
                    tuple(sorted(map(int, move.picks)))
                )
            else:
                taken = int(move.picks[0] in ("approve", "fail"))
            if decision.added[taken] > BARRED / 2:
                yield decision, taken, ()


def fit(choices: Sequence[Choices], rng: np.random.Generator) -> Weights:
    weights = Weights()
    for kind in KINDS:
        own = network.new(
            kind, policy.TEAM_FEATURES, policy.CONTEXT_FEATURES, _HIDDEN, len(policy.ROLES), rng
        )
        weights |= learn(own, [some for some in choices if some.kind == kind], _loss, _EPOCHS, rng)
    return weights


def learn(
    weights: Weights,
    choices: Sequence[Choices],
    loss: Callable[[Choices, Weights], Any],
    epochs: int,
    rng: np.random.Generator,
) -> Weights:
    batches = [
        (some, rows)
        for some in choices
        for _ in range(epochs)
        for rows in np.array_split(rng.permutation(len(some.taken)), -(-len(some.taken) // _BATCH))
    ]
    losses = (partial(loss, batches[at][0].some(batches[at][1])) for at in rng.permutation(len(batches)))
    return descend(weights, losses, len(batches), _STEP_SIZES)


def _loss(some: Choices, weights: Weights) -> Any:
    return _SHRINK * size_of(weights) - some.of_taken(some.log_odds(weights)).sum() / _BATCH
