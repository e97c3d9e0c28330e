"""What the coach makes of one decision. It follows from that seat's view at that moment."""

from typing import Literal, NamedTuple

from bot.engine.state import Pick

# Each names the text `coach-why.WHY`.
Why = Literal[
    "fifth", "too_few", "known_evil", "safer", "risky", "sound", "hide",
    "wins", "blend", "only", "partner", "decides", "cover", "likeliest", "close",
]  # fmt: skip


class Judgement(NamedTuple):
    move: str
    quest: int
    proposal: int
    team: tuple[int, ...]  # that it was about, unless it was a proposal
    best: tuple[Pick, ...]  # what an expert would most likely do
    chance: float  # to win, after that
    why: Why
    seats: tuple[int, ...] = ()  # whom the reason names
    share: float = 0  # a chance that the reason names
    event: int | None = None  # among the table's, that the reason rests on
    suspects: tuple[tuple[int, float], ...] = ()  # who looked Evil from that seat, and how likely
    made: tuple[Pick, ...] | None = None
    loss: float = 0  # of the chance to win, by what was made
    gain: float = 0  # over the other options

    @property
    def is_mistake(self) -> bool:
        """Below this, the coach's own error is as large."""
        return self.loss >= 0.05
