"""The decisions that characters, modules and plot cards bring."""

import numpy as np

from bot.computer.acting.mind import Mind, Picks
from bot.engine.registry import move_of
from bot.engine.rules.quests import PLAYED
from bot.engine.state import Pick

_PLOTS_BY_WORTH = ("king_returns", "lead_to_victory", "ambush", "we_found_you", "charge")
_PLAY = ("play",)


def show_loyalty(mind: Mind) -> Picks:
    legal = mind.view.legal or ()
    return ("good" if "good" in legal else "evil",)


def by_shape(mind: Mind) -> Picks:
    """For a move with no tactic of its own.

    Of one player, the one whom it is least sure about, as for a check. Of several, the most trusted.
    Of words, the first.
    """
    if not mind.legal_seats:
        return (mind.view.legal or ())[: mind.count]
    if mind.count == 1:
        return (mind.most(-np.abs(mind.acted_suspicion - 0.45)),)
    return tuple(sorted(mind.legal_seats, key=lambda seat: mind.acted_suspicion[seat])[: mind.count])


def entrust(mind: Mind) -> Picks:
    """To whom a power, or the sight of one's loyalty, should go."""
    allies = [seat for seat in mind.legal_seats if mind.evil and seat in mind.allies]
    shows_evil = mind.view.question and move_of(mind.view.question).shows_side
    if allies and (shows_evil or mind.chance(0.6)):
        return (mind.most(-mind.acted_suspicion, allies),)
    return (mind.most(-mind.acted_suspicion),)


def give_plot(mind: Mind) -> Picks:
    assert mind.view.question
    return suspect(mind) if mind.view.question.about == ("charge",) else entrust(mind)


def best_plot(mind: Mind) -> Picks:
    """Held cards first, so that Restore Your Honor has something to take."""

    def worth(card: Pick) -> int:
        return _PLOTS_BY_WORTH.index(card) if card in _PLOTS_BY_WORTH else len(_PLOTS_BY_WORTH)

    return (min(mind.view.legal or (), key=worth),)


def suspect(mind: Mind) -> Picks:
    """Whom to trap, watch or rob: the likeliest Evil player or, for Evil, a plausible Good one."""
    if mind.evil:
        return (mind.most(mind.acted_suspicion - 2 * mind.suspicion),)
    return (mind.most(mind.acted_suspicion),)


def expose(mind: Mind) -> Picks:
    """Ambush and We Found You. Evil uses them too, or keeping them would be a tell."""
    (seat,) = suspect(mind)
    return (seat,) if mind.acted_suspicion[int(seat)] > 0.3 or mind.view.quest >= 4 else ()


def use_excalibur(mind: Mind) -> Picks:
    view = mind.view
    if not mind.evil:
        # An Evil member may have played Success to stay hidden, and is likeliest to early on.
        sure = 0.65 if view.quest > 2 else 0.85
        seat = mind.most(mind.acted_suspicion)
        return (seat,) if mind.acted_suspicion[seat] > sure else ()
    # Turning a Success is as good as a Fail, but the table sees it done. So only when it decides the game.
    short = sum(seat in mind.allies for seat in view.team) < mind.needed
    own_card = next(event.words[0] for event in reversed(view.events) if PLAYED.matches(event))
    if (mind.good_needs_one or mind.evil_needs_one) and (short or own_card == "success"):
        seat = mind.most(-mind.suspicion)
        return () if seat in mind.allies else (seat,)
    return ()


def lead_to_victory(mind: Mind) -> Picks:
    leader = mind.view.leader
    pressing = mind.last_proposal or mind.good_needs_one or mind.evil_needs_one
    if mind.evil and pressing:
        return _PLAY if leader not in mind.allies else ()
    return _PLAY if mind.acted_suspicion[leader] > (0.3 if pressing else 0.6) else ()


def king_returns(mind: Mind) -> Picks:
    if mind.last_proposal:
        return _PLAY if mind.evil else ()
    if mind.evil and (mind.good_needs_one or mind.evil_needs_one):
        return _PLAY if mind.soundness(mind.view.team, mind.belief.odds) > 0.5 else ()
    return (
        _PLAY
        if mind.soundness(mind.view.team, mind.acting_odds) < (0.3 if mind.evil_needs_one else 0.1)
        else ()
    )


def redeem(mind: Mind) -> Picks:
    return mind.belief.likeliest()
