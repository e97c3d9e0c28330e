"""Whether talk matters."""

from collections import Counter
from random import Random

from benchmarks.computers.figures import in_parallel, share
from bot.computer import decide, simulation
from bot.computer.belief import Belief
from bot.computer.weights import shipped
from bot.engine import Move, State, View, apply, start, view
from bot.engine.dealing import deal
from bot.engine.presets import CUSTOM, Choice
from bot.engine.view import unanswered

_WITH_THE_LADY = Choice(CUSTOM, ("merlin", "percival", "morgana"), ("lady",))


def _votes(state: State, seed: int) -> list[bool]:
    """Each seat keeps its draw, as it does at a table when it thinks again."""
    seats = range(state.setup.players)
    return [decide(view(state, seat), Random(100 * seed + seat)).picks == ("approve",) for seat in seats]


def _accusations(job: tuple[int, int]) -> Counter[tuple[str, bool]]:
    """At each vote that would pass by one voice, somebody who is not on the team accuses a rider."""
    players, seed = job
    rng, turned = Random(seed), Counter[tuple[str, bool]]()
    state = start(deal(Choice().setup(players, seed), rng))
    while state.prompt:
        if state.prompt.question.move == "vote" and not state.answers and state.rejections < 4:
            draw = rng.getrandbits(32)
            if sum(before := _votes(state, draw)) == players // 2 + 1:
                public = Belief(view(state), shipped("expert"))
                suspicion = public.suspicion(public.odds)
                outside = sorted(set(range(players)) - set(state.team), key=lambda seat: suspicion[seat])
                speakers = {"a proven Evil": outside[-1]} if suspicion[outside[-1]] > 1 - 1e-9 else {}
                if suspicion[outside[0]] <= suspicion.mean() + 1e-6:
                    speakers["an unsuspected player"] = outside[0]
                for who, speaker in speakers.items():
                    after = _votes(
                        apply(state, Move(speaker, "claim", (rng.choice(state.team), "evil")))[0], draw
                    )
                    after[speaker] = before[speaker]
                    turned[who, 2 * sum(after) <= players] += 1
        seat = unanswered(state)[0]
        state, _ = apply(state, decide(view(state, seat), rng))
    return turned


def _silent(own: View, rng: Random) -> Move:
    return decide(own, rng)


def _good_wins(job: tuple[bool, int]) -> bool:
    speaks, seed = job
    expert = simulation.PLAYERS["expert"]
    state = simulation.play(
        _WITH_THE_LADY.setup(7, seed), expert if speaks else _silent, expert, Random(seed)
    )
    return state.outcome is not None and state.outcome.side == "good"


def talk(games: int = 1000) -> None:
    """Close votes that an accusation turns, and what Good gains by telling what the Lady showed."""
    for players in (5, 7):
        turned = sum(
            in_parallel(_accusations, ((players, seed) for seed in range(games // 2))),
            Counter[tuple[str, bool]](),
        )
        for who in sorted({who for who, _ in turned}):
            votes = turned[who, True] + turned[who, False]
            print(
                f"{players} players, turned by {who}: {share(turned[who, True], votes)} of {votes}",
                flush=True,
            )
    for name, speaks in (("truthful", True), ("silent", False)):
        wins = sum(in_parallel(_good_wins, ((speaks, seed) for seed in range(games))))
        print(f"Good's wins at 7 players, with a {name} Lady: {share(wins, games)}", flush=True)
