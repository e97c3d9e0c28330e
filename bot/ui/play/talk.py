"""Say…, a private panel of what a player can tell the table; and what they are shown once they have."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from bot.engine import talk
from bot.engine.rules.proposals import VOTE
from bot.engine.state import Move, Pick
from bot.ui.controls import Control, control_id
from bot.ui.play.controls import Ask, Say, Tell, Unsay
from bot.ui.play.narration import narrate
from bot.ui.scene import Scene
from bot.ui.screen import Block, Menu, Option, Screen, lines, row, screen

_LEANINGS = {"good": talk.TRUST, "evil": talk.SUSPECT}


def _value(*picks: Pick) -> str:
    return ":".join(map(str, picks))


def _menu(
    scene: Scene, control: Control, placeholder: str, options: list[Option], most: int = 1
) -> Menu | None:
    return (
        Menu(control_id(scene.table.id, control), placeholder, tuple(options), 1, most) if options else None
    )


def panel(scene: Scene) -> Screen:
    """It offers the same to every character. A pick replaces it, so no menu keeps a selection."""
    view, names, say = scene.view, scene.names, scene.say
    assert view.seat is not None
    speaker, everybody = view.seat, range(view.setup.players)
    others = [seat for seat in everybody if seat != speaker]
    quest = max(talk.quests_ridden(view.events, speaker), default=0)

    def menu(topic: str, options: list[Option], most: int = 1) -> Menu | None:
        control = Say(topic, quest if topic == talk.CARD else None)
        placeholder = say(f"say-{topic}", count=most, quest=quest)
        return (
            _menu(scene, control, placeholder, options, most)
            if talk.is_timely(topic, view, speaker)
            else None
        )

    def players(seats: Iterable[int]) -> list[Option]:
        return [Option(names.label(seat), str(seat)) for seat in seats]

    def sides(side: str) -> list[Option]:
        leaning = _LEANINGS[side]
        return [
            *(Option(say(f"say-option.{leaning}", name=names.label(s)), _value(leaning, s)) for s in others),
            *(Option(say(f"say-option.{side}", name=names.label(s)), str(s)) for s in others),
            Option(say(f"say-option.own-{side}"), str(speaker)),
        ]

    def words(topic: str) -> list[Option]:
        return [Option(say.word(word), word) for word in talk.words_for(topic, view)]

    voting = view.question is not None and VOTE.matches(view.question)
    stands = (
        scene.button(Tell(scene.table.prompt, (t, *view.team)), f"say-{t}") for t in (talk.TEAM, talk.AGAINST)
    )
    return screen(
        say("say-title"),
        row(*stands) if voting else None,
        *(menu(side, sides(side)) for side in talk.SIDES),
        *(menu(topic, words(topic)) for topic in (talk.CHARACTER, talk.CARD)),
        menu(talk.TEAM, players(everybody), talk.team_size(view)),
        _menu(scene, Ask(), say("say-ask"), players(filter(names.is_knight, everybody))),
    )


def questions(scene: Scene, asked: int) -> Screen:
    view, names, say = scene.view, scene.names, scene.say
    plain = (t for t in talk.QUESTIONS if t != talk.ASK_ABOUT and talk.is_timely(t, view, asked))
    options = [Option(say(f"say-option.{topic}"), _value(topic, asked)) for topic in plain]
    for seat in (seat for seat in range(view.setup.players) if seat != asked):
        label = say(f"say-option.{talk.ASK_ABOUT}", name=names.label(seat))
        options.append(Option(label, _value(talk.ASK_ABOUT, asked, talk.numbered(talk.SEAT, seat))))
    return screen(
        say("say-ask-title", name=names[asked]), _menu(scene, Ask(asked), say("say-ask-pick"), options)
    )


def _with_answers(scene: Scene, said: range) -> str:
    """`scene` is a spectator's, and `said` are places among its events."""
    events = scene.view.events
    answers = talk.with_answers(events)
    places = (place for at in said for place in (at, answers.get(at)) if place is not None)
    return lines(*(narrate(events, at, scene.view.setup.players, scene.names, scene.say) for at in places))


def receipt(scene: Scene, said: range) -> Screen:
    """It outlasts its prompt by one, so that an answer can be read."""
    shown = screen(scene.say("say-done", statement=_with_answers(scene, said)))
    return replace(shown, until_prompt_closes=scene.table.prompt + 1)


def heard(scene: Scene, said: range, refused: str | None) -> Screen:
    """Show the channel what was made of a typed message."""
    undo = scene.button(Unsay(said.start, len(said)))
    return screen(lines(_with_answers(scene, said), refused and f"-# {refused}"), row(undo))


def to_confirm(scene: Scene, moves: Sequence[Move]) -> Screen:
    """Ask before telling a channel what was typed in a DM, whose writer may have taken it for private."""
    view = scene.view
    blocks: list[Block | None] = [scene.say("typed-confirm", channel=f"<#{scene.table.channel_id}>")]
    for move in moves:
        events = (*view.events, talk.statement(view, move))
        told = narrate(events, len(view.events), view.setup.players, scene.names, scene.say)
        blocks += [told, row(scene.button(Tell(scene.table.prompt, move.picks), style="primary"))]
    return screen(*blocks)
