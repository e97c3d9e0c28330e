"""Asking a computer what it does: from its seat's view alone, in the worker, and safe if it fails.

`computer` is imported late, so that only the worker pays NumPy's memory.
"""

import secrets
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from copy import copy
from itertools import cycle
from random import Random, SystemRandom

from msgspec.structs import replace

from bot.engine import Event, Move, View, apply, talk, view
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


async def choose_statements(
    table: Table, seats: Collection[int], *, answers_only: bool = False
) -> list[Move]:
    """Let these seats talk in turn, until none has more to say."""
    game = playing.running(table)
    turns = (seat for seat in talk.turns_to_speak(game) if seat in seats)
    speakers = [(view(game, seat), _chance(table, seat, "talk")) for seat in turns]
    with _logged():
        queue = worker.answers if answers_only else worker.thinking
        moves = await queue.run(_talk, speakers, table.level, answers_only)
        for move in moves:
            game, _ = apply(game, move)
        return moves
    return []


def _decide(own: View, chance: Random, level: Level, suggested: Sequence[Pick]) -> Move:
    from bot.computer import decide

    return decide(own, chance, level, suggested)


def _suggest(own: View, chance: Random, level: Level) -> tuple[Pick, ...]:
    from bot.computer.acting.player import suggest

    return suggest(own, chance, level)


def _talk(speakers: Sequence[tuple[View, Random]], level: Level, answers_only: bool) -> list[Move]:
    from bot.computer import speak

    moves: list[Move] = []
    said: tuple[Event, ...] = ()
    quiet = 0
    for own, chance in cycle(speakers):
        own = replace(own, events=own.events + said)
        move = speak(own, copy(chance), level)
        if move and (talk.IN_ANSWER in move.picks or not answers_only):
            moves, said, quiet = [*moves, move], (*said, talk.statement(own, move)), 0
        elif (quiet := quiet + 1) == len(speakers):
            break
    return moves


def _chance(table: Table, seat: int, purpose: str) -> Random:
    """The same draws all through a prompt, so that a computer changes its mind only for a reason."""
    return Random(f"{_SALT} {table.id} {table.prompt} {seat} {purpose}")


@contextmanager
def _logged() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        log_failure("a computer was thinking", error)
