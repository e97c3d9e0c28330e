"""A token whose holder picks a player who has never held it, for a check. It then passes to them."""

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

    def place(self, game: Game) -> None:
        """In the first seat before the Leader that has no other."""
        before = (game.beside(game.leader, -steps) for steps in range(1, game.setup.players))
        seat = next(seat for seat in before if all(token.seat != seat for token in game.tokens))
        game.place(Token(self.kind, seat))
        game.announce(self.placed, seat)

    def offer(self, game: Game, then: Task, about: tuple[str, ...] = ()) -> None:
        (holder,) = game.holders(self.kind)
        picks = [seat for seat in game.others(holder) if seat not in game.holders(self.had)]
        game.ask(holder, self.move, picks, then, about=about)

    def pass_on(self, game: Game) -> tuple[int, int]:
        """To the player just picked. Gives its last holder, and that player."""
        holder, (picked,) = game.answerer, game.picked_seats
        game.take(self.kind, holder)
        game.place(Token(self.had, holder))
        game.place(Token(self.kind, picked))
        game.announce(self.passed, holder, [picked])
        return holder, picked
