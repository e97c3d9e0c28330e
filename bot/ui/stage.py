"""How far the present quest has got. The board and its words show only what holds at that stage."""

from enum import Enum, auto

from bot.engine.history import rounds
from bot.engine.view import View


class Stage(Enum):
    CHOOSING = auto()  # a team is still to be approved
    RIDING = auto()
    BETWEEN_QUESTS = auto()
    DECIDED = auto()  # no more quests follow


def stage_of(view: View) -> Stage:
    if view.outcome or 3 in map(view.results.count, ("success", "fail")):
        return Stage.DECIDED
    if len(view.results) == view.quest:
        return Stage.BETWEEN_QUESTS
    proposals = rounds(view.events)
    riding = proposals and proposals[-1].approved and proposals[-1].quest == view.quest
    return Stage.RIDING if riding else Stage.CHOOSING
