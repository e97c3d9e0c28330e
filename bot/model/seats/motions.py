"""What players vote on outside the game."""

from typing import Literal

from msgspec import Struct

MotionKind = Literal["hand_over", "take", "abandon"]
_STORED_AS: dict[MotionKind, str] = {"hand_over": "cover", "take": "take", "abandon": "abandon"}


class Motion(Struct, frozen=True):
    """Something that the players vote on, outside the game."""

    kind: MotionKind
    about: int | None  # a seat, or None if who is late is a secret; for abandoning, the quest
    asker: int | None = None  # the alias of who asks for the seat

    @property
    def key(self) -> str:
        """How it is stored."""
        key = f"{_STORED_AS[self.kind]}:{self.about}"
        return key if self.asker is None else f"{key}:{self.asker}"

    @staticmethod
    def parse(key: str) -> "Motion":
        word, about, *asker = key.split(":")
        kind = next(kind for kind, stored in _STORED_AS.items() if stored == word)
        return Motion(kind, None if about == "None" else int(about), int(asker[0]) if asker else None)
