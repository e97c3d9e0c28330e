"""Posts in place of those that could not be drawn. They use no name or rule's text."""

from bot.engine.state import Question
from bot.engine.view import View
from bot.model.public import PublicTable
from bot.ui.catalogue import Catalogue
from bot.ui.controls import Control, control_id
from bot.ui.help.controls import Help
from bot.ui.lobby.controls import Lobby
from bot.ui.past.controls import Debrief, Record
from bot.ui.play.controls import Answer, OpenForm, Play
from bot.ui.play.prompts import awaited
from bot.ui.screen import Button, Screen, button, row, rows, screen
from bot.ui.seats.controls import Seats


def result(say: Catalogue) -> Screen:
    return screen(say("plain-result"))


def live(table: PublicTable, public: View | None, say: Catalogue) -> Screen:
    def buttons(*controls: Control) -> list[Button]:
        return [button(say, table.id, control) for control in controls]

    if public is None:
        if table.over:
            return screen(say("lobby-closed"))
        return screen(
            say("plain-lobby"), row(*buttons(Lobby.JOIN, Lobby.LEAVE_LOBBY, Lobby.START, Lobby.SETTINGS))
        )
    if table.over or public.question is None:
        outcome = f"history-{public.outcome.reason}" if public.outcome else "ending-closed"
        return screen(
            say("plain-ending"),
            say(outcome) if say.has(outcome) else None,
            row(*buttons(Lobby.REMATCH, Debrief(), Record())),
        )
    seats = [table.seats[number] for number in awaited(public)]
    users = [seat.user_id for seat in seats if seat.user_id is not None and not seat.computer]
    mentions = say.join(f"<@{user}>" for user in users)
    return screen(
        say("plain-prompt", quest=public.quest),
        *rows(_answers(table.id, public.question, say)),
        row(*buttons(Play.ROLE, Record(), Help(), Seats.MORE)),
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
