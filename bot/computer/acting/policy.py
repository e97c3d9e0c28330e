"""How likely a seat is to make each proposal, vote and card, from what it believes."""

from functools import cache
from typing import NamedTuple

import numpy as np

from bot.computer import network
from bot.computer.arrays import Flags, Floats, evil_sets, seat_groups, seat_sets, softmax
from bot.computer.reading.belief import Belief
from bot.computer.reading.parts import cast_of
from bot.computer.weights import Weights
from bot.engine import View, talk
from bot.engine.state import PROPOSALS

KINDS = PROPOSE, VOTE, CARD = "propose", "vote", "card"
ROLES = PLAIN, TARGET, FOLLOWER, EVIL = range(4)
TEAM_FEATURES, CONTEXT_FEATURES = 16, 46
BARRED = -50.0  # added to the score of an option that is not to be taken
_IMPOSSIBLE = 1e-15
_ONE_OF = [[tuple(at == each for each in range(most)) for at in range(most)] for most in range(7)]


class Decision(NamedTuple):
    """A proposal has an option for each team. A vote has Reject and Approve, and a card Success and Fail."""

    kind: str
    role: int
    teams: Floats  # features, with one row for a vote or a card
    context: Floats
    added: Floats  # by option, to the network's scores

    def odds(self, weights: Weights) -> Floats:
        scores = network.run(weights, self.kind, self.teams, self.context)[:, self.role]
        return softmax(self.added + (scores if self.kind == PROPOSE else (0, scores[0])))


def role_of(view: View) -> int:
    cast = cast_of(view.setup)
    if view.side == "evil":
        return EVIL
    if view.character == cast.target:
        return TARGET
    return FOLLOWER if cast.target in cast.seen.get(view.character or "", ()) else PLAIN


def decision(
    kind: str, view: View, belief: Belief, backing: dict[tuple[int, ...], float], *, aloud: bool
) -> Decision:
    """`backing` is what others have said for each team. A decision that is made `aloud` will be heard."""
    past, cast = belief.evidence.past, belief.deals.cast
    seat, role, players, size = view.seat or 0, role_of(view), view.setup.players, talk.team_size(view)
    needed, groups = view.fails_needed[view.quest - 1], seat_groups(players, size)
    # A plain Good player hides nothing, so whatever a power has shown them counts in full.
    odds = np.array([belief.odds, belief.odds if role == PLAIN else belief.pretended, belief.public])
    chances = odds @ _questions(players, size, needed)
    sound, clean, suspicion = (
        chances[:, : len(groups)],
        chances[:, len(groups) : -players],
        chances[:, -players:],
    )
    best = sound.max(axis=1, keepdims=True) + 1e-9
    rows = slice(None) if kind == PROPOSE else slice(at := groups.index(view.team), at + 1)
    sound, clean = sound[:, rows], clean[:, rows]

    own, pretended, public = suspicion.tolist()
    followed = belief.seat_of(cast.target).tolist() if role == FOLLOWER else [0.0] * players
    # Allies can agree without talking on who plays the Fail: whoever is nearest the Leader, clockwise.
    turn = (seat - view.leader) % players
    nearer = sum(own[s] for s in view.team if (s - view.leader) % players < turn) if kind == CARD else 0
    by_seat = [
        (
            *(own[s], pretended[s], 2 * (s == seat), s == view.leader, followed[s], each.failures > 0),
            *(each.failures > 0 or not each.successes, (not each.failures + each.successes) / size),
        )
        for s, each in enumerate(past.seats)
    ]
    aboard = np.minimum(seat_sets(players, size)[rows] @ np.array(by_seat), _MOST_ABOARD) - _USUAL_ABOARD
    backed = [backing.get(team, 0) for team in groups[rows]]
    teams = np.concatenate([sound[:2], 2 * sound[:2] / best[:2] - 1, clean, [backed], aboard.T]).T

    leaders = [(view.leader + steps) % players for steps in (0, 1, PROPOSALS - 1 - view.rejections)]
    mine, (_, hidden, lone, _) = past.seats[seat], cast.flags
    context = (
        *(
            best[0, 0],
            *(2 * own[s] - 1 for s in leaders),
            best[1, 0],
            *(2 * pretended[s] - 1 for s in leaders),
        ),
        *(s == seat for s in leaders),
        *(
            followed[view.leader],
            nearer,
            public[seat],
            mine.failures,
            (mine.obliged + 0.5) / (mine.left_out + 1),
        ),
        *(cast.target is not None, hidden, lone),
        *_ONE_OF[PROPOSALS][view.rejections],
        *_ONE_OF[3][view.results.count("success")],
        *_ONE_OF[3][view.results.count("fail")],
        *_ONE_OF[len(ROLES)][role],
        *_ONE_OF[6][players - 5],
        *(needed - 1, 1, aloud, 3 * belief.exposure() - 1, 2 * odds[0] @ odds[2], best[2, 0]),
    )
    added = BARRED * _barred(kind, view, sound[:2] < _IMPOSSIBLE)
    return Decision(kind, role, teams.astype(np.float32), np.array(context, dtype=np.float32), added)


_MOST_ABOARD, _USUAL_ABOARD = np.array([(9, 9, 9, 9, 9, 2, 2, 9), (1, 1, 1, 0, 0, 0, 1, 0)])


def _barred(kind: str, view: View, fails: Flags) -> Flags:
    """Find the options that would throw the game away. `fails` is by what it knows, and by what it shows."""
    good, deciding = view.side == "good", view.results.count("fail") == 2
    if kind == CARD:
        return np.array([deciding or view.results.count("success") == 2, good])
    # The target may hide what only he knows, but nobody Good ignores what a plain player could see.
    losing: Flags = (fails[1] | (fails[0] & deciding)) & good
    fifth = view.rejections == PROPOSALS - 1
    return losing if kind == PROPOSE else np.array([good and fifth, losing[0] and not fifth])


@cache
def _questions(players: int, size: int, needed: int) -> Floats:
    """By Evil set: for each team whether it is sound, then whether it is clean, then each seat's side."""
    sets = evil_sets(players)
    aboard = sets.astype(int) @ seat_sets(players, size).T
    return np.hstack([aboard < needed, aboard == 0, sets]).astype(float)
