"""Asking a computer what it does: from its seat's view alone, in the worker, and safe if it fails."""

import secrets
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from random import Random, SystemRandom

from bot.computer import decide, first_statement, player
from bot.computer.baselines import random_move
from bot.engine import Move, apply, view
from bot.engine.play import check_answer
from bot.engine.state import Pick, Question
from bot.model.table import Table
from bot.process import worker
from bot.process.logs import log_failure
from bot.tables.play import playing, suggestions

_SALT = secrets.token_hex()


async def choose_move(table: Table, seat: int) -> Move:
    """Choose a move that is legal even if the computer player fails."""
    game = playing.running(table)
    own, prompt = view(game, seat), playing.open_prompt(table, game.prompts)
    heard = suggestions.received(table, seat)
    by_people = [pick for by, picks in heard.items() if not table.seats[by].knight for pick in picks]
    with _logged():
        move = await worker.run(decide, own, _chance(table, seat, "move"), table.level, by_people)
        check_answer(prompt, move)
        return move
    return random_move(own, SystemRandom())


async def choose_suggestion(table: Table, seat: int, question: Question) -> tuple[Pick, ...]:
    own = view(playing.running(table), seat)
    with _logged():
        return await worker.run(player.suggest, own, _chance(table, seat, "suggestion"), table.level)
    return question.offered[: question.count]


async def choose_statement(table: Table, seats: Sequence[int]) -> Move | None:
    """Find one of these seats that has something to say. They take turns to be asked first."""
    game = playing.running(table)
    in_turn = sorted(seats, key=lambda seat: (seat - game.prompts) % len(table.seats))
    speakers = [(view(game, seat), _chance(table, seat, "talk")) for seat in in_turn]
    with _logged():
        if move := await worker.run(first_statement, speakers, table.level):
            apply(game, move)
            return move
    return None


def _chance(table: Table, seat: int, purpose: str) -> Random:
    """The same draws all through a prompt, so that a computer changes its mind only for a reason."""
    return Random(f"{_SALT} {table.id} {table.prompt} {seat} {purpose}")


@contextmanager
def _logged() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        log_failure("a computer was thinking", error)
