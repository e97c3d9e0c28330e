"""Posts in place of those that could not be drawn. They use no name or rule's text."""

from bot.engine import view
from bot.engine.state import Question
from bot.model.table import Table
from bot.ui.catalogue import Catalogue
from bot.ui.prompts import awaited
from bot.ui.screen import Button, Screen, control, row, rows, screen


def result(say: Catalogue) -> Screen:
    return screen(say("plain-result"))


def live(table: Table, say: Catalogue) -> Screen:
    def buttons(*verbs: str) -> list[Button]:
        return [Button(say(f"button-{verb}"), control(verb, table.id)) for verb in verbs]

    if table.game is None:
        if table.over:
            return screen(say("lobby-closed"))
        return screen(say("plain-lobby"), row(*buttons("join", "leave", "start", "settings")))
    public = view(table.game)
    if table.over or public.question is None:
        outcome = f"history-{public.outcome.reason}" if public.outcome else "ending-closed"
        return screen(
            say("plain-ending"),
            say(outcome) if say.has(outcome) else None,
            row(*buttons("rematch", "debrief", "record")),
        )
    seats = [table.seats[number] for number in awaited(public)]
    users = [seat.user_id for seat in seats if seat.user_id is not None and not seat.computer]
    mentions = say.join(f"<@{user}>" for user in users)
    return screen(
        say("plain-prompt", quest=public.quest),
        *rows(_answers(table.id, public.question, say)),
        row(*buttons("role", "record", "help", "more")),
        pings=users,
        alert=say("alert-move", channel=f"<#{table.channel_id}>", seats=mentions),
    )


def _answers(table_id: int, question: Question, say: Catalogue) -> list[Button]:
    def button(label: str, *args: str) -> Button:
        return Button(label, control("act", table_id, question.number, *args), "primary")

    words = [pick for pick in question.offered if isinstance(pick, str)]
    buttons = [button(say.word(word) if say.has(f"word-{word}") else word, "say", word) for word in words]
    if len(words) < len(question.offered):
        buttons.append(button(say("pick-players", count=question.count), "open"))
    if question.optional:
        buttons.append(button(say.word("pass"), "say"))
    return buttons
