"""Private word to the dagger's holder."""

from msgspec.structs import replace

from bot.engine import Move, Refusal, view
from bot.engine.play import check_answer
from bot.engine.state import Pick, Prompt, Question
from bot.model.table import Table
from bot.tables.playing import open_prompt


def takes_suggestions(question: Question | None) -> bool:
    return question is not None and question.move in ("recruit", "aim", "assassinate")


def suggest(table: Table, seat: int, number: int, picks: tuple[Pick, ...]) -> Table:
    """Anybody's is stored, so that neither the answer nor its speed says whose will arrive."""
    question = open_prompt(table, number).question
    if not takes_suggestions(question):
        raise Refusal("prompt_closed")
    check_answer(Prompt(question, {seat: question.offered}), Move(seat, question.move, picks))
    return replace(table, suggestions=table.suggestions | {seat: picks})


def received(table: Table, seat: int | None) -> dict[int, tuple[Pick, ...]]:
    """Only the dagger's holder gets any, and only from Evil players whom they already know."""
    game = table.game
    if not table.suggestions or game is None or seat is None or seat != game.dagger:
        return {}
    events = view(game, seat).events
    known = {other for event in events if event.fact in ("evil", "dagger") for other in event.seats}
    known |= {event.actor for event in events if event.fact == "revealed" and event.actor is not None}
    return {
        s: picks for s, picks in sorted(table.suggestions.items()) if s in known and game.sides[s] == "evil"
    }
