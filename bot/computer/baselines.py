"""Simple players to measure the computer against."""

from random import Random

import numpy as np

from bot.computer.arrays import evil_sets
from bot.computer.reading.clues import fits_the_cards, from_the_deal
from bot.engine import Move, View
from bot.engine.history import clues, rounds
from bot.engine.state import Pick


def random_move(view: View, rng: Random) -> Move:
    question, legal = view.question, view.legal
    assert question and legal is not None and view.seat is not None
    passes = question.optional and rng.randrange(len(legal) + 1) == 0
    return Move(view.seat, question.move, () if passes else tuple(rng.sample(legal, question.count)))


def logic_move(view: View, rng: Random) -> Move:
    """Acts on one deal, drawn afresh, that fits its knowledge and the Fail counts."""
    question, legal = view.question, view.legal
    assert question and legal is not None and view.seat is not None
    good = view.side == "good"
    picks: tuple[Pick, ...]
    if question.move == "card":
        wanted = ("success",) if good else ("fail", "magic", "success")
        picks = (next(card for card in wanted if card in legal),)
    elif question.move == "vote":
        evil = _draw(view, rng)
        clean = not any(evil[seat] for seat in (view.leader, *view.team))
        picks = ("approve" if view.rejections == 4 or clean == good else "reject",)
    elif question.move == "propose" and good:
        evil = _draw(view, rng)
        seats = sorted(range(len(evil)), key=lambda seat: (evil[seat], rng.random()))
        picks = tuple(seats[: question.count])
    else:
        return random_move(view, rng)
    return Move(view.seat, question.move, picks)


def _draw(view: View, rng: Random) -> list[bool]:
    sets = evil_sets(view.setup.players)
    known = from_the_deal(view, list(clues(view)), sets)
    fitting = known & fits_the_cards(rounds(view.events), sets)
    # Once the Lancelots have switched, no single deal may fit every quest.
    drawn: list[bool] = sets[
        rng.choice(np.flatnonzero(fitting if fitting.any() else known).tolist())
    ].tolist()
    return drawn
