"""Lets the computers at each table listen, talk and take their turns."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from msgspec.structs import replace

from bot.engine import Event, Move, Refusal, talk
from bot.engine.history import since_prompt, unclaimed
from bot.engine.registry import move_of
from bot.engine.rules.proposals import PROPOSE, VOTE, VOTES
from bot.engine.view import unanswered
from bot.model.seats.holders import StandIn
from bot.model.table import Table
from bot.store import database
from bot.tables.alarms import Alarms
from bot.tables.hall import Hall
from bot.tables.play import playing, suggestions, thinking
from bot.tables.seats import clocks

_PAUSES_TO_LISTEN = 8  # for what a check showed, or for a vote by hand to be corrected
_PAUSES_TO_CONFER = 12  # time for the others to talk
_PAUSES_FOR_SUGGESTIONS = 24  # from the prompt, and again from when somebody opens the form
_MOST_WAITS = 4  # so that opening it again and again holds up no game
_MOST_PAUSES_TO_READ = 4
_ANSWER_TRIES = 3

_Job = Callable[[Table, "_Progress"], Awaitable[None]]


@dataclass
class _Progress:
    """How far the computers have got with a prompt. After a restart they only go over it once more."""

    prompt: int
    talked: int = -1  # how many of people's statements they had heard when they last did
    form_opened_at: float = 0
    due_since: float | None = None  # for a move, so that talk cannot put it off


class Computers:
    def __init__(self, hall: Hall, pause: float) -> None:
        self._hall = hall
        self._pause = pause
        self._progress: dict[int, _Progress] = {}
        self._alarms = Alarms("playing for a computer", self._work)
        hall.listeners.append(self.schedule)

    def schedule(self, table: Table) -> None:
        """Set the alarm for the computers' next job. It depends on the prompt, never on a character."""
        if due := self._next_job(table):
            job, pauses, since = due
            waited = 0 if since is None else max(0, self._hall.clock() - since)
            purpose = (self._progress[table.id].prompt, job, pauses)
            self._alarms.set(table.id, purpose, pauses * self._pause - waited)
        else:
            self._alarms.clear(table.id)

    async def answer(self, table: Table) -> Table:
        """Have open questions answered at once, so that whoever asked is shown the answers."""
        with suppress(Refusal, *database.FAILED):  # they then come with the rest of the talk, or are too late
            for _ in range(_ANSWER_TRIES):
                asked = {each.seats[0] for each in talk.waiting_questions(playing.running(table))}
                if seats := asked.intersection(_knights(table)):
                    moves = await thinking.choose_statements(table, seats, answers_only=True)
                    table = await self._hall.change(table.id, partial(_say, seen=table, moves=moves))
        return table

    def wait_for_form(self, table: Table) -> None:
        """Somebody has begun a suggestion, so a computer must not move behind their form."""
        if progress := self._progress.get(table.id):
            progress.form_opened_at = self._hall.clock()
            self.schedule(table)

    async def close(self) -> None:
        await self._alarms.close()

    def _next_job(self, table: Table) -> tuple[_Job, float, float | None] | None:
        """Give it with its wait in pauses, and when that wait began if not now."""
        game = table.game
        if table.over or not (game and game.prompt and (_knights(table) or _moves_due(table))):
            self._progress.pop(table.id, None)
            return None
        progress = self._progress.get(table.id)
        if progress is None or progress.prompt != game.prompts:
            progress = self._progress[table.id] = _Progress(game.prompts)
        progress.due_since = (progress.due_since or self._hall.clock()) if _moves_due(table) else None
        # Anything said or done would end the time in which a vote by hand can be corrected.
        if progress.talked < _heard(table) and not table.before_vote:
            # A vote that has been cast is thought over at once, before the last person's closes the prompt.
            if _votes_cast(table):
                return self._talk, 0, None
            if _knights(table):
                return self._talk, 1, None
        if progress.due_since is None:
            return None
        move = move_of(game.prompt.question)
        if move.takes_suggestions and self._pause and set(table.people) - table.suggestions.keys():
            due = self._end_of_wait(progress)
            return (
                (self._move, (due - progress.due_since) / self._pause, progress.due_since)
                if table.computer_due == due
                else (self._show_wait, 0, None)
            )
        listens = table.before_vote or (move is PROPOSE and unclaimed(game.events))
        confers = move.conferred and not move.takes_suggestions
        pauses = _PAUSES_TO_CONFER if confers else _PAUSES_TO_LISTEN if listens else 1
        # Alone, nobody else's turn leaves time to read.
        to_read = len(talk.statements(since_prompt(game.events))) - _heard(table) if table.solo else 0
        return self._move, pauses + min(to_read, _MOST_PAUSES_TO_READ), progress.due_since

    def _end_of_wait(self, progress: _Progress) -> float:
        """It waits for every person, since to wait only for an ally would show who is one."""
        wait, began = _PAUSES_FOR_SUGGESTIONS * self._pause, progress.due_since or 0
        return min(max(began, progress.form_opened_at) + wait, began + _MOST_WAITS * wait)

    async def _work(self, table_id: int) -> None:
        table = await self._hall.get(table_id)
        if due := self._next_job(table):
            with suppress(Refusal):  # the table has moved on meanwhile
                await due[0](table, self._progress[table_id])
        if latest := self._hall.get_live(table_id):
            self._alarms.clear(table_id)
            self.schedule(latest)

    async def _move(self, table: Table, progress: _Progress) -> None:
        await self._answer(table, _moves_due)

    async def _show_wait(self, table: Table, progress: _Progress) -> None:
        def show(table: Table) -> Table:
            playing.open_prompt(table, progress.prompt)
            return replace(table, computer_due=self._end_of_wait(progress))

        await self._hall.change(table.id, show)

    async def _answer(self, seen: Table, seats: Callable[[Table], list[int]]) -> None:
        def play(table: Table, move: Move) -> Table:
            playing.open_prompt(table, playing.dealt(seen).prompts)
            fresh = move.seat in seats(table) and _heard(table) == _heard(seen)  # or it is thought of anew
            return playing.play(table, move, "computer") if fresh else table

        for seat in seats(seen):
            await self._hall.change(seen.id, partial(play, move=await thinking.choose_move(seen, seat)))

    async def _talk(self, table: Table, progress: _Progress) -> None:
        heard, prompt = _heard(table), playing.open_prompt(table, progress.prompt)
        for seat in _suggestions_due(table):
            picks = await thinking.choose_suggestion(table, seat, prompt.question)
            suggest = partial(suggestions.suggest, seat=seat, number=progress.prompt, picks=picks)
            table = await self._hall.change(table.id, suggest)
        if moves := await thinking.choose_statements(table, _knights(table)):
            seen, table = table, await self._hall.change(table.id, partial(_say, seen=table, moves=moves))
            if not _is_fresh(seen, playing.dealt(table).events[: -len(moves)]):
                return  # it is thought of anew
        if heard:
            await self._answer(table, _votes_cast)
        progress.talked = heard


def _is_fresh(seen: Table, events: tuple[Event, ...]) -> bool:
    return events == playing.dealt(seen).events


def _say(table: Table, seen: Table, moves: Sequence[Move]) -> Table:
    """Statements are dropped if the game has gone on since they were thought of, or a person has the seat."""
    game, prompt = playing.dealt(table), playing.open_prompt(table, seen.prompt)
    if not (_is_fresh(seen, game.events) and {move.seat for move in moves} <= set(_knights(table))):
        return table
    for move in moves:
        table = playing.play(table, move, "computer")
        said = playing.dealt(table).events[-1]
        # A vote that has been cast changes with the word, or the last person's could come between them.
        has_voted = VOTE.matches(prompt.question) and move.seat in game.answers
        if has_voted and said.seats == game.team and said.words[0] in talk.FOR_TEAM:
            vote = VOTES[not talk.FOR_TEAM[said.words[0]]]
            table = playing.play(table, Move(move.seat, VOTE.key, (vote,)), "computer")
    return table


def _heard(table: Table) -> int:
    """Count what people have said at the open prompt."""
    said = filter(talk.is_statement, since_prompt(playing.running(table).events))
    return sum(not table.seats[event.actor or 0].knight for event in said)


def _moves_due(table: Table) -> list[int]:
    return [seat for seat in unanswered(playing.running(table)) if clocks.computer_answers(table, seat)]


def _votes_cast(table: Table) -> list[int]:
    """List the seats whose open vote is a computer's own. One that a person cast is theirs to change."""
    game = playing.running(table)
    voters = game.answers if game.prompt and VOTE.matches(game.prompt.question) else ()
    stood_in = (seat for seat in voters if StandIn(seat, game.prompts, "computer") in table.stand_ins)
    return sorted({*(s for s in stood_in if table.seats[s].computer), *set(voters) & set(_knights(table))})


def _knights(table: Table) -> list[int]:
    """List those who talk. A computer that plays for a person says nothing in their name."""
    return [number for number, seat in enumerate(table.seats) if seat.knight]


def _suggestions_due(table: Table) -> list[int]:
    game = playing.running(table)
    if not (game.prompt and move_of(game.prompt.question).takes_suggestions):
        return []
    asked = game.prompt.question.asked
    return [seat for seat in _knights(table) if seat not in asked and seat not in table.suggestions]
