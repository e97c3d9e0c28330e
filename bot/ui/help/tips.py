"""Help for a player at the moment that they need it: tips in their first games, and one warning."""

from msgspec.structs import replace

from bot.engine.kinds import ASKED
from bot.engine.registry import RULESETS, move_of, rulebook
from bot.engine.rules.proposals import VOTE
from bot.engine.state import PROPOSALS, Pick
from bot.engine.view import View
from bot.ui.help.explaining import amended, facts_now
from bot.ui.pictures.standing import standing
from bot.ui.scene import Scene
from bot.ui.screen import MOST_TEXT, Divider, Form, Screen, length, lines


def on_role(shown: Screen, scene: Scene, *, at_the_deal: bool) -> Screen:
    """Add a tip for this character and this moment. Only a screen that tells the role may have one."""
    view = scene.view
    if scene.table.over:
        return shown
    # With the side, so that somebody who has changed sides is not told to help the old one.
    character = f"tip-{view.side}-{view.character}"
    owners = (f"{character}-{view.setup.ruleset}", character, f"tip-{view.side}")
    question = None if at_the_deal else view.question
    involved = question and (view.legal is not None or move_of(question).takes_suggestions)
    for_now = [f"{owner}.{_moment(view)}" for owner in owners] if involved else []
    characters = (key for ruleset in RULESETS.values() for key in ruleset.characters)
    cast = {key: "yes" if view.setup.has(key) else "no" for key in characters}
    # A tip for the whole game is of no use once the quests are over.
    general = () if standing(view).stage == "decided" else owners
    keys = list(filter(scene.say.has, (*for_now, *general)))
    if not keys:
        return shown
    tip = scene.say(
        amended(keys[0], facts_now(view), scene.say),
        **cast,
        choices=len(view.legal or ()),
        **_public_values(view),
    )
    return _add(shown, scene.say("tip-on-role", tip=tip))


def on_receipt(shown: Screen, scene: Scene, earlier: View) -> Screen:
    """Add the tip for the move that was open in the `earlier` view, unless it was their last tip too."""
    if scene.table.over or earlier.answer is not None or _repeats(scene, earlier):
        return shown
    return _add(shown, scene.say("tip-on-receipt", tip=_for_anybody(scene, earlier)))


def _repeats(scene: Scene, view: View) -> bool:
    """Whether the seat's last prompt had the same tip."""
    assert view.question
    asked = (e for e in view.events if ASKED.matches(e) and e.prompt < view.question.number)
    earlier = [event for event in asked if view.seat in (event.seats or [view.seat])]
    same = [event for event in earlier if event.words == (view.question.move,)]
    if not same or _is_fifth_vote(view):
        return False
    then = replace(view, quest=same[-1].quest)
    return same[-1] is earlier[-1] and _for_anybody(scene, then) == _for_anybody(scene, view)


def on_form(form: Form, scene: Scene) -> Form:
    return replace(form, text=lines(form.text, scene.say("tip-on-form", tip=_for_anybody(scene, scene.view))))


def _for_anybody(scene: Scene, view: View) -> str:
    """Give a tip that follows from public facts alone, because a move may be made on a shared screen."""
    key = amended(f"tip-move.{_moment(view)}", facts_now(view), scene.say)
    return scene.say.first(key, "tip-move", **_public_values(view))


def _public_values(view: View) -> dict[str, object]:
    about = view.question.about if view.question else ()
    return {
        "quest": view.quest,
        "key": about[0] if about else "",
        "votes": rulebook(view.setup).voted_proposals,
    }


def _moment(view: View) -> str:
    assert view.question
    return "fifth" if _is_fifth_vote(view) else view.question.move


def _add(shown: Screen, tip: str) -> Screen:
    """Leave the tip out of a message that has no room for it."""
    texts = (block for block in shown.without_pictures().blocks if isinstance(block, str))
    if length("\n\n".join((shown.alert, tip, *texts))) > MOST_TEXT:
        return shown
    return replace(shown, blocks=(*shown.blocks, Divider(), tip))


def needs_warning(view: View, picks: tuple[Pick, ...]) -> bool:
    """Whether this rejects a fifth proposal. Asking only Good would show a side, so everybody is asked."""
    return _is_fifth_vote(view) and picks == ("reject",)


def _is_fifth_vote(view: View) -> bool:
    return VOTE.matches(view.question) and view.rejections == PROPOSALS - 1
