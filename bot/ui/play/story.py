"""The channel's story as a numbered run of posts, all from the spectator's view.

Post 0 is the lobby. A new post starts whenever other people must act, and the ending comes last.
Only the last post is live; the others are results, and never change again.
"""

from msgspec.structs import replace

from bot.engine.kinds import ASKED
from bot.engine.rules.quests import SETTLED
from bot.engine.talk import is_statement, standing, with_answers
from bot.engine.view import View
from bot.model.public import PublicTable
from bot.ui.catalogue import Catalogue
from bot.ui.help.controls import Help
from bot.ui.lobby.lobby import lobby, opening
from bot.ui.past.controls import Record
from bot.ui.pictures.board import board
from bot.ui.play import plain
from bot.ui.play.controls import Play, Say
from bot.ui.play.ending import ending
from bot.ui.play.narration import narrate_all
from bot.ui.play.prompts import answers_in, awaited, prompt_controls, prompt_text, whose_move
from bot.ui.play.status import status, urgent
from bot.ui.scene import Scene
from bot.ui.screen import BLUE, MOST_NOTIFYING_TEXT, RED, Screen, latest_that_fit, lines, row, screen
from bot.ui.seats.controls import Seats

_MOST_STATEMENTS, _MOST_BY_PEOPLE = 4, 3
_ACCENTS = {"success": BLUE, "fail": RED}


class Story:
    def __init__(self, table: PublicTable, scene: Scene | None, say: Catalogue) -> None:
        """`scene` is a spectator's, or None before the deal."""
        self._table, self._scene, self._say = table, scene, say
        self._spans = _spans(self._scene.view) if self._scene else [range(0)]
        self.last = len(self._spans) if self._scene and table.over else len(self._spans) - 1

    def live(self) -> Screen:
        if self._scene is None:
            return lobby(self._table, self._say)
        return ending(self._scene) if self._scene.reveal else _prompt_post(self._scene, self._spans[-1])

    def plain_live(self) -> Screen:
        """Draw what goes in place of a live post that could not be drawn."""
        return plain.live(self._table, self._scene.view if self._scene else None, self._say)

    def result(self, post: int) -> Screen | None:
        """Draw what a post becomes once its prompt has closed. Gives None if nothing came of it."""
        assert self._scene
        told = _told(self._scene, self._spans[post])
        if post == 0:
            begun = opening(self._scene)
            return screen(begun, latest_that_fit(told, begun))
        events = [self._scene.view.events[at] for at in self._spans[post]]
        accent = next((_ACCENTS[event.words[0]] for event in events if SETTLED.matches(event)), None)
        return screen(latest_that_fit(told), accent=accent) if told else None


def _spans(view: View) -> list[range]:
    """Find where the events are of each post before the ending."""
    starts = [0]
    acting: tuple[int, ...] = ()
    for at, event in enumerate(view.events):
        if ASKED.matches(event):
            if event.seats != acting or len(acting) != 1:
                starts.append(at)
            acting = event.seats
        elif SETTLED.matches(event):
            acting = ()
    return [range(start, end) for start, end in zip(starts, [*starts[1:], len(view.events)], strict=True)]


def _told(scene: Scene, span: range) -> list[str]:
    events, shown = scene.view.events, _talk_shown(scene, span)
    places = (place for at in span for place in (shown.get(at, ()) if is_statement(events[at]) else (at,)))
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
    question = scene.view.question
    assert question
    alert, in_words = whose_move(scene, question), status(scene)
    asking = lines(prompt_text(scene, question), answers_in(scene, question), urgent(scene))
    return screen(
        latest_that_fit(_told(scene, span), alert, asking, in_words, most=MOST_NOTIFYING_TEXT),
        asking,
        replace(board(scene), in_words=in_words),
        *prompt_controls(scene, question, scene.button(Say())),
        row(scene.button(Play.ROLE), scene.button(Record()), scene.button(Help()), scene.button(Seats.MORE)),
        pings=scene.names.users(awaited(scene.view)),
        alert=alert,
    )
