"""The working copy of a state that steps act on while one move is applied."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from bot.engine.kinds import ASKED, DECOY, Announcement, Cast, Character, MoveKind, Secret
from bot.engine.state import TABLE, Event, Outcome, Pick, Prompt, Question, Result, Side, Task, Token
from bot.engine.whole import State


class Card(NamedTuple):
    key: str
    counts_as: Result | None
    leaves_token: bool = False
    uses: int | None = None  # how often one player may play it in a game


class Deck(NamedTuple):
    cards: tuple[str, ...]
    dealt: int


class Target(NamedTuple):
    """Whom the dagger may be aimed at."""

    key: str
    characters: tuple[str, ...]


class InPlay:
    """What a running game asks of each rule."""

    why_not: str

    def brief(self, game: "Game", seat: int) -> None:
        """Confide what a seat knows from the deal, beyond what its sights show."""

    def hand(self, game: "Game", seat: int, cards: tuple[str, ...]) -> tuple[str, ...]:
        return cards

    def succeeds(self, game: "Game", fails: int, success: bool) -> bool:
        return success

    def victory(self, game: "Game", outcome: Outcome) -> Outcome:
        return outcome


class Book(Cast):
    """What a running game reads in its rulebook."""

    rules: Sequence[InPlay]
    secret_cast: bool
    voted_proposals: int
    cards: dict[str, Card]
    decks: dict[str, Deck]
    targets: dict[str, Target]
    phases: dict[str, tuple[Task, ...]]

    def owners(self, card: str) -> tuple[str, ...]:
        """The characters whose own card this is."""
        return tuple(key for key, character in self.characters.items() if card in character.own_cards)


class Game(State, kw_only=True):
    """Its tuples and dicts are shared with the state before, so replace them; never change them in place."""

    book: Book

    # Seats

    @property
    def seats(self) -> range:
        return range(self.setup.players)

    def others(self, seat: int) -> tuple[int, ...]:
        return tuple(other for other in self.seats if other != seat)

    def beside(self, seat: int, steps: int) -> int:
        return (seat + steps) % self.setup.players

    def character(self, seat: int) -> Character:
        return self.book.characters[self.deal.characters[seat]]

    def playing(self, *characters: str) -> tuple[int, ...]:
        return tuple(seat for seat in self.seats if self.deal.characters[seat] in characters)

    def on_side(self, side: Side) -> tuple[int, ...]:
        return tuple(seat for seat in self.seats if self.sides[seat] == side)

    def change_side(self, seat: int, side: Side) -> None:
        self.sides = (*self.sides[:seat], side, *self.sides[seat + 1 :])

    # Events

    def announce(
        self,
        kind: Announcement,
        actor: int | None = None,
        seats: Iterable[int] = (),
        words: Iterable[str] = (),
    ) -> None:
        label = "revealed" if kind.reveals_actor else ""
        self.events += (Event(kind.key, TABLE, self.quest, actor, tuple(seats), tuple(words), label),)

    def confide(self, seat: int, kind: Secret, seats: Iterable[int] = (), words: Iterable[str] = ()) -> None:
        words = tuple(words)
        self.events += (Event(kind.key, seat, self.quest, None, tuple(seats), words, kind.label_for(words)),)

    def send_decoys(self, *told: int) -> None:
        """Give every other seat word too, so that a phone's chime does not show who was told a secret."""
        for seat in self.seats:
            if seat not in told:
                self.confide(seat, DECOY)

    # Tokens

    def place(self, token: Token) -> None:
        self.tokens += (token,)

    def take(self, kind: str, seat: int | None) -> None:
        at = next(at for at, token in enumerate(self.tokens) if (token.kind, token.seat) == (kind, seat))
        self.tokens = self.tokens[:at] + self.tokens[at + 1 :]

    def holders(self, kind: str) -> tuple[int, ...]:
        return tuple(sorted({t.seat for t in self.tokens if t.kind == kind and t.seat is not None}))

    # The agenda

    def push(self, *tasks: Task) -> None:
        self.agenda = tasks + self.agenda

    def go_to(self, phase: str) -> None:
        self.phase = phase
        self.agenda = self.book.phases[phase]

    def ask(
        self,
        seat: int,
        move: MoveKind,
        picks: Iterable[Pick],
        then: Task,
        *,
        count: int = 1,
        about: Iterable[str] = (),
    ) -> None:
        """Put a prompt to one seat. An anonymous pick offers every seat, or it could show who is asked."""
        legal = tuple(picks)
        hides_seat = move.anonymous and any(isinstance(pick, int) for pick in legal)
        self.ask_each(
            {seat: legal}, move, self.seats if hides_seat else legal, then, count=count, about=about
        )

    def ask_each(
        self,
        legal: Mapping[int, tuple[Pick, ...]],
        move: MoveKind,
        offered: Iterable[Pick],
        then: Task,
        *,
        count: int = 1,
        shown_to: int | None = None,
        about: Iterable[str] = (),
    ) -> None:
        """Put a prompt to these seats together. The table sees `offered`. Once all answer, `then` runs."""
        self.prompts += 1
        asked = () if move.anonymous else tuple(sorted(legal))
        question = Question(
            self.prompts,
            move.key,
            asked,
            tuple(offered),
            count,
            move.optional,
            move.secret,
            tuple(about),
            shown_to,
        )
        self.prompt = Prompt(question, dict(legal))
        self.answers = {}
        self.events += (Event(ASKED.key, TABLE, self.quest, None, asked, (move.key,), prompt=self.prompts),)
        self.push(then)

    @property
    def answerer(self) -> int:
        """The seat that answered the last prompt, if it was put to one."""
        (seat,) = self.answers
        return seat

    @property
    def picked_seats(self) -> tuple[int, ...]:
        return tuple(sorted(int(pick) for pick in self.answers[self.answerer]))

    @property
    def picked_word(self) -> str:
        return str(self.answers[self.answerer][0])

    # The end

    def win(self, side: Side, reason: str) -> None:
        outcome = Outcome(reason, side, self.on_side(side))
        for rule in self.book.rules:
            outcome = rule.victory(self, outcome)
        self.end(outcome)

    def end(self, outcome: Outcome) -> None:
        self.outcome = outcome
        self.agenda = ()
