"""Fitting the weights to people's games: first the readers, then how people act on what is read."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence

import numpy as np

from bot.computer import policy
from bot.computer.conduct import FEATURES
from bot.computer.course import Flags, Ints, course, place_among, seat_sets, stack, take
from bot.computer.lessons import Cast, Lessons
from bot.computer.network import Adam, new_network
from bot.computer.policy import CARD, PROPOSE, VOTE, Decision
from bot.computer.weights import PAIR_FEATURES, Weights
from bot.engine import State
from bot.engine.history import rounds
from bot.engine.rules.quests import PLAYED

EPOCHS = 6
STEPS = 2 * EPOCHS  # for a progress bar
_BATCH = 48
READERS = {
    # The Evil set: what anybody does, and what Merlin does on top of that.
    **dict.fromkeys(("anybody", "merlin"), FEATURES),
    # Merlin, for one who knows the Evil set: against those he sees, against the truth, and Percival's part.
    **dict.fromkeys(("sighted", "hunted", "percival"), FEATURES),
    # How Percival, and how any Good player, behaves towards Merlin.
    **dict.fromkeys(("follower", "company"), PAIR_FEATURES),
}
# The pull towards zero, for each game. The hunt has one answer a game to learn from, so it needs more.
SHRINK = dict.fromkeys(READERS, 0.03) | {"anybody": 0.01}
_PLAIN = {"servant", "merlin", "percival", "minion", "assassin", "morgana", "mordred", "oberon"}


def suits(game: State) -> bool:
    plain = game.setup.ruleset == "avalon" and not game.setup.options and set(game.setup.cast) <= _PLAIN
    return plain and bool(game.results)


def fit(games: Sequence[State], on_step: Callable[[], None] = lambda: None) -> Weights:
    """Give the weights of the level `casual`."""
    weights = _fit_readers(games, on_step)
    return weights | _fit_policies(games, weights, on_step)


def _fit_readers(games: Sequence[State], on_step: Callable[[], None] = lambda: None) -> Weights:
    weights = {name: np.zeros(size, dtype=np.float32) for name, size in READERS.items()}
    sizes, rng = lessons_by_size(games), np.random.default_rng(0)
    counts = [len(lessons.cast.evil) for lessons in sizes]
    adam = Adam(weights, EPOCHS * sum(-(-count // _BATCH) for count in counts))
    for _ in range(EPOCHS):
        batches = [
            (lessons, np.sort(batch))
            for lessons, count in zip(sizes, counts, strict=True)
            for batch in np.array_split(rng.permutation(count), -(-count // _BATCH))
        ]
        for at in rng.permutation(len(batches)):
            lessons, batch = batches[at]
            gradient = lessons.some(batch).readers_gradient(weights)
            adam.step({name: gradient[name] + SHRINK[name] * weights[name] for name in weights}, 0.01)
        on_step()
    return weights


def _fit_policies(games: Sequence[State], readers: Weights, on_step: Callable[[], None]) -> Weights:
    rng, weights = np.random.default_rng(0), Weights()
    for kind in (PROPOSE, VOTE, CARD):
        weights |= new_network(kind, policy.TEAM_FEATURES, policy.CONTEXT_FEATURES, len(policy.ROLES), rng)
    examples = defaultdict(list)
    for group in _by_size(games):
        for start in range(0, len(group), _BATCH):
            for decision, chosen in _decisions(group[start : start + _BATCH], readers):
                examples[decision.kind].append((decision, chosen))
    adams = {kind: Adam(weights, EPOCHS * len(made)) for kind, made in examples.items()}
    for _ in range(EPOCHS):
        for kind, made in examples.items():
            usual = np.mean([len(chosen) for _, chosen in made])
            for at in rng.permutation(len(made)):
                decision, chosen = made[at]
                network, rows = decision.network(weights), np.arange(len(chosen))
                error = decision.odds(network)
                error[rows, chosen] -= 1
                error[decision.barred[rows, chosen]] = 0
                gradient = decision.gradient(network, error / usual)
                adams[kind].step({name: gradient[name] + 2e-4 * weights[name] for name in gradient}, 0.006)
        on_step()
    return weights


def _decisions(games: Sequence[State], readers: Weights) -> Iterator[tuple[Decision, Ints]]:
    """Give what people decided, quest by quest, with the option that they chose."""
    lessons = _lessons(games)
    cast, past, played, players = take(lessons.cast, lessons.game), *lessons[2:], games[0].setup.players
    scores = cast.read(lessons.conduct(), readers).astype(float)
    before = scores.cumsum(axis=0) - scores
    before -= before[np.searchsorted(lessons.game, lessons.game)]
    outlooks = cast.outlooks(before.astype(np.float32), played.leader)
    row, quests = np.arange(len(played.team)).repeat(players), past.won + past.lost
    failed = np.stack([_who_failed(game) for game in games])[lessons.game, quests]
    riding = played.team & cast.evil & played.plain[:, None]
    for quest, (size, needed) in enumerate(zip(games[0].team_sizes, games[0].fails_needed, strict=True)):
        teams = place_among(seat_sets(players, size), played.team)[row]
        for kind, asked, chosen in (
            (PROPOSE, outlooks.seat == outlooks.leader, teams),
            (VOTE, True, played.ayes.ravel()),
            (CARD, riding.ravel(), failed.ravel()),
        ):
            if (at := asked & (quests[row] == quest)).any():
                team = None if kind == PROPOSE else teams[at]
                decision = Decision(kind, take(outlooks, at), take(past, row[at]), size, needed, team)
                yield decision, chosen[at].astype(int)


def _who_failed(game: State) -> Flags:
    """By quest and seat."""
    failed = np.zeros((5, game.setup.players), dtype=bool)
    for event in filter(PLAYED.matches, game.events):
        failed[event.quest - 1, int(event.audience)] = event.words == ("fail",)
    return failed


def lessons_by_size(games: Sequence[State]) -> list[Lessons]:
    return [_lessons(group) for group in _by_size(games)]


def _by_size(games: Sequence[State]) -> list[list[State]]:
    sizes = sorted({game.setup.players for game in games})
    return [[game for game in games if game.setup.players == players] for players in sizes]


def _lessons(games: Sequence[State]) -> Lessons:
    voted = ([each for each in rounds(game.events) if each.ayes is not None] for game in games)
    courses = [course(played, games[0].setup.players) for played in voted]
    return Lessons(
        Cast.of([game.deal.characters for game in games]),
        np.arange(len(games)).repeat([len(played.team) for _, played in courses]),
        stack([take(past, slice(-1)) for past, _ in courses]),
        stack([played for _, played in courses]),
    )
