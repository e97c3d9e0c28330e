"""A computer player: a view in, a move out."""

from collections.abc import Callable, Sequence
from random import Random

from msgspec.structs import replace

from bot.computer.acting import cards, dagger, powers, teams
from bot.computer.acting.mind import Mind, Picks
from bot.engine import Move, View
from bot.engine.kinds import MoveKind
from bot.engine.levels import DEFAULT_LEVEL, Level
from bot.engine.registry import move_of
from bot.engine.rules import (
    assassination,
    excalibur,
    loyalty,
    proposals,
    quests,
    rogues,
    trapper,
    untrustworthy,
)
from bot.engine.rules.extended import arthur
from bot.engine.rules.plots import handout, held, instant
from bot.engine.state import Pick

_TACTICS: dict[MoveKind, Callable[[Mind], Picks]] = {
    proposals.PROPOSE: teams.propose,
    proposals.VOTE: teams.vote,
    quests.CARD: cards.card,
    loyalty.SHOW: powers.show_loyalty,
    excalibur.GIVE: powers.entrust,
    handout.GIVE_PLOT: powers.give_plot,
    handout.NEXT_PLOT: powers.best_plot,
    instant.RESTORE_CARD: powers.best_plot,
    instant.RESTORE_FROM: powers.suspect,
    rogues.WATCH: powers.suspect,
    trapper.TRAP: powers.suspect,
    held.AMBUSH: powers.expose,
    held.WE_FOUND_YOU: powers.expose,
    excalibur.USE: powers.use_excalibur,
    held.LEAD_TO_VICTORY: powers.lead_to_victory,
    held.KING_RETURNS: powers.king_returns,
    arthur.REDEEM: powers.redeem,
}
_WITH_THE_DAGGER = {
    assassination.AIM: dagger.aim,
    assassination.ASSASSINATE: dagger.strike,
    untrustworthy.RECRUIT: dagger.strike,
}


def move(mind: Mind, suggested: Sequence[Pick] = ()) -> Move:
    assert mind.view.question
    kind = move_of(mind.view.question)
    return Move(mind.seat, kind.key, pick(mind, kind, suggested))


def pick(mind: Mind, move: MoveKind, suggested: Sequence[Pick] = ()) -> Picks:
    if move in _WITH_THE_DAGGER:
        return _WITH_THE_DAGGER[move](mind, suggested)
    return _TACTICS.get(move, powers.entrust if move.shows_side else powers.by_shape)(mind)


def suggest(view: View, rng: Random, level: Level = DEFAULT_LEVEL) -> Picks:
    """What this seat would pick if it were asked."""
    assert view.question
    return pick(Mind(replace(view, legal=view.question.offered), rng, level), move_of(view.question))
