"""Coaching, and playing on from a moment. These are slow and need NumPy, so they belong in the worker."""

from collections.abc import Sequence
from itertools import islice
from random import Random

from bot.engine import Move, Refusal, View, view
from bot.engine.judgement import Judgement
from bot.engine.kinds import ASKED
from bot.engine.moments import Moment, dealt_again, moments
from bot.model.table import Table
from bot.tables.past.export import record_moves
from bot.tables.play import playing

_CASTS_TRIED = 600
_DEALS_COMPARED = 30


def seat_played(table: Table, user_id: int) -> int:
    """Find the seat that somebody had in a game that is over."""
    if not table.over:
        raise Refusal("still_running")
    playing.dealt(table)
    sat = (guest.seat for guest in table.guests_of("sat") if guest.user_id == user_id)
    seat = next(sat, table.seat_of(user_id))
    if seat is None:
        raise Refusal("did_not_play")
    return seat


def review(table: Table, stored: Sequence[Move], user_id: int) -> dict[int, Judgement]:
    """Judge somebody's own decisions. Gives the few that are worth telling, by their prompts."""
    from bot.computer import coach

    own = _decisions(table, stored, user_id)
    found = coach.review(list(own.values()))
    return {list(own)[at]: judged for at, judged in found.items()}


def hint(own: View) -> Judgement:
    from bot.computer import coach

    return coach.hint(own)


def play_on(
    table: Table, stored: Sequence[Move], user_id: int, prompt: int, rng: Random
) -> tuple[Moment, bool]:
    """Deal again what the seat could not know. Says too whether any other deal fits."""
    from bot.computer.reading.belief import Belief

    own = _decisions(table, stored, user_id)
    if prompt not in own:
        raise Refusal("unknown_control")
    moment, move = own[prompt]
    # By their chances, so that what each player has done so far still makes sense.
    casts = islice(Belief(view(moment.state, move.seat)).casts(rng), _CASTS_TRIED)
    found = dealt_again(moment, move.seat, casts, rng)
    # The true deal may come up again. To leave it out would tell something.
    new = next(found, moment)
    others = (each.state.deal != moment.state.deal for each in (new, *islice(found, _DEALS_COMPARED)))
    return new, any(others)


def _decisions(table: Table, stored: Sequence[Move], user_id: int) -> dict[int, tuple[Moment, Move]]:
    """Give the answers that this person made, by the table's numbers for their prompts."""
    game, seat = playing.dealt(table), seat_played(table, user_id)
    numbers = [event.prompt for event in game.events if ASKED.matches(event)]
    try:
        made = {
            numbers[moment.state.prompts - 1]: (moment, move)
            for moment, move in moments(game.deal, record_moves(game.deal, stored))
            if move.seat == seat
        }
    except (Refusal, IndexError) as error:
        raise Refusal("rules_have_changed") from error
    for_them = {each.prompt for each in table.stand_ins if each.seat == seat}
    first = table.solo.first_prompt if table.solo else 0
    return {
        prompt: each
        for prompt, each in made.items()
        if prompt >= first
        and prompt not in for_them
        and table.holder(seat, prompt, answer=True).user_id == user_id
    }
