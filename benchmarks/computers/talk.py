"""Whether talk matters, and whether computers mean it."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from random import Random

import numpy as np

from benchmarks.computers.figures import in_parallel, mean
from bot.computer import decide, simulation, speak
from bot.computer.reading.belief import Belief
from bot.computer.weights import shipped
from bot.engine import Event, Move, State, View, apply, start, view
from bot.engine import talk as topics
from bot.engine.dealing import deal
from bot.engine.presets import CUSTOM, Choice
from bot.engine.rules.proposals import PROPOSED, VOTED

Measures = Iterator[tuple[str, float]]
_WITH_THE_LADY = Choice(CUSTOM, ("merlin", "percival", "morgana"), ("lady",))
_SILENT, _TALKING = simulation.Computer(talks=False), simulation.Computer()


def _saying(state: State, seat: int, *statements: tuple[int | str, ...]) -> State:
    for picks in statements:
        state, _ = apply(state, Move(seat, "say", picks))
    return state


def _approves(state: State, seat: int, draw: int) -> bool:
    """A seat keeps its draw, as it does at a table when it thinks again."""
    return decide(view(state, seat), Random(100 * draw + seat)).picks == ("approve",)


def _lies(state: State, speaker: int, listener: int) -> dict[str, list[tuple[int | str, ...]]]:
    character = state.deal.characters[listener]
    lies: dict[str, list[tuple[int | str, ...]]] = {
        "two characters": [("character", "percival"), ("character", "servant")]
    }
    if state.deal.characters.count(character) == 1:
        lies["the listener's character"] = [("character", character)]
    if topics.quests_ridden(state.events, speaker):
        lies["two cards"] = [("card", "success"), ("card", "fail")]
    if any((e.kind, e.actor, e.seats) == ("checked", speaker, (listener,)) for e in state.events):
        lies["a false check"] = [("evil", listener)]
    return lies


def _at_a_vote(earlier: State, state: State, rng: Random) -> Measures:
    """`earlier` is the game before the proposal."""
    seats, characters, draw = range(state.setup.players), state.deal.characters, rng.getrandbits(32)
    before, proposal = (
        [_approves(state, seat, draw) for seat in seats],
        Move(state.leader, "propose", state.team),
    )
    for listener in (s for s in seats if characters[s] in ("servant", "percival") and s != state.leader):
        for speaker in set(state.team) - {listener} if before[listener] else ():
            for name, lie in _lies(state, speaker, listener).items():
                at_the_vote, sooner = (
                    _saying(state, speaker, *lie),
                    apply(_saying(earlier, speaker, *lie), proposal)[0],
                )
                yield f"Approvals lost after {name}, at the vote", not _approves(at_the_vote, listener, draw)
                yield f"Approvals lost after {name}, sooner", not _approves(sooner, listener, draw)
    percival = characters.index("percival")
    if sum(before) == len(seats) // 2 + 1:
        advice: tuple[int | str, ...] = (
            "evil",
            rng.choice([seat for seat in state.team if seat != percival]),
        )
        for name, heard in (
            ("alone", state),
            ("as Percival", _saying(state, percival, ("character", "percival"))),
        ):
            said = _saying(heard, percival, advice)
            ayes = sum(before[seat] if seat == percival else _approves(said, seat, draw) for seat in seats)
            yield f"Close votes turned by advice {name}", 2 * ayes <= len(seats)


def _listening(players: int, seed: int) -> list[tuple[str, float]]:
    """Among computers that are otherwise silent."""
    rng, found = Random(seed), list[tuple[str, float]]()
    game = start(deal((_WITH_THE_LADY if players > 5 else Choice()).setup(players, seed), rng))
    for earlier, state in pairwise(simulation.prompts(game, lambda *_: _SILENT, seed)):
        if state.prompt and state.prompt.question.move == "vote" and state.rejections < 4:
            found += _at_a_vote(earlier, state, rng)
    merlin = game.deal.characters.index("merlin")
    truth = [("evil", seat) for seat, side in enumerate(game.sides) if side == "evil"]
    for name, begun in (
        ("silent", game),
        ("who tells all", _saying(game, merlin, ("character", "merlin"), *truth)),
    ):
        *_, end = simulation.prompts(begun, lambda *_: _SILENT, seed)
        if end.outcome and end.outcome.reason.startswith("assassin"):
            found.append((f"Merlin found, {name}", end.outcome.reason == "assassin_hit"))
    return found


class _WithReasons(simulation.Computer):
    def speak(self, own: View, rng: Random) -> Move | None:
        return speak(own, rng)


def broken_words(events: tuple[Event, ...]) -> Iterator[bool]:
    """For each move that its maker had spoken of: whether it went against that, with no fact named since."""
    intents: dict[tuple[int, int, tuple[int, ...]], bool] = {}
    wishes: dict[tuple[int, int], tuple[int, ...]] = {}
    team: tuple[int, ...] = ()
    for event in events:
        quest, actor = event.quest, event.actor or 0
        if topics.is_statement(event) and event.words[0] in topics.FOR_TEAM:
            key, in_favour = (quest, actor, event.seats), topics.FOR_TEAM[event.words[0]]
            if intents.get(key, in_favour) == in_favour or event.refers is not None:
                intents[key] = in_favour
                if in_favour and event.seats != team:
                    wishes[quest, actor] = event.seats
        elif PROPOSED.matches(event):
            team, wish = event.seats, wishes.get((quest, actor))
            if wish and intents[quest, actor, wish]:
                yield wish != team
        elif VOTED.matches(event):
            stated = (
                (seat, says) for (at, seat, seats), says in intents.items() if (at, seats) == (quest, team)
            )
            yield from (says != (seat in event.seats) for seat, says in stated)
            team = ()


def _meaning(players: int, seed: int) -> list[tuple[str, float]]:
    computer = _WithReasons()
    events = simulation.play(Choice().setup(players, seed), computer, computer, Random(seed)).events
    broken = [("Moves against their word", float(each)) for each in broken_words(events)]
    return [*broken, ("Statements by each, in hundreds", len(topics.statements(events)) / players / 100)]


def talk(games: int = 200, players: list[int] = [5, 7]) -> None:  # noqa: B006
    """What lies, advice and a talkative Merlin do, and whether computers keep their word. In per cent."""
    for size in players:
        found = defaultdict(list)
        for measure in (_listening, _meaning):
            for name, value in (
                each for game in in_parallel(partial(measure, size), range(games)) for each in game
            ):
                found[name].append(value)
        for name, values in sorted(found.items()):
            print(f"{size} players. {name}: {mean(values, 100, 1)} of {len(values)}", flush=True)


def _hunt(players: int, talks: bool, seed: int) -> tuple[np.ndarray, int] | None:
    """For a game that reaches the dagger: what there is to see of each seat, and which is Merlin."""
    game = start(deal(Choice().setup(players, seed), Random(seed)))
    good = _TALKING if talks else _SILENT
    for state in simulation.prompts(
        game, lambda state, s: good if state.sides[s] == "good" else _TALKING, seed
    ):
        if state.prompt and topics.is_decided(state):
            seen = np.zeros((players, 8))
            seen[:, 0] = np.log(Belief(view(state, state.dagger), shipped("expert")).target_odds() + 1e-12)
            for said in topics.statements(state.events):
                topic, clean = said.words[0], all(state.sides[seat] == "good" for seat in said.seats)
                if topic in topics.FOR_TEAM:
                    seen[said.actor, 1 + 2 * topics.FOR_TEAM[topic] + clean] += 1
                elif topic in topics.SIDE_MEANT:
                    seen[said.actor, 5 + (clean == (topics.SIDE_MEANT[topic] == "good"))] += 1
                seen[said.actor, 7] += topic == topics.CHARACTER
            return seen, state.deal.characters.index("merlin")
    return None


def _refitted(hunts: list[tuple[np.ndarray, int]]) -> list[bool]:
    """Whether a dagger finds Merlin, once it has learnt from the other half of the games what words show."""
    from scipy.optimize import minimize
    from scipy.special import log_softmax

    seen, merlins = np.array([each for each, _ in hunts]), np.array([merlin for _, merlin in hunts])
    found, halves = np.zeros(len(hunts), dtype=bool), np.arange(len(hunts)) % 2 == 0
    for half in (halves, ~halves):

        def loss(weights: np.ndarray, half: np.ndarray = half) -> float:
            return float(
                -log_softmax(seen[half] @ weights, axis=1)[np.arange(half.sum()), merlins[half]].sum()
                + weights[1:] @ weights[1:]
            )

        found[~half] = (seen[~half] @ minimize(loss, np.eye(8)[0]).x).argmax(axis=1) == merlins[~half]
    return list(found)


def worth(games: int = 1000) -> None:
    """Good's wins, talking and silent, against the same talking Evil and a refitted dagger."""
    for players in (5, 7):
        wins = {}
        for talks in (True, False):
            hunts = in_parallel(partial(_hunt, players, talks), range(games))
            found = iter(_refitted([hunt for hunt in hunts if hunt]))
            wins[talks] = np.array([hunt is not None and not next(found) for hunt in hunts], dtype=float)
        talking, silent, gain = (
            mean(list(each), 100, 1) for each in (wins[True], wins[False], wins[True] - wins[False])
        )
        print(f"{players} players: talking {talking}, silent {silent}, gain {gain}", flush=True)
