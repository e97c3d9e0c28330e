"""A whole game. Field names are the stored format: add fields with defaults, and rename none."""

from msgspec import Struct

from bot.engine.state import Deal, Event, Outcome, Pick, Prompt, Result, Setup, Side, Task, Token


class State(Struct):
    """A whole game, secrets included. `apply` never changes one; it returns the next."""

    deal: Deal
    setup: Setup  # as the table knows it: where the deal is secret, the cast is all that is possible
    sides: tuple[Side, ...]
    leader: int
    dagger: int | None
    team_sizes: tuple[int, ...]
    fails_needed: tuple[int, ...]
    phase: str = ""
    agenda: tuple[Task, ...] = ()
    prompt: Prompt | None = None
    prompts: int = 0
    answers: dict[int, tuple[Pick, ...]] = {}
    quest: int = 1
    results: tuple[Result, ...] = ()
    rejections: int = 0
    team: tuple[int, ...] = ()
    votes: dict[int, str] = {}
    cards: dict[int, str] = {}
    fails: int = 0
    verdict: Result = "success"
    tokens: tuple[Token, ...] = ()
    events: tuple[Event, ...] = ()
    outcome: Outcome | None = None
