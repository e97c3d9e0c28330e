"""The channel's story as a numbered run of posts, from the spectator's view, or in a DM from its owner's.

Post 0 is the lobby. A new post starts whenever other people must act, and the ending comes last.
Only the last post is live; the others are results, and never change again.
In person there is only post 0, which is live throughout.
"""

from msgspec.structs import replace

from bot.engine.kinds import ASKED
from bot.engine.registry import move_of
from bot.engine.rules.proposals import VOTE
from bot.engine.rules.quests import SETTLED
from bot.engine.state import TABLE
from bot.engine.talk import is_statement, standing, with_answers
from bot.engine.view import View
from bot.model.public import PublicTable
from bot.ui.catalogue import Catalogue
from bot.ui.help.controls import Help
from bot.ui.lobby.lobby import lobby, opening
from bot.ui.past.controls import Record
from bot.ui.pictures.board import board
from bot.ui.play import plain
from bot.ui.play.controls import Hands, Play, Say
from bot.ui.play.ending import ending
from bot.ui.play.narration import narrate_all
from bot.ui.play.prompts import answers_in, awaited, prompt_controls, prompt_text, whose_move
from bot.ui.play.role import is_news, role_blocks
from bot.ui.play.status import status, urgent
from bot.ui.scene import Scene
from bot.ui.screen import (
    BLUE,
    MOST_NOTIFYING_TEXT,
    RED,
    Block,
    Screen,
    latest_that_fit,
    lines,
    row,
    rows,
    screen,
)
from bot.ui.seats.controls import Seats

_MOST_STATEMENTS, _MOST_BY_PEOPLE = 4, 3
_ACCENTS = {"success": BLUE, "fail": RED}


class Story:
    def __init__(self, table: PublicTable, scene: Scene | None, say: Catalogue) -> None:
        """`scene` is None before the deal."""
        self._table, self._scene, self._say = table, scene, say
        self._spans = (
            _spans(scene.view, table.solo.first_prompt if table.solo else 0) if scene else [range(0)]
        )
        self.last = 0 if table.in_person else len(self._spans) - (not (scene and table.over))

    def live(self) -> Screen:
        if self._scene is None:
            return lobby(self._table, self._say)
        # In person no result stays above it, so it tells the last one too.
        shown = self._spans[-2:] if self._table.in_person else self._spans[-1:]
        return (
            ending(self._scene)
            if self._scene.reveal
            else _prompt_post(self._scene, range(shown[0].start, shown[-1].stop))
        )

    def plain_live(self) -> Screen:
        """Draw what goes in place of a live post that could not be drawn."""
        return plain.live(self._table, self._scene.view if self._scene else None, self._say)

    def result(self, post: int) -> Screen | None:
        """Draw what a post becomes once its prompt has closed. Gives None if nothing came of it."""
        assert self._scene
        told = _told(self._scene, self._spans[post])
        if post == 0 and self._table.solo:
            return _solo_opening(self._scene, told)
        if post == 0:
            begun = opening(self._scene)
            return screen(begun, latest_that_fit(told, begun))
        events = [self._scene.view.events[at] for at in self._spans[post]]
        accent = next((_ACCENTS[event.words[0]] for event in events if SETTLED.matches(event)), None)
        return screen(latest_that_fit(told), accent=accent) if told else None


def _solo_opening(scene: Scene, told: list[str]) -> Screen:
    assert scene.table.solo
    begun = lines(opening(scene), scene.say("solo-plays-on") if scene.table.solo.first_prompt else None)
    return screen(begun, *role_blocks(scene), None if scene.table.solo.first_prompt else lines(*told))


def _spans(view: View, first_prompt: int) -> list[range]:
    """Find where the events are of each post before the ending. Post 0 has all before the first prompt."""
    starts = [0]
    acting: tuple[int, ...] = ()
    for at, event in enumerate(view.events):
        if ASKED.matches(event) and event.prompt >= first_prompt:
            if event.seats != acting or len(acting) != 1:
                starts.append(at)
            acting = event.seats
        elif SETTLED.matches(event):
            acting = ()
    return [range(start, end) for start, end in zip(starts, [*starts[1:], len(view.events)], strict=True)]


def _told(scene: Scene, span: range) -> list[str]:
    events, shown = scene.view.events, _talk_shown(scene, span)
    places = (place for at in span for place in (shown.get(at, ()) if is_statement(events[at]) else (at,)))
    # The opening has the deal's secrets, with the role.
    places = (at for at in places if events[at].audience == TABLE or (span.start and is_news(events[at])))
    return narrate_all(events, places, scene.view.setup.players, scene.names, scene.say)


def _talk_shown(scene: Scene, span: range) -> dict[int, tuple[int, ...]]:
    """Talk is the one thing that can pile up in a post, so it has the latest, and the Record has it all.

    People's statements come first. An answer stands with its question, and the two count as one.
    """
    events = scene.view.events
    if not any(is_statement(events[at]) for at in span):
        return {}
    pairs = {
        asked: (asked, answer) for asked, answer in with_answers(events).items() if answer and answer in span
    }
    late = {answer: (asked, answer) for asked, answer in pairs.values() if asked not in span}
    answers = {answer for _, answer in pairs.values()} - late.keys()
    said = {at: (pairs | late).get(at, (at,)) for at in standing(events) if at in span and at not in answers}
    by_people = [at for at, places in said.items() if not scene.names.is_knight(events[places[0]].actor)]
    by_computers, kept = [at for at in said if at not in by_people], by_people[-_MOST_BY_PEOPLE:]
    return {at: said[at] for at in (*kept, *by_computers[len(kept) - _MOST_STATEMENTS :])}


def _prompt_post(scene: Scene, span: range) -> Screen:
    question, table = scene.view.question, scene.table
    assert question
    alert, in_words = whose_move(scene, question), status(scene)
    asking = lines(prompt_text(scene, question), answers_in(scene, question), urgent(scene))
    notifies = not (table.in_person or table.solo)
    return screen(
        latest_that_fit(_told(scene, span), alert, asking, in_words, most=MOST_NOTIFYING_TEXT),
        asking if notifies else lines(asking, _whom_to_tell(scene)),
        replace(board(scene), in_words=in_words),
        *_controls(scene),
        row(
            scene.button(Play.ROLE),
            scene.button(Record()),
            scene.button(Help()),
            scene.button(Seats.MORE, "give-up" if table.solo else ""),
        ),
        pings=scene.names.users(awaited(scene.view)) if notifies else (),
        alert=alert if notifies else "",
    )


def _whom_to_tell(scene: Scene) -> str | None:
    """Say what a ping or a DM would have."""
    table, view, say = scene.table, scene.view, scene.say
    if table.solo:
        return say("solo-your-move") if view.legal is not None and view.answer is None else None
    seats = [seat for seat in table.have_news if seat in table.people]
    everybody = len(seats) == len(table.people)
    return lines(
        say("look-everybody" if everybody else "look-some", seats=scene.names.of(seats)) if seats else None,
        say("waiting-for", seats=scene.names.of(view.waiting))
        if table.room == "ballots" and len(view.waiting) > 1
        else None,
    )


def _controls(scene: Scene) -> list[Block]:
    question, table, view = scene.view.question, scene.table, scene.view
    assert question
    beside = [scene.button(Say())] if scene.names.has_knights or not table.in_person else []
    if table.may_correct:
        beside.append(scene.button(Hands(question.number, corrects=True), "correct"))
    if table.room == "hands" and VOTE.matches(question) and set(question.asked) & set(table.people):
        return list(rows([scene.button(Hands(question.number, corrects=False), "hands", "primary"), *beside]))
    if table.solo and view.legal is not None:
        beside.append(scene.button(Play.HINT))
    elif table.solo and not move_of(question).takes_suggestions:
        return list(rows(beside))
    return prompt_controls(scene, question, *beside)
