"""What the rules' clues and the quests' cards say of each Evil set, however people have behaved."""

from collections.abc import Iterator, Sequence

import numpy as np

from bot.computer.arrays import Flags, Floats, evil_sets
from bot.engine import Event, View
from bot.engine.clues import Clue, EvilAmong, PlayedCard, ShowedSide, TurnedEvil
from bot.engine.history import Known
from bot.engine.kinds import USUAL_CARDS, Round
from bot.engine.registry import CARDS, RULES, rulebook
from bot.engine.state import Setup, Side

Clues = Sequence[tuple[Event, Clue]]
# Cards that leave a token come first: they do more than the plain one.
_CARDS = sorted(CARDS.values(), key=lambda card: not card.leaves_token)
SUCCESSES, FAILS, FLIPS = (
    tuple(card.key for card in _CARDS if card.counts_as == result) for result in ("success", "fail", None)
)


def is_plain(played: Round) -> bool:
    """Whether its cards were shown, and no power touched them, as in the games that are fitted."""
    untouched = played.counted == played.team and played.turned is None
    return bool(played.cards) and untouched and not any(card in FLIPS for card in played.cards)


def _playable_by(side: str) -> set[str]:
    characters = [character for rule in RULES for character in rule.characters if character.side == side]
    return {*USUAL_CARDS[side], *(card for c in characters for card in (*c.only_cards, *c.extra_cards))}


_GOOD_CARDS = _playable_by("good") - _playable_by("evil")


def fits_the_cards(rounds: tuple[Round, ...], sets: Flags) -> Flags:
    possible = np.ones(len(sets), dtype=bool)
    for played in rounds:
        if played.cards:
            evil = sets[:, played.counted].sum(axis=1)
            possible &= evil + (played.turned is not None) >= sum(card in FAILS for card in played.cards)
            possible &= len(played.counted) - evil >= sum(card in _GOOD_CARDS for card in played.cards)
    return possible


def odd_cards(played: Round, sets: Flags) -> Floats:
    """A rough likelihood for a quest that the fitted weights know nothing of."""
    if not played.cards or is_plain(played):
        return np.ones(len(sets))
    spare = sets[:, played.counted].sum(axis=1) - sum(card in FAILS for card in played.cards)
    flips = sum(card in FLIPS for card in played.cards)
    if flips == 2 or (flips and played.result == "fail"):
        return np.where(spare > 0, 1.0, 0.15)
    return np.where(spare < 0, 0.6, 0.35 ** np.maximum(spare, 0))


def from_the_deal(view: View | Known, clues: Clues, sets: Flags) -> Flags:
    """Which sets can have been dealt."""
    possible = np.ones(len(sets), dtype=bool)
    if view.seat is None or view.character is None:
        return possible
    possible &= sets[:, view.seat] == (rulebook(view.setup).characters[view.character].side == "evil")
    for _, clue in clues:
        if isinstance(clue, EvilAmong) and clue.at_the_deal:
            possible &= fits(clue, sets)
    return possible


def sightings(
    setup: Setup, clues: Clues, rounds: Sequence[Round], viewer: int | None = None
) -> Iterator[tuple[Event, Floats | Flags]]:
    """Each thing shown during play, with its likelihood for the sets as they were then."""
    sets = evil_sets(setup.players)
    turned = {(r.quest, r.turned) for r in rounds if r.turned_by != viewer}
    for event, clue in clues:
        match clue:
            case EvilAmong(at_the_deal=False):
                yield event, fits(clue, sets)
            case ShowedSide(seat, side):
                yield event, _loyalty(setup, sets[:, seat], side)
            case PlayedCard(seat, card, openly) if openly or (event.quest, seat) not in turned:
                yield event, _card(sets[:, seat], card, hiding=1.0 if openly else 0.35)
            case TurnedEvil():
                return  # no set has that many Evil players


def fits(clue: EvilAmong, sets: Flags) -> Flags:
    allowed = np.zeros(len(clue.seats) + 1, dtype=bool)
    allowed[list(clue.counts)] = True
    return np.asarray(allowed[sets[:, clue.seats].sum(axis=1)])


def checks_can_mislead(setup: Setup) -> bool:
    return bool(_share_who_mislead(setup, "good") or _share_who_mislead(setup, "evil"))


def _share_who_mislead(setup: Setup, side: Side) -> float:
    """Of a side's players, those who can show the other side at a check."""
    characters = rulebook(setup).characters.values()
    return sum(c.side == side and bool(set(c.shows) - {side}) for c in characters) / setup.seats_for(side)


def _loyalty(setup: Setup, evil: Flags, shown: str) -> Floats:
    shows_evil = np.where(evil, 1 - _share_who_mislead(setup, "evil"), _share_who_mislead(setup, "good"))
    return shows_evil if shown == "evil" else 1 - shows_evil


def _card(evil: Flags, card: str, hiding: float) -> Floats:
    if card in FAILS:
        return evil * 1.0
    return np.where(evil, 0.0 if card in _GOOD_CARDS else 1.0 if card in FLIPS else hiding, 1.0)
