"""Agravaine and Oberon, who may betray the fourth quest."""

from dataclasses import replace

from bot.engine.game import Game
from bot.engine.rule import Rule
from bot.engine.rules.briefing import MERLIN_SIGHT, PLAIN_EVIL
from bot.engine.state import Token


class Oberon(Rule):
    def brief(self, game: Game, seat: int) -> None:
        if seat in game.playing("oberon"):
            dealt = [key for key, target in game.book.targets.items() if game.playing(*target.characters)]
            game.confide(seat, "knows_targets", words=dealt, fact="in_play")


OBERON = Oberon(
    characters=(replace(PLAIN_EVIL, key="oberon", seen_by=(MERLIN_SIGHT,), table_sizes=(7, 8, 10)),)
)
# Agravaine is possible wherever Oberon is, so his rule carries Betrayal for both.
AGRAVAINE = Rule(
    characters=(replace(PLAIN_EVIL, key="agravaine", only_cards=("fail",), table_sizes=(7, 8, 9, 10)),),
    terms=("betrayal",),
)


@AGRAVAINE.step("offer_betrayal")
def offer_betrayal(game: Game) -> None:
    if game.quest == 4 and game.verdict == "success":
        able = game.playing("agravaine", "oberon")
        # Every member is asked, whoever was dealt, so that the question gives nothing away.
        legal = {seat: ("play",) if seat in able else () for seat in game.team}
        game.ask_each(legal, "betray", ["play"], answered(), optional=True, secret=True)


@AGRAVAINE.step("betrayal_answered")
def answered(game: Game) -> None:
    for seat in game.team:
        if game.answers[seat]:
            game.verdict = "fail"
            game.place(Token(game.deal.characters[seat], seat))
            game.announce("betrayed", seat, words=[game.deal.characters[seat]], fact="revealed")
