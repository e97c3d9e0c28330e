"""What a view says about each possible Evil set, apart from how people have behaved."""

from collections.abc import Iterator, Sequence

import numpy as np

from bot.computer.course import FAILS, FLIPS, Flags, Floats, is_plain
from bot.engine import Event, View, history
from bot.engine.clues import Clue, EvilAmong, PlayedCard, ShowedSide, TurnedEvil
from bot.engine.kinds import USUAL_CARDS, Round
from bot.engine.registry import RULES, rulebook
from bot.engine.state import Side

Clues = Sequence[tuple[Event, Clue]]
_NEVER = 1e-30  # for what cannot be: not 0, so that there is always an answer


def score(odds: Floats | Flags) -> Floats:
    """Turn likelihoods into numbers that can be added."""
    scores: Floats = np.log(odds + np.float64(_NEVER))
    return scores


def _playable_by(side: str) -> set[str]:
    characters = [character for rule in RULES for character in rule.characters if character.side == side]
    return {*USUAL_CARDS[side], *(card for c in characters for card in (*c.only_cards, *c.extra_cards))}


_GOOD_CARDS = _playable_by("good") - _playable_by("evil")


def fits_the_cards(rounds: tuple[Round, ...], sets: Flags) -> Flags:
    fits = np.ones(len(sets), dtype=bool)
    for played in rounds:
        if played.cards:
            evil = sets[:, played.counted].sum(axis=1)
            fits &= evil + (played.turned is not None) >= sum(card in FAILS for card in played.cards)
            fits &= len(played.counted) - evil >= sum(card in _GOOD_CARDS for card in played.cards)
    return fits


def odd_cards(played: Round, sets: Flags) -> Floats:
    """A rough likelihood for a quest that the fitted weights know nothing of."""
    if not played.cards or is_plain(played):
        return np.ones(len(sets))
    spare = sets[:, played.counted].sum(axis=1) - sum(card in FAILS for card in played.cards)
    flips = sum(card in FLIPS for card in played.cards)
    if flips == 2 or (flips and played.result == "fail"):
        return np.where(spare > 0, 1.0, 0.15)
    return np.where(spare < 0, 0.6, 0.35 ** np.maximum(spare, 0))


def from_the_deal(view: View, clues: Clues, sets: Flags) -> Flags:
    """Which sets can have been dealt."""
    possible = np.ones(len(sets), dtype=bool)
    if view.seat is None or view.character is None:
        return possible
    possible &= sets[:, view.seat] == (rulebook(view.setup).characters[view.character].side == "evil")
    for _, clue in clues:
        if isinstance(clue, EvilAmong) and clue.at_the_deal:
            possible &= _fits(clue, sets)
    return possible


def sightings(view: View, clues: Clues, sets: Flags) -> Iterator[tuple[Event, Floats | Flags]]:
    """Each thing shown during play, with its likelihood for the sets as they were then."""
    for event, clue in clues:
        match clue:
            case EvilAmong(at_the_deal=False):
                yield event, _fits(clue, sets)
            case ShowedSide(seat, side):
                yield event, _loyalty(view, sets[:, seat], side)
            case PlayedCard(seat, card, openly) if openly or not _turned_by_another(view, event.quest, seat):
                yield event, _card(sets[:, seat], card, hiding=1.0 if openly else 0.35)
            case TurnedEvil():
                return  # no set has that many Evil players


def _fits(clue: EvilAmong, sets: Flags) -> Flags:
    allowed = np.zeros(len(clue.seats) + 1, dtype=bool)
    allowed[list(clue.counts)] = True
    fits: Flags = allowed[sets[:, clue.seats].sum(axis=1)]
    return fits


def _turned_by_another(view: View, quest: int, seat: int) -> bool:
    played = history.rounds(view.events)
    return any((r.quest, r.turned) == (quest, seat) and r.turned_by != view.seat for r in played)


def checks_can_mislead(view: View) -> bool:
    return bool(_share_who_mislead(view, "good") or _share_who_mislead(view, "evil"))


def _share_who_mislead(view: View, side: Side) -> float:
    """Of a side's players, those who can show the other side at a check."""
    characters = rulebook(view.setup).characters.values()
    return sum(c.side == side and bool(set(c.shows) - {side}) for c in characters) / view.setup.seats_for(
        side
    )


def _loyalty(view: View, evil: Flags, shown: str) -> Floats:
    shows_evil = np.where(evil, 1 - _share_who_mislead(view, "evil"), _share_who_mislead(view, "good"))
    return shows_evil if shown == "evil" else 1 - shows_evil


def _card(evil: Flags, card: str, hiding: float) -> Floats:
    if card in FAILS:
        return evil * 1.0
    return np.where(evil, 0.0 if card in _GOOD_CARDS else 1.0 if card in FLIPS else hiding, 1.0)
