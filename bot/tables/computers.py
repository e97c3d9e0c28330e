"""Lets the computers at each table take their turns."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from random import Random, SystemRandom
from typing import TypeVar

from bot.computer import player
from bot.computer.baselines import random_move
from bot.engine import Move, Refusal, View, view
from bot.engine.kinds import CLAIM
from bot.engine.play import check_answer
from bot.engine.registry import move_of
from bot.engine.view import unanswered
from bot.logs import log_failure
from bot.model.makers import Mover
from bot.model.table import Table
from bot.tables import clocks, playing, suggestions
from bot.tables.alarms import Alarms
from bot.tables.hall import Hall

Thought = TypeVar("Thought")

_PAUSES_TO_CONFER = 12  # time for the others to talk, and to send their suggestions


class Computers:
    def __init__(self, hall: Hall, pause: float) -> None:
        self._hall = hall
        self._pause = pause
        self._alarms = Alarms("playing for a computer", self._take_turns)
        hall.listeners.append(self.schedule)

    def schedule(self, table: Table) -> None:
        """Set the alarm for the computers' next turn. It depends on the prompt, never on a character."""
        prompt = table.game.prompt if table.game and not table.over else None
        if prompt and (_claims_due(table) or _suggestions_due(table)):
            self._alarms.set(table.id, (prompt.question.number, "talk"), self._pause)
        elif prompt and _moves_due(table):
            pauses = _PAUSES_TO_CONFER if move_of(prompt.question).conferred else 1
            self._alarms.set(table.id, (prompt.question.number, "move"), pauses * self._pause)
        else:
            self._alarms.clear(table.id)

    async def close(self) -> None:
        await self._alarms.close()

    async def _take_turns(self, table_id: int) -> None:
        table = await self._hall.get(table_id)
        # A refusal means that the table has moved on meanwhile.
        with suppress(Refusal):
            if _claims_due(table) or _suggestions_due(table):
                await self._talk(table)
                return
            for seat in _moves_due(table):
                move = await choose_move(table, seat)
                await self._hall.change(
                    table_id, partial(_play_if_due, seen=table, move=move, mover="computer")
                )

    async def _talk(self, table: Table) -> None:
        game = playing.running(table)
        for seat, about in _claims_due(table):
            vouch = Move(seat, CLAIM, (about, "good"))
            claim = await _think(partial(_claim, about=about), view(game, seat)) or vouch
            await self._hall.change(table.id, partial(playing.play, move=claim, mover="computer"))
        for seat in _suggestions_due(table):
            question = playing.open_prompt(table, game.prompts).question
            picks = await _think(player.suggest, view(game, seat)) or question.offered[: question.count]
            await self._hall.change(
                table.id, partial(suggestions.suggest, seat=seat, number=game.prompts, picks=picks)
            )


async def choose_move(table: Table, seat: int) -> Move:
    """Choose a move from the seat's view alone. It is legal even if the computer player fails."""
    game = playing.running(table)
    own, prompt = view(game, seat), playing.open_prompt(table, game.prompts)
    heard = suggestions.received(table, seat)
    by_people = [pick for by, picks in heard.items() if not table.seats[by].knight for pick in picks]

    def decide(own: View, rng: Random) -> Move:
        move = player.decide(own, rng, by_people)
        check_answer(prompt, move)
        return move

    return await _think(decide, own) or random_move(own, SystemRandom())


async def _think(think: Callable[[View, Random], Thought], own: View) -> Thought | None:
    # Caught in the thread: a StopIteration that left it would never reach us.
    def guarded() -> Thought | None:
        try:
            return think(own, SystemRandom())
        except Exception as error:
            log_failure("a computer was thinking", error)
            return None

    return await asyncio.to_thread(guarded)


def _claim(own: View, rng: Random, about: int) -> Move:
    return player.claim(own, about, rng)


def _play_if_due(table: Table, seen: Table, move: Move, mover: Mover) -> Table:
    playing.open_prompt(table, playing.dealt(seen).prompts)
    return playing.play(table, move, mover) if move.seat in _moves_due(table) else table


def _moves_due(table: Table) -> list[int]:
    return [seat for seat in unanswered(playing.running(table)) if clocks.computer_answers(table, seat)]


def _talkers(table: Table) -> list[int]:
    """List the knights. A computer that plays for a person says nothing in their name."""
    return [number for number, seat in enumerate(table.seats) if seat.knight]


def _claims_due(table: Table) -> list[tuple[int, int]]:
    game = playing.running(table)
    return [(seat, about) for seat in _talkers(table) for about in player.unclaimed(game.events, seat)]


def _suggestions_due(table: Table) -> list[int]:
    game = playing.running(table)
    if not (game.prompt and move_of(game.prompt.question).takes_suggestions):
        return []
    asked = game.prompt.question.asked
    return [seat for seat in _talkers(table) if seat not in asked and seat not in table.suggestions]
