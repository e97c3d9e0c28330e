"""Agravaine and Oberon, who may betray the fourth quest."""

from dataclasses import replace

from bot.engine.clues import (
    actor_is_evil,
)
from bot.engine.game import Game
from bot.engine.kinds import Announcement, MoveKind, Secret
from bot.engine.rule import Rule
from bot.engine.rules.briefing import MERLIN_SIGHT, PLAIN_EVIL
from bot.engine.state import Token


class Oberon(Rule):
    def brief(self, game: Game, seat: int) -> None:
        if seat in game.playing("oberon"):
            dealt = [key for key, target in game.book.targets.items() if game.playing(*target.characters)]
            game.confide(seat, KNOWS_TARGETS, words=dealt)


OBERON = Oberon(
    characters=(replace(PLAIN_EVIL, key="oberon", seen_by=(MERLIN_SIGHT,), table_sizes=(7, 8, 10)),)
)
KNOWS_TARGETS = OBERON.declare(Secret("knows_targets", label="in_play"))
# Agravaine is possible wherever Oberon is, so his rule carries Betrayal for both.
AGRAVAINE = Rule(
    characters=(replace(PLAIN_EVIL, key="agravaine", only_cards=("fail",), table_sizes=(7, 8, 9, 10)),),
    terms=("betrayal",),
)
BETRAY = AGRAVAINE.declare(MoveKind("betray", optional=True, secret=True, why_not=lambda *_: "cannot_betray"))
BETRAYED = AGRAVAINE.declare(Announcement("betrayed", actor_is_evil, reveals_actor=True))


@AGRAVAINE.step("offer_betrayal")
def offer_betrayal(game: Game) -> None:
    if game.quest == 4 and game.verdict == "success":
        able = game.playing("agravaine", "oberon")
        # Every member is asked, whoever was dealt, so that the question gives nothing away.
        legal = {seat: ("play",) if seat in able else () for seat in game.team}
        game.ask_each(legal, BETRAY, ["play"], answered())


@AGRAVAINE.step("betrayal_answered")
def answered(game: Game) -> None:
    for seat in game.team:
        if game.answers[seat]:
            game.verdict = "fail"
            game.place(Token(game.deal.characters[seat], seat))
            game.announce(BETRAYED, seat, words=[game.deal.characters[seat]])
