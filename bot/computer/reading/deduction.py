"""What a seat can be certain of, by logic alone."""

import numpy as np

from bot.computer.arrays import Flags, evil_sets
from bot.computer.reading.clues import Clues, fits_the_cards, from_the_deal, sightings
from bot.engine import Event, View
from bot.engine.clues import CharacterAmong, SidesSwapped, TurnedEvil
from bot.engine.history import Known, clues, rounds
from bot.engine.kinds import Round
from bot.engine.rules.quests import PLAYED
from bot.engine.state import Side


def certain_side(view: View | Known, seat: int) -> Side | None:
    """Give the side that this seat must be on now, if the view leaves only one."""
    known, sets = list(clues(view)), evil_sets(view.setup.players)
    if any(isinstance(clue, TurnedEvil) and clue.seat == seat for _, clue in known):
        return "evil"
    swaps = [event for event, clue in known if isinstance(clue, SidesSwapped)]
    place = {id(event): at for at, event in enumerate(view.events)}
    # One row for the sets as dealt, and one for the sets while two players have swapped.
    fits = np.ones((2, len(sets)), dtype=bool)
    fits[0] &= from_the_deal(view, known, sets)
    for event, odds in sightings(view.setup, known, rounds(view.events), view.seat):
        fits[sum(place[id(swap)] < place[id(event)] for swap in swaps) % 2] &= odds > 0
    own = {event.quest: event for event in view.events if PLAYED.matches(event)}
    for played in rounds(view.events):
        rest = _without_own_card(played, own.get(played.quest))
        swapped = sum(swap.quest <= played.quest for swap in swaps) % 2
        fits[swapped] &= fits_the_cards((played, rest), sets)
    now = fits[0]
    if swaps:
        pairs = fits[0][:, None] & fits[1][None, :] & _may_become(view, known, sets)
        now = pairs.any(axis=1 - len(swaps) % 2)
    evil = set(sets[now, seat].tolist())
    return None if len(evil) != 1 else "evil" if evil.pop() else "good"


def _without_own_card(played: Round, own: Event | None) -> Round:
    """Leave the cards that the rest of the team must answer for."""
    if own is None or own.audience not in set(played.counted) - {played.turned} or not played.cards:
        return played
    cards = list(played.cards)
    cards.remove(own.words[0])
    return played._replace(counted=tuple(s for s in played.counted if s != own.audience), cards=tuple(cards))


def _may_become(view: View | Known, known: Clues, sets: Flags) -> Flags:
    """Which dealt set can have become which other, by one swap."""
    swappers = {key for _, clue in known if isinstance(clue, SidesSwapped) for key in clue.characters}
    moved = sets[:, None] != sets[None, :]
    possible: Flags = moved.sum(axis=2) == 2
    if view.seat is not None:
        possible &= moved[..., view.seat] == (view.character in swappers)
    for _, clue in known:
        if isinstance(clue, CharacterAmong) and len(clue.seats) == 1:
            possible &= moved[..., clue.seats[0]] == (clue.character in swappers)
    return possible
