"""Asking a computer what it does: from its seat's view alone, in the worker, and safe if it fails.

`computer` is imported late, so that only the worker pays NumPy's memory.
"""

import secrets
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from random import Random, SystemRandom

from bot.engine import Move, View, apply, view
from bot.engine.levels import Level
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
        move = await worker.thinking.run(_decide, own, _chance(table, seat, "move"), table.level, by_people)
        check_answer(prompt, move)
        return move
    from bot.computer.baselines import random_move

    return random_move(own, SystemRandom())


async def choose_suggestion(table: Table, seat: int, question: Question) -> tuple[Pick, ...]:
    own = view(playing.running(table), seat)
    with _logged():
        return await worker.thinking.run(_suggest, own, _chance(table, seat, "suggestion"), table.level)
    return question.offered[: question.count]


async def choose_statement(table: Table, seats: Sequence[int]) -> Move | None:
    """Find one of these seats that has something to say. They take turns to be asked first."""
    game = playing.running(table)
    in_turn = sorted(seats, key=lambda seat: (seat - game.prompts) % len(table.seats))
    speakers = [(view(game, seat), _chance(table, seat, "talk")) for seat in in_turn]
    with _logged():
        if move := await worker.thinking.run(_first_statement, speakers, table.level):
            apply(game, move)
            return move
    return None


def _decide(own: View, chance: Random, level: Level, suggested: Sequence[Pick]) -> Move:
    from bot.computer import decide

    return decide(own, chance, level, suggested)


def _suggest(own: View, chance: Random, level: Level) -> tuple[Pick, ...]:
    from bot.computer.player import suggest

    return suggest(own, chance, level)


def _first_statement(speakers: Sequence[tuple[View, Random]], level: Level) -> Move | None:
    from bot.computer import speak

    return next(filter(None, (speak(own, chance, level) for own, chance in speakers)), None)


def _chance(table: Table, seat: int, purpose: str) -> Random:
    """The same draws all through a prompt, so that a computer changes its mind only for a reason."""
    return Random(f"{_SALT} {table.id} {table.prompt} {seat} {purpose}")


@contextmanager
def _logged() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        log_failure("a computer was thinking", error)
