"""Private word to whoever must answer a prompt that takes suggestions, such as the dagger's holder."""

from msgspec.structs import replace

from bot.engine import Move, Refusal, view
from bot.engine.history import shown_as_evil
from bot.engine.play import check_answer
from bot.engine.registry import move_of
from bot.engine.state import Pick, Prompt
from bot.model.table import Table
from bot.tables.play.playing import open_prompt


def suggest(table: Table, seat: int, number: int, picks: tuple[Pick, ...]) -> Table:
    """Store anybody's suggestion, so that neither the answer nor its speed says whose will arrive."""
    question = open_prompt(table, number).question
    if not move_of(question).takes_suggestions:
        raise Refusal("prompt_closed")
    check_answer(Prompt(question, {seat: question.offered}), Move(seat, question.move, picks))
    return replace(table, suggestions=table.suggestions | {seat: picks})


def received(table: Table, seat: int | None) -> dict[int, tuple[Pick, ...]]:
    """Give the suggestions that reach a seat: only if it is asked, and only from Evil whom it knows."""
    game = table.game
    if not (table.suggestions and game and game.prompt and seat in game.prompt.question.asked):
        return {}
    allies = {other for other in shown_as_evil(view(game, seat)) - {seat} if game.sides[other] == "evil"}
    return {by: picks for by, picks in sorted(table.suggestions.items()) if by in allies}
