"""A token that lets its holder check a player who has never held it, and then passes to them."""

from typing import NamedTuple

from bot.engine.game import Game
from bot.engine.kinds import Announcement, MoveKind
from bot.engine.state import Task, Token


class PassingToken(NamedTuple):
    kind: str
    had: str  # the token that marks its earlier holders
    move: MoveKind
    placed: Announcement
    passed: Announcement

    def place(self, game: Game, seat: int) -> None:
        game.place(Token(self.kind, seat))
        game.announce(self.placed, seat)

    def offer(self, game: Game, then: Task, about: tuple[str, ...] = ()) -> None:
        (holder,) = game.holders(self.kind)
        picks = [seat for seat in game.others(holder) if seat not in game.holders(self.had)]
        game.ask(holder, self.move, picks, then, about=about)

    def pass_on(self, game: Game) -> tuple[int, int]:
        """To the player just picked. Gives who checks, and whom."""
        holder, (checked,) = game.answerer, game.picked_seats
        game.take(self.kind, holder)
        game.place(Token(self.had, holder))
        game.place(Token(self.kind, checked))
        game.announce(self.passed, holder, [checked])
        return holder, checked
