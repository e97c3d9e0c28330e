"""Changes to a table during its game."""

from msgspec.structs import replace

from bot.engine import Move, Refusal, State, apply
from bot.engine.kinds import TALK
from bot.engine.reasons import check_with_reason
from bot.engine.state import Pick, Prompt, Question
from bot.model.people import Actor
from bot.model.seats.holders import Made, Mover, StandIn
from bot.model.seats.motions import Motion
from bot.model.table import Table
from bot.tables.lobby.lobby import heard_from


def dealt(table: Table) -> State:
    if table.game is None:
        raise Refusal("table_over" if table.over else "not_started")
    return table.game


def running(table: Table) -> State:
    if table.over:
        raise Refusal("table_over")
    return dealt(table)


def own_seat(table: Table, user_id: int) -> int:
    seat = table.seat_of(user_id)
    if seat is None:
        raise Refusal("spectator")
    return seat


def active_seat(table: Table, user_id: int) -> int:
    """Find the seat that this person is playing in a running game."""
    running(table)
    seat = own_seat(table, user_id)
    if table.seats[seat].taken_over:
        raise Refusal("seat_is_taken_over")
    return seat


def open_prompt(table: Table, number: int) -> Prompt:
    prompt = running(table).prompt
    if prompt is None or prompt.question.number != number:
        raise Refusal("prompt_closed")
    return prompt


def intended_move(table: Table, actor: Actor, number: int, picks: tuple[Pick, ...]) -> tuple[Question, Move]:
    """Give the move that a click on prompt `number` stands for, if it is legal now."""
    seat = active_seat(table, actor.user_id)
    prompt = open_prompt(table, number)
    move = Move(seat, prompt.question.move, picks)
    check_with_reason(running(table), move)
    return prompt.question, move


def play(table: Table, move: Move, mover: Mover, entered_by: int | None = None) -> Table:
    """Make a move. An answer that only repeats the seat's last gives the very same table."""
    before = running(table)
    game, _ = apply(before, move)
    if move.kind not in TALK and before.answers.get(move.seat) == move.picks:
        return table
    if game.prompt is not before.prompt:  # suggestions, and votes to hand a seat over, were for that one
        motions = {key: ayes for key, ayes in table.motions.items() if Motion.parse(key).kind != "hand_over"}
        table = replace(table, suggestions={}, computer_due=None, motions=motions)
    if mover == "person" and move.kind not in TALK:
        acted = table.last_acted | {move.seat: before.prompts}
        # Where who is asked is a secret, a hand-over that comes later than expected would tell it.
        openly = before.prompt is not None and before.prompt.question.asked
        table = replace(table, misses=table.misses | ({move.seat: 0} if openly else {}), last_acted=acted)
    if move.kind not in TALK:
        table = _with_mover(table, move.seat, before.prompts, mover)
    moves = (*table.moves, Made(move, mover, entered_by))
    return replace(table, game=game, moves=moves, before_vote=None)


def _with_mover(table: Table, seat: int, prompt: int, mover: Mover) -> Table:
    """Note who gives the seat's answer to a prompt, in place of whoever gave its last."""
    stand_ins = tuple(old for old in table.stand_ins if (old.seat, old.prompt) != (seat, prompt))
    if mover != "person" and not table.seats[seat].knight:
        stand_ins += (StandIn(seat, prompt, mover),)
    successions = tuple(
        old._replace(answered=False) if (old.seat, old.prompt) == (seat, prompt) else old
        for old in table.successions
    )
    return replace(table, stand_ins=stand_ins, successions=successions)


def keep_open(table: Table, actor: Actor) -> Table:
    if table.over:
        raise Refusal("table_over")
    own_seat(table, actor.user_id)
    return replace(heard_from(table, actor.user_id), warned_at=None)
