"""The set-ups and the players that `expert` practises among, so that it does not learn only itself."""

from collections.abc import Callable
from random import Random

from bot.computer.baselines import logic_move, random_move
from bot.computer.judge import MANNERS
from bot.computer.reading.belief import Belief
from bot.computer.simulation import Computer, Player
from bot.computer.weights import Weights
from bot.engine import Move, View
from bot.engine.dealing import set_up
from bot.engine.rules.proposals import PROPOSE, VOTE
from bot.engine.state import EVIL_SEATS, PROPOSALS, Setup

_SIZES = {5: 38, 6: 11, 7: 30, 8: 10, 9: 6, 10: 5}
_OF_A_SIDE = dict(zip(MANNERS, (72, 8, 12, 4, 3, 1), strict=True))
_OF_A_SEAT = {"person": 4, "logic": 2, "frank": 2, "random": 1, "approver": 1, "rejecter": 1}
_ODD_SEAT = 0.3  # the chance that one seat has a manner of its own


def _draw(shares: dict[str, int], rng: Random) -> str:
    return rng.choices(list(shares), list(shares.values()))[0]


def setup(rng: Random) -> Setup:
    """Most are `standard`. The rest lack Percival or Merlin, or have Mordred, Oberon or the Lady."""
    (players,) = rng.choices(list(_SIZES), list(_SIZES.values()))
    good, evil = rng.random(), rng.random()
    cast = ["merlin"] * (good > 0.04) + ["percival", "morgana"] * (good > (0.4 if players == 5 else 0.15))
    cast += ["mordred"] * (good > 0.04 and evil < 0.15) + ["oberon"] * (
        evil > 0.92 and EVIL_SEATS[players] > 2
    )
    return set_up("avalon", players, cast, ["lady"] * (players > 6 and rng.random() < 0.1))


def manners(sides: tuple[str, ...], rng: Random) -> tuple[dict[str, str], list[str]]:
    """Draw how each side plays, and then how each seat does."""
    by_side = {side: _draw(_OF_A_SIDE, rng) for side in ("good", "evil")}
    by_seat = [by_side[side] for side in sides]
    if rng.random() < _ODD_SEAT:
        by_seat[rng.randrange(len(sides))] = _draw(_OF_A_SEAT, rng)
    return by_side, by_seat


def players(now: Weights, casual: Weights, earlier: Weights, *, talk: bool) -> dict[str, Player]:
    # All read the table alike, so that they share one reading.
    person, before = (
        Computer(level, talks, weights | {k: v for k, v in now.items() if k.startswith("reader")})  # type: ignore[arg-type]
        for level, talks, weights in (("casual", talk, casual), ("expert", False, earlier))
    )

    def voting(rule: Callable[[View], bool], otherwise: Player = person) -> Player:
        def move(own: View, rng: Random) -> Move:
            if VOTE.matches(own.question) and own.rejections < PROPOSALS - 1:
                return Move(own.seat or 0, VOTE.key, ("approve" if rule(own) else "reject",))
            return otherwise(own, rng)

        return move

    def suspicion(own: View) -> list[float]:
        belief = Belief(own, now)
        found: list[float] = belief.suspicion(belief.odds).tolist()
        return found

    def frank_proposal(own: View, rng: Random) -> Move:
        if not (own.question and PROPOSE.matches(own.question) and own.side == "good"):
            return logic_move(own, rng)
        chances = suspicion(own)
        seats = sorted(range(len(chances)), key=lambda seat: chances[seat] + 0.1 * rng.random())
        return Move(own.seat or 0, PROPOSE.key, tuple(seats[: own.question.count]))

    def suits_its_side(own: View) -> bool:
        chances = suspicion(own)
        least = sum(sorted(chances)[: len(own.team)])
        return (sum(chances[seat] for seat in own.team) < least + 0.2) == (own.side == "good")

    return {
        "person": person,
        "earlier": before,
        "logic": logic_move,
        "random": random_move,
        "frank": voting(suits_its_side, frank_proposal),
        "approver": voting(lambda _: True),
        "rejecter": voting(lambda _: False),
    }
