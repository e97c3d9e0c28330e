"""Which quest card to play."""

from bot.computer.conduct import FAILS, FLIPS, SUCCESSES
from bot.computer.mind import Mind, Picks


def card(mind: Mind) -> Picks:
    hand = mind.view.legal or ()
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
    if mind.needed == len(aboard) == 2:
        return (*FAILS, "magic", "success")
    decisive = mind.good_needs_one or mind.evil_needs_one
    # Allies agree without talking: those nearest the Leader, clockwise, play the Fails.
    aboard.sort(key=lambda seat: (seat - view.leader) % view.setup.players)
    on_duty = mind.seat in aboard[: mind.needed]
    # A partner may be a person, the Brute, or trapped. With the game at stake, a spare Fail is cheap.
    backs_up = (
        decisive
        and (view.setup.has("brute") or not view.setup.has("evil_sorcerer"))
        and "fail" in (view.legal or ())
    )
    watched = any(token.kind == "face_up" and token.seat == mind.seat for token in view.tokens)
    passes = mind.temper.evil_passes_first if view.quest == 1 else mind.temper.evil_passes
    lies_low = not decisive and mind.needed == 1 and (watched or mind.chance(passes))
    if lies_low or not (on_duty or backs_up):
        return ("success",)
    return (*FAILS, *(("magic",) if mind.needed == 1 else ()), "success")
