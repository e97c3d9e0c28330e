"""Spectators' sealed guesses."""

from msgspec.structs import replace

from bot.engine import Refusal
from bot.engine.dealing import lone_target
from bot.model.people import Actor, Guess, Guest
from bot.model.table import Table
from bot.tables.play.endings import is_decided
from bot.tables.play.playing import running

MOST_GUESSES = 15  # the ending must have room for them


def refusal(table: Table, user_id: int) -> Refusal | None:
    """Say why this person may not guess now. It follows from public facts."""
    running(table)
    if table.seats_seen_by(user_id):
        return Refusal("guess_seen_a_seat")
    if table.has_guest(user_id, "guessed"):
        return Refusal("guessed_already")
    # Evil may confer aloud from then on.
    if is_decided(table):
        return Refusal("guess_too_late")
    if len(table.guests_of("guessed")) >= MOST_GUESSES:
        return Refusal("too_many_guesses", most=MOST_GUESSES)
    return None


def seal(table: Table, actor: Actor, target: tuple[object, ...], evil: tuple[object, ...]) -> Table:
    """`target` has one seat if there is a target to guess at, and otherwise none."""
    if refused := refusal(table, actor.user_id):
        raise refused
    game = running(table)
    own, evils = ([seat for seat in range(len(table.seats)) if seat in picks] for picks in (target, evil))
    if (len(own), len(evils)) != (lone_target(game.setup) is not None, game.setup.seats_for("evil")):
        raise Refusal("unknown_control")
    if set(own) & set(evils):
        raise Refusal("guess_on_both_sides")
    guess = Guess(game.quest, own[0] if own else None, tuple(evils))
    return replace(table, guests=(*table.guests, Guest(actor.user_id, "guessed", actor.name, guess=guess)))
