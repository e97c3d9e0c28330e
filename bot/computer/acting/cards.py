"""Which quest card to play."""

from bot.computer.acting import policy
from bot.computer.acting.mind import Mind, Picks
from bot.computer.reading.clues import FAILS, FLIPS, SUCCESSES
from bot.engine.registry import rulebook
from bot.engine.rules.plots.held import FOUND


def card(mind: Mind) -> Picks:
    hand = mind.view.legal or ()
    if len(hand) == 1:
        return hand
    wanted = _evil_cards(mind) if mind.evil else _good_cards(mind)
    return (next(card for card in (*wanted, *hand) if card in hand),)


def _good_cards(mind: Mind) -> tuple[str, ...]:
    flips = FLIPS if mind.soundness(mind.view.team, mind.belief.odds) < 0.35 else ()
    return (*flips, *SUCCESSES)


def _evil_cards(mind: Mind) -> tuple[str, ...]:
    view = mind.view
    aboard = [seat for seat in view.team if seat in mind.allies]
    hidden = mind.suspicion[list(view.team)].sum() - len(aboard)
    can_fail = any(card in FAILS for card in view.legal or ())
    if not can_fail and not rulebook(view.setup).characters[view.character or ""].seen_by:
        # Nobody will leave the work to an unseen player, and a flip would undo another's Fail.
        return SUCCESSES if hidden + len(aboard) - 1 > mind.needed - 0.5 else FLIPS
    if len(aboard) < mind.needed:
        # Fails cannot do it, unless an ally is hidden. A flip can.
        unseen_help = FAILS if hidden > 0.4 or mind.good_needs_one else ()
        return (*FLIPS, *unseen_help, *SUCCESSES)
    decisive = mind.good_needs_one or mind.evil_needs_one
    watched = any(FOUND.matches(e) and (e.quest, e.seats) == (view.quest, (mind.seat,)) for e in view.events)
    # A flip would undo a partner's Fail, so its player leaves the quest to whoever else is aboard.
    leaves_it = not can_fail and len(aboard) > mind.needed
    if leaves_it or (watched and not decisive) or not mind.choose(decision(mind)):
        return SUCCESSES
    return (*FAILS, *FLIPS, *SUCCESSES)


def decision(mind: Mind) -> policy.Decision:
    return policy.decision(policy.CARD, mind.view, mind.belief, {}, aloud=False)
