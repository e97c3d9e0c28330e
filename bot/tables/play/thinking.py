"""Asking a computer what it does: from its seat's view alone, off the event loop, and safe if it fails."""

import asyncio
import secrets
from collections.abc import Callable, Sequence
from random import Random, SystemRandom
from typing import TypeVar

from bot.computer import decide, player, speech
from bot.computer.baselines import random_move
from bot.engine import Move, apply, view
from bot.engine.play import check_answer
from bot.engine.state import Pick, Question
from bot.model.table import Table
from bot.process.logs import log_failure
from bot.tables.play import playing, suggestions

Thought = TypeVar("Thought")

_SALT = secrets.token_hex()


async def choose_move(table: Table, seat: int) -> Move:
    """Choose a move that is legal even if the computer player fails."""
    game = playing.running(table)
    own, prompt = view(game, seat), playing.open_prompt(table, game.prompts)
    heard = suggestions.received(table, seat)
    by_people = [pick for by, picks in heard.items() if not table.seats[by].knight for pick in picks]

    def answer() -> Move:
        move = decide(own, _chance(table, seat, "move"), table.level, by_people)
        check_answer(prompt, move)
        return move

    return await _think(answer) or random_move(own, SystemRandom())


async def choose_suggestion(table: Table, seat: int, question: Question) -> tuple[Pick, ...]:
    own = view(playing.running(table), seat)
    picks = await _think(lambda: player.suggest(own, SystemRandom(), table.level))
    return picks or question.offered[: question.count]


async def choose_statement(table: Table, seats: Sequence[int]) -> Move | None:
    """Find one of these seats that has something to say. They take turns to be asked first."""
    game = playing.running(table)

    def speak() -> Move | None:
        for seat in sorted(seats, key=lambda seat: (seat - game.prompts) % len(table.seats)):
            if move := speech.speak(view(game, seat), _chance(table, seat, "talk"), table.level):
                apply(game, move)
                return move
        return None

    return await _think(speak)


def _chance(table: Table, seat: int, purpose: str) -> Random:
    """The same draws all through a prompt, so that a computer changes its mind only for a reason."""
    return Random(f"{_SALT} {table.id} {playing.dealt(table).prompts} {seat} {purpose}")


async def _think(think: Callable[[], Thought]) -> Thought | None:
    # Caught in the thread: a StopIteration that left it would never reach us.
    def guarded() -> Thought | None:
        try:
            return think()
        except Exception as error:
            log_failure("a computer was thinking", error)
            return None

    return await asyncio.to_thread(guarded)
