"""Whom to name with the dagger."""

from collections.abc import Sequence
from itertools import combinations

import numpy as np

from bot.computer.acting.mind import Mind, Picks
from bot.computer.arrays import Floats, softmax
from bot.engine.registry import rulebook
from bot.engine.rules.extended.betrayers import KNOWS_TARGETS
from bot.engine.rules.untrustworthy import RECRUIT
from bot.engine.state import Pick

# How many times likelier a player becomes for being suggested by a person.
_PERSONS_WORD = 12.0


def aim(mind: Mind, suggested: Sequence[Pick] = ()) -> Picks:
    question = mind.view.question
    assert question
    targets = rulebook(mind.view.setup).targets
    known = next((e.words for e in mind.view.events if KNOWS_TARGETS.matches(e)), question.offered)
    # Unless people say otherwise: one name is far easier to get right than two.
    return (max(known, key=lambda target: (suggested.count(target), -len(targets[str(target)].characters))),)


def strike(mind: Mind, suggested: Sequence[Pick] = ()) -> Picks:
    """For `recruit` and `assassinate`. `suggested` has a seat once for each person who named it."""
    question = mind.view.question
    assert question
    trust = (1 - mind.suspicion + 1e-6) * _PERSONS_WORD ** np.bincount(
        np.array(suggested, dtype=int), minlength=mind.view.setup.players
    )
    if question.count == 2:
        pairs = list(combinations(mind.legal_seats, 2))
        return max(
            pairs, key=lambda pair: _pair_odds(mind, pair, question.about[0]) * trust[list(pair)].prod()
        )
    odds = _servant_odds(mind) if RECRUIT.matches(question) else mind.belief.target_odds()
    if mind.level == "casual" and not suggested:
        # People do not always name the likeliest player.
        return tuple(mind.rng.choices(mind.legal_seats, (odds * trust + 1e-12)[mind.legal_seats].tolist()))
    # The floor lets a person's word outweigh a model that is sure of itself.
    return (max(mind.legal_seats, key=lambda seat: (odds[seat] + 0.1) * trust[seat]),)


def _servant_odds(mind: Mind) -> Floats:
    """The Untrustworthy Servant knows to shun the dagger's holder, and is not Merlin."""
    shunned = np.zeros(mind.view.setup.players)
    for played in mind.belief.rounds:
        if mind.seat in played.team:
            if played.ayes is not None:
                shunned += 0.4
                shunned[list(played.ayes)] -= 0.4
            shunned[played.leader] -= 1
    return softmax(shunned - 5 * mind.suspicion) * (1 - mind.belief.target_odds())


def _pair_odds(mind: Mind, pair: tuple[int, int], target: str) -> float:
    """A pair shows by cards of its own, or by voting and riding together if they see each other."""
    book, odds = rulebook(mind.view.setup), 1.0
    first, second = book.targets[target].characters
    own_cards, seen = book.characters[first].own_cards, mind.belief.deals.cast.seen
    for played in mind.belief.rounds:
        aboard = sum(seat in played.counted for seat in pair)
        if own_cards and played.cards:
            sent = sum(card in own_cards for card in played.cards)
            odds *= 0.001 if sent > aboard else 0.5 ** (aboard - sent)
        elif first in seen[second]:
            by_votes = 1 if played.ayes is None else 0.8 if len({*pair} & {*played.ayes}) == 1 else 1.2
            odds *= by_votes * (1 if played.leader not in pair else 2 if aboard == 2 else 0.5)
    return odds
