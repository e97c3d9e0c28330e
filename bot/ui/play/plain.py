"""Posts in place of those that could not be drawn. They use no name or rule's text."""

from bot.engine.state import Question
from bot.engine.view import View
from bot.model.public import PublicTable
from bot.ui.catalogue import Catalogue
from bot.ui.controls import (
    Answer,
    Control,
    Debrief,
    Help,
    OpenForm,
    Record,
    Verb,
    control_id,
)
from bot.ui.play.prompts import awaited
from bot.ui.screen import Button, Screen, button, row, rows, screen


def result(say: Catalogue) -> Screen:
    return screen(say("plain-result"))


def live(table: PublicTable, public: View | None, say: Catalogue) -> Screen:
    def buttons(*controls: Control) -> list[Button]:
        return [button(say, table.id, control) for control in controls]

    if public is None:
        if table.over:
            return screen(say("lobby-closed"))
        return screen(
            say("plain-lobby"), row(*buttons(Verb.JOIN, Verb.LEAVE_LOBBY, Verb.START, Verb.SETTINGS))
        )
    if table.over or public.question is None:
        outcome = f"history-{public.outcome.reason}" if public.outcome else "ending-closed"
        return screen(
            say("plain-ending"),
            say(outcome) if say.has(outcome) else None,
            row(*buttons(Verb.REMATCH, Debrief(), Record())),
        )
    seats = [table.seats[number] for number in awaited(public)]
    users = [seat.user_id for seat in seats if seat.user_id is not None and not seat.computer]
    mentions = say.join(f"<@{user}>" for user in users)
    return screen(
        say("plain-prompt", quest=public.quest),
        *rows(_answers(table.id, public.question, say)),
        row(*buttons(Verb.ROLE, Record(), Help(), Verb.MORE)),
        pings=users,
        alert=say("alert-move", channel=f"<#{table.channel_id}>", seats=mentions),
    )


def _answers(table_id: int, question: Question, say: Catalogue) -> list[Button]:
    def offer(label: str, control: Control) -> Button:
        return Button(label, control_id(table_id, control), "primary")

    words = [pick for pick in question.offered if isinstance(pick, str)]
    buttons = [
        offer(say.word(word) if say.has(f"word-{word}") else word, Answer(question.number, "say", (word,)))
        for word in words
    ]
    if len(words) < len(question.offered):
        buttons.append(offer(say("pick-players", count=question.count), OpenForm(question.number)))
    if question.optional:
        buttons.append(offer(say.word("pass"), Answer(question.number, "say")))
    return buttons
