"""The coach, held against playouts: `expert` plays on from many deals that the seat could be in."""

import time
from functools import partial
from itertools import islice
from pathlib import Path
from random import Random

import numpy as np

from benchmarks.computers.figures import in_parallel, mean, share
from bot.cli.records.files import read_records
from bot.computer import coach as the_coach
from bot.computer import simulation
from bot.computer.acting import chances
from bot.computer.acting.mind import Picks
from bot.computer.playouts import losses
from bot.engine import Move, Refusal, State, View, apply, start, view
from bot.engine.dealing import deal
from bot.engine.moments import Moment, moments
from bot.engine.presets import Choice
from bot.engine.record import Record, read_move
from bot.engine.view import unanswered

_EXPERT, _CASUAL = simulation.Computer(talks=False), simulation.Computer("casual", talks=False)
_BLUNDER = 0.15
_FRESH = 1000


def _loss(moment: Moment, made: Move, better: Picks, seeds: range) -> float:
    """To the game's end, and on seeds that the coach does not use."""
    fresh = range(_FRESH + seeds.start, _FRESH + seeds.stop)
    return float(np.mean([*losses(moment, made, better, fresh, None)] or [0]))


def _planted(playouts: int, seed: int) -> bool | None:
    """One move of a game is made at random. If playouts call it a blunder, whether the coach names it."""
    rng = Random(seed)
    first = state = start(deal(Choice().setup(5, seed), rng))
    seat, from_prompt, moves, planted = rng.randrange(5), rng.randrange(8, 24), [], None
    while state.prompt:
        own = view(state, unanswered(state)[0])
        move = _EXPERT(own, rng)
        due = planted is None and move.seat == seat and state.prompts >= from_prompt
        if due and (others := [option.picks for option in chances.ranked(own) if option.picks != move.picks]):
            planted, move = (state.prompts, move.picks), move._replace(picks=rng.choice(others))
        moves.append(move)
        state, _ = apply(state, move)
    made = [(moment, move) for moment, move in moments(first.deal, moves) if move.seat == seat]
    for at, (moment, move) in enumerate(made):
        if planted and moment.state.prompts == planted[0]:
            loss = partial(_loss, moment, move, planted[1])
            # A short look saves the long one where little is lost. They share no playout.
            if loss(range(12)) > 0.08 and loss(range(12, 12 + playouts)) >= _BLUNDER:
                named = the_coach.review(made)
                return at in named and named[at].is_mistake
    return None


def _of_people(playouts: int, record: Record) -> tuple[float, list[float]]:
    """For the first seat: the time that its review takes, and what its costliest clear mistake lost."""
    began = time.perf_counter()
    made = [
        (moment, move)
        for moment, move in moments(record.deal, map(read_move, record.moves))
        if move.seat == 0
    ]
    named = the_coach.review(made)
    took, mistakes = time.perf_counter() - began, [at for at in named if named[at].is_mistake]
    return took, [_loss(*made[at], named[at].best, range(playouts)) for at in mistakes[:1]]


def _hinted(own: View, _: Random) -> Move:
    assert own.seat is not None and own.question
    return Move(own.seat, own.question.move, the_coach.hint(own).best)


def _wins(seed: int) -> list[bool]:
    game, found = start(deal(Choice().setup(5, seed), Random(seed))), []
    for first in (_CASUAL, _EXPERT, _hinted):

        def player_of(_: State, seat: int, first: simulation.Player = first) -> simulation.Player:
            return _CASUAL if seat else first

        *_, end = simulation.prompts(game, player_of, seed)
        found.append(end.outcome is not None and 0 in end.outcome.winners)
    return found


def coach(file: Path, games: int = 200, playouts: int = 60, hinted: int = 1000) -> None:
    """Planted blunders, the mistakes that it names in people's games, and what following its hints wins."""
    found = [each for each in in_parallel(partial(_planted, playouts), range(games)) if each is not None]
    print(f"Blunders named: {share(sum(found), len(found))} of {len(found)}", flush=True)
    records = [each for each in islice(read_records(file), 0, 5 * games, 5) if not isinstance(each, Refusal)]
    times, by_game = zip(*in_parallel(partial(_of_people, playouts), records), strict=True)
    lost = [loss for each in by_game for loss in each]
    print(f"Games with a clear mistake: {share(len(lost), len(records))}; slowest review {max(times):.2f} s")
    print(f"Worse: {share(sum(loss > 0 for loss in lost), len(lost))}, by {mean(lost, 100, 1)}")
    casual, expert, follower = np.array(in_parallel(_wins, range(hinted)), dtype=float).T
    gains = [mean(list(wins - casual), 100, 1) for wins in (expert, follower)]
    print(f"Expert gains {gains[0]}, and following hints {gains[1]}")
