"""The state of play in words: the quest track, the rejections and who leads next."""

from bot.engine import View
from bot.engine.rules.proposals import PROPOSALS
from bot.ui.scene import Scene
from bot.ui.screen import lines

_MARKS = {"success": "🏆", "fail": "💀"}


def quest_track(scene: Scene) -> str:
    view = scene.view
    two_fails = scene.say("two-fails")
    return "  ".join(
        f"{_mark(view, quest)} {size}" + (f" {two_fails}" if needed > 1 else "")
        for quest, (size, needed) in enumerate(zip(view.team_sizes, view.fails_needed, strict=True), 1)
    )


def status(scene: Scene) -> str:
    view, names, say = scene.view, scene.names, scene.say
    left = PROPOSALS - 1 - view.rejections
    following = [names[(view.leader + 1 + step) % view.setup.players] for step in range(max(left, 1))]
    # Once a team has ridden, no more proposals follow on this quest.
    voting = len(view.results) < view.quest and not (view.question and view.question.move == "card")
    return lines(
        quest_track(scene),
        say("status-rejections", count=view.rejections),
        say(
            "status-leaders" if left and voting else "status-next-leader",
            leader=names[view.leader],
            next=following[0],
            following=", ".join(following),
        ),
        say("status-fifth") if not left and voting else None,
    )


def _mark(view: View, quest: int) -> str:
    if quest <= len(view.results):
        return _MARKS[view.results[quest - 1]]
    return "⏳" if quest == view.quest and not view.outcome else "⚪"
