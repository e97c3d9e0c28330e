"""The Rogues play for a victory of their own, and the Watch token stands in their way."""

from msgspec.structs import replace

from bot.engine.game import Card, Game
from bot.engine.kinds import Announcement, MoveKind
from bot.engine.rule import Character, Rule
from bot.engine.rules.fitting import best_without_merlin
from bot.engine.state import Outcome, Setup, Token


class Rogue(Rule):
    advice = best_without_merlin

    def hand(self, game: Game, seat: int, cards: tuple[str, ...]) -> tuple[str, ...]:
        watched = seat in game.holders("watch")
        return tuple(card for card in cards if card != self.cards[0].key) if watched else cards

    def victory(self, game: Game, outcome: Outcome) -> Outcome:
        (rogue,) = game.playing(*self.words)
        if rogue not in outcome.winners:
            return outcome
        return replace(outcome, winners=tuple(s for s in outcome.winners if s != rogue), partial=(rogue,))


GOOD = Rogue(
    characters=(Character("good_rogue", "good", extra_cards=("rogue_success",)),),
    cards=(Card("rogue_success", counts_as="success", leaves_token=True),),
    family="rogues",
    why_not="watched",
    big_box=True,
)
EVIL = Rogue(
    characters=(Character("evil_rogue", "evil", extra_cards=("rogue_fail",)),),
    cards=(Card("rogue_fail", counts_as="fail", leaves_token=True),),
    family="rogues",
    why_not="watched",
    big_box=True,
)


class Either(Rule):
    def in_play(self, setup: Setup) -> bool:
        return GOOD.in_play(setup) or EVIL.in_play(setup)


EITHER = Either(terms=("watch",), family="rogues")
WATCH = EITHER.declare(MoveKind("watch"))
WATCHED = EITHER.declare(Announcement("watched"))


@EITHER.step("watch")
def watch(game: Game) -> None:
    if game.setup.players >= 7 or game.quest > 2:
        game.ask(game.leader, WATCH, game.team, watched())


@EITHER.step("watched")
def watched(game: Game) -> None:
    game.place(Token("watch", game.picked_seats[0], fleeting=True))
    game.announce(WATCHED, game.leader, game.picked_seats)


@EITHER.step("rogue_wins_alone")
def lone_win(game: Game) -> None:
    rogue = GOOD if game.verdict == "success" else EVIL
    marked = [token.quest for token in game.tokens if token.kind == rogue.cards[0].key]
    if game.results.count(game.verdict) == 3 and game.quest in marked and len(marked) > 1:
        game.end(Outcome(rogue.words[0], None, game.playing(*rogue.words)))
