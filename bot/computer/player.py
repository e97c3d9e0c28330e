"""A computer player: a view in, a move out."""

from collections.abc import Callable, Iterable, Sequence
from random import Random

from bot.computer import cards, dagger, powers, teams
from bot.computer.mind import Mind, Picks
from bot.engine import Event, Move, View
from bot.engine.state import Pick

_TACTICS: dict[str, Callable[[Mind], Picks]] = {
    "propose": teams.propose,
    "vote": teams.vote,
    "card": cards.card,
    "show_loyalty": powers.show_loyalty,
    "lady": powers.check,
    "check_neighbour": powers.check,
    "show_to": powers.entrust,
    "give_excalibur": powers.entrust,
    "give_plot": powers.give_plot,
    "next_plot": powers.best_plot,
    "restore_card": powers.best_plot,
    "restore_from": powers.suspect,
    "watch": powers.suspect,
    "trap": powers.suspect,
    "ambush": powers.expose,
    "we_found_you": powers.expose,
    "use_excalibur": powers.use_excalibur,
    "lead_to_victory": powers.lead_to_victory,
    "king_returns": powers.king_returns,
    "betray": powers.betray,
    "redeem": powers.redeem,
}
_DAGGER = {"aim": dagger.aim, "recruit": dagger.strike, "assassinate": dagger.strike}


def decide(view: View, rng: Random, suggested: Sequence[Pick] = ()) -> Move:
    assert view.question
    mind, kind = Mind(view, rng), view.question.move
    picks = _DAGGER[kind](mind, suggested) if kind in _DAGGER else _TACTICS[kind](mind)
    return Move(mind.seat, kind, picks)


def suggest(view: View, rng: Random) -> Picks:
    """Whom this seat would name if it had the dagger."""
    assert view.question
    mind = Mind(view, rng)
    mind.legal_seats = [seat for seat in range(view.setup.players) if seat not in view.question.asked]
    return dagger.aim(mind) if view.question.move == "aim" else dagger.strike(mind)


def unclaimed(events: Iterable[Event], seat: int) -> list[int]:
    """The players whom this seat has openly checked, and not spoken about since."""
    pending: dict[int, bool] = {}
    for event in events:
        if event.actor == seat and event.kind in ("checked", "claimed"):
            pending[event.seats[0]] = event.kind == "checked"
    return [checked for checked, waiting in pending.items() if waiting]


def claim(view: View, about: int, rng: Random) -> Move:
    mind = Mind(view, rng)
    seen = next(e.words[0] for e in reversed(view.events) if e.kind == "saw_loyalty" and e.seats == (about,))
    if mind.evil:
        friend = seen == "evil" or about in mind.allies
        seen = "evil" if mind.chance(0.1 if friend else mind.temper.evil_lies) else "good"
    return Move(mind.seat, "claim", (about, seen))
