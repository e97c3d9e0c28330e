"""Votes by a show of hands, which anybody at the table enters for all."""

from collections.abc import Collection

from msgspec.structs import replace

from bot.engine import Move, Refusal, State
from bot.engine.rules.proposals import VOTE
from bot.engine.state import PROPOSALS, TABLE
from bot.model.people import Actor
from bot.model.seats.holders import CORRECTION, Made
from bot.model.table import BeforeVote, Table
from bot.tables.play import playing


def at_the_vote(table: Table, prompt: int) -> State:
    """Give the game, if this prompt is an open vote by hand."""
    game, asking = playing.running(table), playing.open_prompt(table, prompt)
    if table.room == "hands" and VOTE.matches(asking.question):
        return game
    raise Refusal("prompt_closed")


def to_correct(table: Table, prompt: int) -> State:
    game, before = playing.running(table), table.before_vote
    if before is None or table.prompt != prompt or not (people := voters(table, before.state)):
        raise Refusal("too_late_to_correct")
    # The others' votes stand, also that of somebody who has left since.
    kept = {seat: picks for seat, picks in before.state.answers.items() if seat not in people}
    return replace(before.state, events=game.events[: before.events], answers=kept)


def voters(table: Table, game: State) -> list[int]:
    """Computers vote for themselves."""
    return [seat for seat in (game.prompt.legal if game.prompt else ()) if not table.seats[seat].computer]


def enter(table: Table, actor: Actor, prompt: int, rejected: Collection[int]) -> Table:
    return _voted(table, actor, at_the_vote(table, prompt), rejected)


def correct(table: Table, actor: Actor, prompt: int, rejected: Collection[int]) -> Table:
    """Go back to the vote. What follows it gets a new prompt number, so that no old control fits it."""
    game, by = to_correct(table, prompt), playing.active_seat(table, actor.user_id)
    moves = [Made(Move(by, CORRECTION), "person")]
    moves += [Made(Move(seat, VOTE.key, picks), "computer") for seat, picks in game.answers.items()]
    game = replace(game, prompts=table.prompt)
    return _voted(replace(table, game=game, moves=(*table.moves, *moves)), actor, game, rejected)


def _voted(table: Table, actor: Actor, game: State, rejected: Collection[int]) -> Table:
    by, people = playing.active_seat(table, actor.user_id), voters(table, game)
    if not set(rejected) <= set(people):
        raise Refusal("unknown_control")
    answers = dict(game.answers)
    for seat in people:
        answers[seat] = ("reject" if seat in rejected else "approve",)
        table = playing.play(table, Move(seat, VOTE.key, answers[seat]), "person", None if seat == by else by)
    after = playing.dealt(table)
    shown = any(event.audience != TABLE for event in after.events[len(game.events) :])
    if after.prompts == game.prompts or shown:
        return table
    return replace(table, before_vote=BeforeVote(replace(game, events=(), answers=answers), len(game.events)))


def may_end(after: Table, rejected: Collection[int]) -> bool:
    """Whether an entry has ended the game, or will if the computers that have yet to vote reject too."""
    game = playing.dealt(after)
    waits = game.prompt is not None and VOTE.matches(game.prompt.question) and bool(game.answers)
    return after.over or (waits and bool(rejected) and game.rejections == PROPOSALS - 1)
