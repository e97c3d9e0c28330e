"""What the coach tells a player: after a game, or as a hint before a move."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from bot.engine import talk
from bot.engine.judgement import Judgement
from bot.engine.state import Pick
from bot.ui.past.controls import PlayOn
from bot.ui.play import cited_facts, statements
from bot.ui.scene import Scene
from bot.ui.screen import Block, Divider, Screen, lines, row, screen
from bot.ui.seats.holders import Holders


def review(scene: Scene, judged: Mapping[int, Judgement]) -> Screen:
    """`scene` is a spectator's, and the judgements are by their prompts."""
    say, mistakes = scene.say, sum(each.is_mistake for each in judged.values())
    verdict = say("coach-mistakes", count=mistakes) if judged else say("coach-nothing")
    blocks = (block for prompt, each in judged.items() for block in _moment(scene, prompt, each))
    return screen(lines(say("coach-title"), verdict), *blocks, say("coach-scope"))


def _moment(scene: Scene, prompt: int, judged: Judgement) -> Iterator[Block | None]:
    say, kind = scene.say, "mistake" if judged.is_mistake else "good"
    assert judged.made is not None
    now, scene = scene, replace(scene, names=scene.names.at(prompt))
    yield Divider()
    yield lines(
        say(f"coach-{kind}", quest=judged.quest, proposal=judged.proposal, points=round(100 * judged.loss)),
        _knew(scene, judged),
        say("coach-did", move=_move(scene, judged, judged.made)),
        say("coach-expert", move=_move(scene, judged, judged.best)) if judged.is_mistake else None,
        _why(scene, judged, fact(now, judged.event, judged.seats)),
    )
    yield row(scene.button(PlayOn(prompt)))


def hint(scene: Scene, judged: Judgement) -> Screen:
    say = scene.say
    advice = say("coach-hint", move=_move(scene, judged, judged.best))
    chance = say("coach-chance", share=f"{judged.chance:.0%}")
    return screen(
        lines(
            advice, _why(scene, judged, fact(scene, judged.event, judged.seats)), _knew(scene, judged), chance
        )
    )


def _knew(scene: Scene, judged: Judgement) -> str:
    suspects = ", ".join(f"{scene.names[seat]}\u00a0{share:.0%}" for seat, share in judged.suspects)
    return scene.say("coach-knew", suspects=suspects) if suspects else scene.say("coach-knew-nothing")


def _move(scene: Scene, judged: Judgement, picks: Sequence[Pick]) -> str:
    say, names = scene.say, scene.names
    seats, words = [p for p in picks if isinstance(p, int)], [p for p in picks if isinstance(p, str)]
    picked = (
        names.of(seats)
        if seats
        else say.first(f"prompt-{judged.move}.{[*words, 'pass'][0]}", f"word-{[*words, 'pass'][0]}")
    )
    return say.first(f"coach-move.{judged.move}", "coach-move", picks=picked, team=names.of(judged.team))


def _why(scene: Scene, judged: Judgement, cited: str | None) -> str:
    why = scene.say(
        f"coach-why.{judged.why}", seats=scene.names.of(judged.seats), share=f"{judged.share:.0%}"
    )
    return "> " + " ".join(filter(None, (why, cited)))


def fact(scene: Scene, event: int | None, seats: Sequence[int]) -> str | None:
    """Tell one of the table's events, as it bears on some seats. The Record has it too."""
    if event is None:
        return None
    events, names, say = scene.view.events, scene.names, scene.say
    at = talk.public_places(events)[event]
    if cited := cited_facts.in_round(events, at, seats, speaker=-1):
        about, team = (say.join(Holders(events, at, names).seats(some)) for some in (cited.seats, cited.team))
        return say(f"fact-{cited.key}.a", quest=cited.quest, seats=about, team=team)
    return statements.reported(events, at, names, say) if talk.is_statement(events[at]) else None
