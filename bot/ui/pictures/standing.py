"""Where a game stands, as the board shows it: only what holds now."""

from typing import Literal

from msgspec import Struct

from bot.engine.history import Round, rounds
from bot.engine.registry import move_of, rulebook
from bot.engine.state import PROPOSALS, Token
from bot.engine.view import View

DAGGER = "dagger"  # shown as a token once its holder is asked in the open
Stage = Literal["proposing", "riding", "between", "decided"]


class Standing(Struct, frozen=True):
    """It does not change while the answers to a prompt come in."""

    stage: Stage
    quest: int | None  # the one under way, or the next; None once they are decided
    team_sizes: tuple[int, ...]
    fails_needed: tuple[int, ...]
    ridden: tuple[Round, ...]  # each past quest
    proposals: tuple[Round, ...]  # on this quest. The last has no team while its Leader is choosing.
    to_lead: tuple[int, ...]  # who would make each of the proposals that are left
    rejections: int
    votes: int  # how many of a quest's proposals can be put to a vote
    tokens: tuple[Token, ...]

    @property
    def leader(self) -> int | None:
        return self.proposals[-1].leader if self.proposals else None

    @property
    def team(self) -> tuple[int, ...]:
        return self.proposals[-1].team if self.proposals else ()

    @property
    def fifth(self) -> int | None:
        """Who would make the fifth proposal, or is making it."""
        if self.to_lead:
            return self.to_lead[-1]
        return self.leader if self.stage == "proposing" else None


def standing(view: View) -> Standing:
    played, question = rounds(view.events), view.question
    proposals = tuple(each for each in played if each.quest == view.quest)
    quest: int | None = view.quest
    stage: Stage
    if view.outcome or 3 in map(view.results.count, view.results):
        stage, quest, proposals = "decided", None, ()
    elif len(view.results) == view.quest:
        stage, quest, proposals = "between", view.quest + 1, ()
    elif proposals and proposals[-1].approved:
        stage = "riding"
    else:
        stage = "proposing"
        if not view.team:
            proposals += (Round(view.quest, len(proposals) + 1, view.leader, ()),)
    left = PROPOSALS - len(proposals) if stage in ("proposing", "between") else 0
    tokens = view.tokens
    if stage == "decided" and question and move_of(question).by_dagger:
        tokens = (*(Token(DAGGER, seat) for seat in question.asked), *tokens)
    return Standing(
        stage=stage,
        quest=quest,
        team_sizes=view.team_sizes,
        fails_needed=view.fails_needed,
        ridden=tuple(each for each in played if each.result),
        proposals=proposals,
        to_lead=tuple((view.leader + 1 + step) % view.setup.players for step in range(left)),
        rejections=view.rejections if stage == "proposing" else 0,
        votes=rulebook(view.setup).voted_proposals,
        tokens=tokens,
    )
