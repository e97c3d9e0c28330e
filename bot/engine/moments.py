"""Going back in a game: to the state at a given move, and to another deal that one seat cannot tell from it.

Both play the moves again, so they raise a Refusal where today's rules refuse a stored one.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from bot.engine.dealing import character_with_dagger
from bot.engine.errors import Refusal
from bot.engine.kinds import TALK
from bot.engine.play import apply, start
from bot.engine.registry import move_of, rulebook
from bot.engine.rules.quests import SETTLED
from bot.engine.state import Deal, Event, Move
from bot.engine.view import view
from bot.engine.whole import State


class Moment(NamedTuple):
    """A game before any answer to its open prompt, with the moves that lead to it."""

    state: State
    moves: tuple[Move, ...]


class _Prompt(NamedTuple):
    talk: tuple[Move, ...]
    answers: tuple[Move, ...]
    seen_after: tuple[Event, ...]  # by the seat whose view is kept
    ends_a_quest: bool


def moments(deal: Deal, moves: Iterable[Move]) -> Iterator[tuple[Moment, Move]]:
    """Give each answer, with the game as its maker found it. A seat answers each prompt once."""
    state, made, answers = start(deal), list[Move](), list[Move]()
    for move in moves:
        if move.kind not in TALK:
            yield Moment(replace(state, answers={}), tuple(made)), move
        (answers if move.kind not in TALK else made).append(move)
        before, (state, _) = state, apply(state, move)
        if state.prompt is not before.prompt:
            made, answers = made + answers, []


def dealt_again(moment: Moment, seat: int, casts: Iterable[Sequence[str]], rng: Random) -> Iterator[Moment]:
    """Seat each of these lists of characters, and give the games in which the seat has seen all the same.

    The decks' unseen cards are shuffled, and others' secret answers are made to fit.
    """
    old, prompts = moment.state.deal, _prompts(moment, seat)
    decks = _with_unseen_shuffled(moment, seat, prompts, rng)
    for cast in map(tuple, casts):
        holder = character_with_dagger(moment.state.setup, cast)
        if old.dagger is not None and not rulebook(moment.state.setup).secret_cast:
            holder = old.characters[old.dagger]
        holders = [at for at, key in enumerate(cast) if key == holder]
        deal = replace(
            old, characters=cast, dagger=rng.choice(holders) if holders else None, decks=next(decks)
        )
        if new := _played(deal, moment, seat, prompts, rng):
            yield new


def _prompts(moment: Moment, seat: int) -> list[_Prompt]:
    state, found, talk, answers = start(moment.state.deal), [], list[Move](), list[Move]()
    for move in moment.moves:
        (talk if move.kind in TALK else answers).append(move)
        before, (state, events) = state, apply(state, move)
        if state.prompt is not before.prompt:
            ends = any(map(SETTLED.matches, events))
            found.append(_Prompt(tuple(talk), tuple(answers), view(state, seat).events, ends))
            talk, answers = [], []
    return [*found, _Prompt(tuple(talk), (), view(state, seat).events, True)]


def _with_unseen_shuffled(
    moment: Moment, seat: int, prompts: Sequence[_Prompt], rng: Random
) -> Iterator[dict[str, tuple[str, ...]]]:
    old, whole = moment.state.deal, rulebook(moment.state.setup).decks

    def rest(name: str, seen: int) -> list[str]:
        return list((Counter(whole[name].cards) - Counter(old.decks[name][:seen])).elements())

    def is_unseen(name: str, at: int) -> bool:
        """Whether another card could lie there. Cards are drawn from the top."""
        cards, others = old.decks[name], rest(name, at)
        other = next((card for card in others if card != cards[at]), cards[at])
        others.remove(other)
        changed = (*cards[:at], other, *others)[: len(cards)]
        return (
            _played(replace(old, decks=old.decks | {name: changed}), moment, seat, prompts, rng) is not None
        )

    seen = {
        name: next((at for at in range(len(old.decks[name])) if is_unseen(name, at)), deck.dealt)
        for name, deck in whole.items()
    }
    while True:
        yield {
            name: (*old.decks[name][:count], *rng.sample(rest(name, count), whole[name].dealt - count))
            for name, count in seen.items()
        }


def _played(deal: Deal, old: Moment, seat: int, prompts: Sequence[_Prompt], rng: Random) -> Moment | None:
    try:
        now: Moment | None = Moment(start(deal), ())
    except Refusal:
        return None
    wanted, first = view(old.state, seat), 0
    if now and (seen := view(now.state, seat).events) != wanted.events[: len(seen)]:
        return None
    # A quest's secret answers can show until it is settled, and no later, so each is fitted alone.
    for last, prompt in enumerate(prompts, 1):
        if prompt.ends_a_quest and now:
            now, first = next(_through(now, seat, prompts[first:last], rng), None), last
    return now if now and view(now.state, seat) == wanted else None


def _through(now: Moment, seat: int, prompts: Sequence[_Prompt], rng: Random) -> Iterator[Moment]:
    if not prompts:
        yield now
        return
    for answers in _answers(now.state, seat, prompts[0].answers, rng):
        state, moves = now.state, (*prompts[0].talk, *answers)
        try:
            for move in moves:
                state, _ = apply(state, move)
        except Refusal:
            continue
        if view(state, seat).events == prompts[0].seen_after:
            yield from _through(Moment(state, now.moves + moves), seat, prompts[1:], rng)


def _answers(state: State, seat: int, old: Sequence[Move], rng: Random) -> list[Sequence[Move]]:
    """List the ways in which a prompt can have been answered, for all that the seat has seen."""
    if not (old and state.prompt):
        return [old]
    question, legal, move = state.prompt.question, state.prompt.legal, move_of(state.prompt.question)
    if move.anonymous:
        return [[answer._replace(seat=asked) for asked, answer in zip(legal, old, strict=False)]]
    if not move.secret:
        return [old]
    each = [
        [answer for answer in old if answer.seat == seat]
        if asked == seat
        else [Move(asked, move.key, picks) for picks in [*zip(own), *[()] * question.optional]]
        for asked, own in legal.items()
    ]
    ways: list[Sequence[Move]] = list(product(*each))
    rng.shuffle(ways)
    return ways
