"""The Debrief's review: what most changed who looked Evil, and who looked like the dagger's target."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from bot.engine import talk
from bot.engine.history import rounds
from bot.engine.rules.proposals import PROPOSED, VOTED
from bot.engine.rules.quests import SETTLED
from bot.engine.view import Reveal
from bot.ui.pages import Entry
from bot.ui.pictures.chart import Moment
from bot.ui.play.narration import narrate
from bot.ui.scene import Scene
from bot.ui.seats.holders import Holders

_TURNS = 3
_WORTH_TELLING = 0.05


def review(scene: Scene, reveal: Reveal, moments: Sequence[Moment]) -> Iterator[Entry]:
    if len(moments) > 1:
        yield from _turns(scene, moments)
        if (target := moments[-1].target) is not None:
            yield from _targets(scene, reveal, moments, target)


def _turns(scene: Scene, moments: Sequence[Moment]) -> Iterator[Entry]:
    def changes(step: tuple[Moment, Moment]) -> list[float]:
        return [abs(after - before) for before, after in zip(*(m.suspicion for m in step), strict=True)]

    greatest = sorted(pairwise(moments), key=lambda step: sum(changes(step)))[-_TURNS:]
    for before, after in sorted(greatest, key=lambda step: step[0].events):
        played, changed = rounds(scene.view.events[: after.events])[-1], changes((before, after))
        seat, then = changed.index(max(changed)), _at_the_end_of(scene, after)
        told = scene.say(
            "review-turn",
            quest=played.quest,
            proposal=played.number,
            result=played.result or "rejected",
            team=scene.say.join(then.seats(played.team)),
            name=then.seats([seat])[0],
            before=f"{before.suspicion[seat]:.0%}",
            after=f"{after.suspicion[seat]:.0%}",
        )
        yield Entry(scene.say("review-turns"), told)


def _at_the_end_of(scene: Scene, moment: Moment) -> Holders:
    """Name those who had the seats at the last proposal's vote, or at its quest."""
    events = scene.view.events[: moment.events]
    last = max(
        at for at, e in enumerate(events) if any(kind.matches(e) for kind in (PROPOSED, VOTED, SETTLED))
    )
    return Holders(events, last, scene.names)


def _targets(scene: Scene, reveal: Reveal, moments: Sequence[Moment], target: int) -> Iterator[Entry]:
    say, odds = scene.say, moments[-1].like_target
    heading = say("review-targets")
    good = (seat for seat, chance in enumerate(odds) if chance > 1e-9)
    for seat in sorted(good, key=lambda seat: -odds[seat]):
        name, character = scene.names.in_turn(seat), say.word(reveal.characters[seat])
        yield Entry(heading, say("review-target", share=f"{odds[seat]:.0%}", name=name, character=character))
    before, after = max(
        pairwise(moments), key=lambda step: step[1].like_target[target] - step[0].like_target[target]
    )
    shares = {"before": f"{before.like_target[target]:.0%}", "after": f"{after.like_target[target]:.0%}"}
    if after.like_target[target] - before.like_target[target] < _WORTH_TELLING:
        yield Entry(heading, say("review-hidden"))
    else:
        yield Entry(heading, say("review-tell", move=_move(scene, target, before, after), **shares))


def _move(scene: Scene, seat: int, before: Moment, after: Moment) -> str:
    """Tell what a seat did between two moments: its proposal or its vote, and its last statement."""
    events, names = scene.view.events[: after.events], scene.names
    played = rounds(events)[-1]
    vote = "unvoted" if played.ayes is None else "approved" if seat in played.ayes else "rejected"
    act = "led" if played.leader == seat else vote
    team = scene.say.join(_at_the_end_of(scene, after).seats(played.team))
    told = scene.say("review-move", act=act, team=team, quest=played.quest)
    own = [at for at in talk.standing(events) if at >= before.events and events[at].actor == seat]
    spoken = [at for at in own if events[at].words[0] in (*talk.SIDE_MEANT, *talk.FOR_TEAM, talk.CHARACTER)][
        -1:
    ]
    return "\n> ".join(
        [told, *(narrate(events, at, len(after.like_target), names, scene.say) for at in spoken)]
    )
