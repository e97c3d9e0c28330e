"""The Debrief's review: what most changed who looked Evil, and who looked like Merlin."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from bot.engine import talk
from bot.engine.history import rounds
from bot.engine.view import Reveal
from bot.ui.narration import narrate
from bot.ui.pages import Entry
from bot.ui.pictures.chart import Moment
from bot.ui.scene import Scene

_TURNS = 3
_WORTH_TELLING = 0.05


def review(scene: Scene, reveal: Reveal, moments: Sequence[Moment]) -> Iterator[Entry]:
    if len(moments) > 1:
        yield from _turns(scene, moments)
        if "merlin" in reveal.characters:
            yield from _merlins(scene, reveal, moments)


def _turns(scene: Scene, moments: Sequence[Moment]) -> Iterator[Entry]:
    def changes(step: tuple[Moment, Moment]) -> list[float]:
        return [abs(after - before) for before, after in zip(*(m.suspicion for m in step), strict=True)]

    greatest = sorted(pairwise(moments), key=lambda step: sum(changes(step)))[-_TURNS:]
    for before, after in sorted(greatest, key=lambda step: step[0].events):
        played, changed = rounds(scene.view.events[: after.events])[-1], changes((before, after))
        seat = changed.index(max(changed))
        told = scene.say(
            "review-turn",
            quest=played.quest,
            proposal=played.number,
            result=played.result or "rejected",
            team=scene.names.of(played.team),
            name=scene.names[seat],
            before=f"{before.suspicion[seat]:.0%}",
            after=f"{after.suspicion[seat]:.0%}",
        )
        yield Entry(scene.say("review-turns"), told)


def _merlins(scene: Scene, reveal: Reveal, moments: Sequence[Moment]) -> Iterator[Entry]:
    say, odds, merlin = scene.say, moments[-1].merlin, reveal.characters.index("merlin")
    heading = say("review-merlins")
    good = (seat for seat, chance in enumerate(odds) if chance > 1e-9)
    for seat in sorted(good, key=lambda seat: -odds[seat]):
        name, character = scene.names.in_turn(seat), say.word(reveal.characters[seat])
        yield Entry(heading, say("review-merlin", share=f"{odds[seat]:.0%}", name=name, character=character))
    before, after = max(pairwise(moments), key=lambda step: step[1].merlin[merlin] - step[0].merlin[merlin])
    shares = {"before": f"{before.merlin[merlin]:.0%}", "after": f"{after.merlin[merlin]:.0%}"}
    if after.merlin[merlin] - before.merlin[merlin] < _WORTH_TELLING:
        yield Entry(heading, say("review-hidden"))
    else:
        yield Entry(heading, say("review-tell", move=_move(scene, merlin, before, after), **shares))


def _move(scene: Scene, seat: int, before: Moment, after: Moment) -> str:
    """Tell what a seat did between two moments: its proposal or its vote, and its last statement."""
    events, names = scene.view.events[: after.events], scene.names
    played = rounds(events)[-1]
    act = "proposed" if played.leader == seat else "approved" if seat in (played.ayes or ()) else "rejected"
    told = scene.say("review-move", act=act, team=names.of(played.team), quest=played.quest)
    own = [
        at for at, e in enumerate(events) if at >= before.events and talk.is_statement(e) and e.actor == seat
    ]
    spoken = [at for at in own if events[at].words[0] not in talk.OPINIONS][-1:]
    return "\n> ".join([told, *(narrate(events, at, len(after.merlin), names, scene.say) for at in spoken)])
