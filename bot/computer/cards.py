"""Which quest card to play."""

from bot.computer.course import FAILS, FLIPS, SUCCESSES
from bot.computer.mind import Mind, Picks
from bot.computer.policy import CARD


def card(mind: Mind) -> Picks:
    hand = mind.view.legal or ()
    if len(hand) == 1:
        return hand
    wanted = _evil_cards(mind) if mind.evil else _good_cards(mind)
    return (next(card for card in (*wanted, *hand) if card in hand),)


def _good_cards(mind: Mind) -> tuple[str, ...]:
    flips = FLIPS if mind.team_soundness(mind.belief.odds) < 0.35 else ()
    return (*flips, *SUCCESSES)


def _evil_cards(mind: Mind) -> tuple[str, ...]:
    view = mind.view
    aboard = [seat for seat in view.team if seat in mind.allies]
    hidden = mind.suspicion[list(view.team)].sum() - len(aboard)
    if view.setup.has("hidden_sorcerer") and view.character == "evil_sorcerer":
        # Nobody will leave the work to him, and Magic would undo another's Fail.
        return ("success",) if hidden + len(aboard) - 1 > mind.needed - 0.5 else ("magic",)
    if len(aboard) < mind.needed:
        # Fails cannot do it, unless an ally is hidden. Magic can.
        unseen_help = FAILS if hidden > 0.4 or mind.good_needs_one else ()
        return ("magic", *unseen_help, "success")
    decisive = mind.good_needs_one or mind.evil_needs_one
    watched = any(token.kind == "face_up" and token.seat == mind.seat for token in view.tokens)
    # Magic would undo a partner's Fail, so its player leaves the quest to whoever else is aboard.
    leaves_it = "fail" not in (view.legal or ()) and len(aboard) > mind.needed
    if leaves_it or (watched and not decisive) or not mind.chance(mind.odds_of(CARD)[1]):
        return ("success",)
    return (*FAILS, "magic", "success")
