"""What one seat, or a spectator, may know. A view starts empty and is added to; it runs no rule."""

from msgspec import Struct

from bot.engine.state import TABLE, Event, Outcome, Pick, Question, Result, Setup, Side, Token
from bot.engine.whole import State


class View(Struct, frozen=True, kw_only=True):
    setup: Setup
    dagger_in_play: bool
    team_sizes: tuple[int, ...]
    fails_needed: tuple[int, ...]
    quest: int
    results: tuple[Result, ...]
    leader: int
    rejections: int
    team: tuple[int, ...]
    tokens: tuple[Token, ...]
    events: tuple[Event, ...]
    question: Question | None
    answered: int
    waiting: tuple[int, ...]  # by name only where the answers will be shown by name
    outcome: Outcome | None

    # A spectator has none of these.
    seat: int | None
    character: str | None
    side: Side | None
    legal: tuple[Pick, ...] | None  # None unless this seat is asked
    answer: tuple[Pick, ...] | None


class Reveal(Struct, frozen=True):
    """Everything, for when the game is over."""

    characters: tuple[str, ...]
    sides: tuple[Side, ...]
    events: tuple[Event, ...]


def view(state: State, seat: int | None = None) -> View:
    prompt, heard = state.prompt, (TABLE, seat)
    answers = state.answers if prompt else {}
    named = prompt.question.asked if prompt and not prompt.question.secret else ()
    return View(
        setup=state.setup,
        dagger_in_play=state.dagger is not None,
        team_sizes=state.team_sizes,
        fails_needed=state.fails_needed,
        quest=state.quest,
        results=state.results,
        leader=state.leader,
        rejections=state.rejections,
        team=state.team,
        tokens=state.tokens,
        events=tuple([event for event in state.events if event.audience in heard]),
        question=prompt.question if prompt else None,
        answered=len(answers),
        waiting=tuple(asked for asked in named if asked not in answers),
        outcome=state.outcome,
        seat=seat,
        character=None if seat is None else state.deal.characters[seat],
        side=None if seat is None else state.sides[seat],
        legal=None if seat is None or prompt is None else prompt.legal.get(seat),
        answer=None if seat is None else answers.get(seat),
    )


def reveal(state: State) -> Reveal:
    return Reveal(state.deal.characters, state.sides, state.events)


def unanswered(state: State) -> list[int]:
    """The seats that the game waits for. Secret: for those who run the game, never for a message."""
    return [seat for seat in state.prompt.legal if seat not in state.answers] if state.prompt else []
