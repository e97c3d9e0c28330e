"""Proposals, votes and quests as evidence, by the fitted **reader**.

For each seat it gives a weight for every part and every way in which a group can stand to the round, such
as having somebody aboard. So it runs once for a move, however many deals there are.
"""

from itertools import product
from typing import NamedTuple

import numpy as np

from bot.computer import network
from bot.computer.arrays import MEMBERS, Flags, Floats, Ints, evil_sets, group, sound_sets
from bot.computer.reading.clues import FAILS, fits_the_cards
from bot.computer.reading.deals import Deals
from bot.computer.reading.parts import EVIL, GOOD, PARTS
from bot.computer.weights import Weights
from bot.engine.kinds import Round
from bot.engine.state import PROPOSALS

STEPS = PROPOSAL, VOTE, CARDS = range(3)
SEAT_FEATURES, ROUND_FEATURES = 30, 33
_COUNT = MEMBERS.sum(axis=1)
# By how many of a group are aboard, whether it has the Leader, has the last Leader, and how it voted.
STANDINGS: Floats = np.array(
    [
        (
            1,
            n > 0,
            n > 1,
            n > 2,
            leads,
            leads * (n > 0),
            leads * (n > 1),
            last,
            ayes,
            ayes * (n > 0),
            abs(ayes),
        )
        for n, leads, last, ayes in product(range(4), range(2), range(2), (-1, 0, 1))
    ],
    dtype=np.float32,
)
OUTPUTS = len(PARTS) * STANDINGS.shape[1]


class Conduct(NamedTuple):
    """What one seat has done so far."""

    failures: int = 0  # failed quests that it rode on
    successes: int = 0
    left_out: int = 0  # votes on teams without it
    obliged: int = 0  # those of them that it approved
    refused: int = 0  # teams with it that it rejected
    misjudged: int = 0  # teams that failed with its vote, or succeeded without it
    led_to_fail: int = 0
    last_vote: int = 0


class Past(NamedTuple):
    """The rounds that are over."""

    seats: tuple[Conduct, ...]
    by_the_cards: Floats  # rough odds of each Evil set, from the Fails alone
    won: int = 0  # quests, by Good
    lost: int = 0
    last_team: tuple[int, ...] = ()

    @classmethod
    def at_the_deal(cls, players: int) -> "Past":
        return cls((Conduct(),) * players, np.ones(len(evil_sets(players))))

    def after(self, played: Round) -> "Past":
        won, lost, voted = played.result == "success", played.result == "fail", played.ayes is not None
        seats = []
        for seat, old in enumerate(self.seats):
            aboard, aye = seat in played.team, seat in (played.ayes or ())
            seats.append(
                Conduct(
                    old.failures + (aboard and lost),
                    old.successes + (aboard and won),
                    old.left_out + (voted and not aboard),
                    old.obliged + (aye and not aboard),
                    old.refused + (voted and aboard and not aye),
                    old.misjudged + (voted and (lost if aye else won)),
                    old.led_to_fail + (lost and seat == played.leader),
                    voted * (2 * aye - 1),
                )
            )
        odds, sets = self.by_the_cards, evil_sets(len(seats))
        if played.cards:
            odds = (
                odds * (fits_the_cards((played,), sets) + 1e-4) * 0.5 ** sets[:, played.counted].sum(axis=1)
            )
        return Past(tuple(seats), odds, self.won + won, self.lost + lost, played.team)


class Seen(NamedTuple):
    """One step of a round, as the reader gets it."""

    seats: Floats
    round: Floats
    standings: Ints  # by group


def seen(step: int, played: Round, past: Past, deals: Deals) -> Seen:
    players, team, sets = deals.players, played.team, deals.sets
    ayes = played.ayes if step != PROPOSAL else None
    last_leader = (played.leader + PROPOSALS - played.number) % players
    good = past.by_the_cards[:, None] * ~sets
    if_good = good.sum(axis=0) + 1e-12
    clean = (sound_sets(players, team) @ good / if_good).tolist()
    trusted = (if_good / past.by_the_cards.sum()).tolist()
    rows = []
    for seat, own in enumerate(past.seats):
        aboard, leads, turn = seat in team, seat == played.leader, (seat - played.leader) % players
        vote = 0 if ayes is None else 2 * (seat in ayes) - 1
        backing = 0 if ayes is None else 2 * (len(ayes) - (vote > 0)) / (players - 1) - 1
        habit = (2 * own.obliged - own.left_out) / (own.left_out + 1)
        cast, proposes = vote * (step == VOTE), leads and step == PROPOSAL
        rows.append(
            (
                *(aboard, leads, turn == 1, 0 < turn <= PROPOSALS - played.number, seat == last_leader),
                *(proposes, proposes and not aboard, aboard and step == CARDS, vote * (step == CARDS)),
                *(cast > 0 and aboard, cast > 0 and not aboard, cast < 0 and aboard, cast < 0 and not aboard),
                *(backing, cast * backing, habit, cast * habit, own.last_vote, min(own.refused, 2)),
                *(own.failures > 0, own.failures > 1, min(own.successes, 2), min(own.misjudged, 2)),
                *(own.led_to_fail > 0, seat in past.last_team, 2 * trusted[seat] - 1),
                *(2 * clean[seat] - 0.5, clean[seat] < 0.01, cast * clean[seat], cast * (clean[seat] < 0.01)),
            )
        )
    riders = [past.seats[seat] for seat in team]
    fails = sum(card in FAILS for card in played.cards) if step == CARDS else -1
    context = (
        *(step == each for each in STEPS),
        *(played.number == number for number in range(1, PROPOSALS + 1)),
        *(count == each for count in (past.won, past.lost) for each in range(3)),
        *(players == 5, players == 6, players == 7, (players - 7) / 2, len(team) / 2 - 1.5),
        *(fails == 0, fails == 1, fails > 1, played.quest == 4 and players >= 7, played.leader in team),
        min(sum(rider.failures > 0 for rider in riders), 2),
        min(sum(rider.failures > 0 or not rider.successes for rider in riders), 2),
        len(set(team) - set(past.last_team)) / len(team),
        team == past.last_team,
        *deals.cast.flags,
        1,
    )
    groups = deals.groups
    standings = 12 * np.minimum(_COUNT[groups & group(team)], 3) + 1
    standings += 6 * (groups >> played.leader & 1) + 3 * (groups >> last_leader & 1)
    if ayes is not None:
        in_favour = groups & group(ayes)
        standings += (in_favour == groups).astype(int) - (in_favour == 0)
    return Seen(np.array(rows, dtype=np.float32), np.array(context, dtype=np.float32), standings)


def weigh(step: Seen, weights: Weights) -> Floats:
    """Give scores by seat, part and group."""
    outputs = network.run(weights, "reader", step.seats, step.round).reshape(-1, STANDINGS.shape[1])
    scores: Floats = (outputs @ STANDINGS[step.standings].T).reshape(len(step.seats), len(PARTS), -1)
    return scores


def by_sides(scores: Floats, sets: Flags) -> Floats:
    """Add up what the seats' sides say of each Evil set. There may be a first axis, of games."""
    good, evil = (scores[..., part, : len(sets)] for part in (GOOD, EVIL))
    total: Floats = (good * ~sets.T + evil * sets.T).sum(axis=-2)
    return total
