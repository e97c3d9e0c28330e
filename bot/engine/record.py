"""The game record: a deal and its moves, as JSON for exchange."""

import re
from collections.abc import Iterable, Iterator
from itertools import accumulate

import msgspec
from msgspec.structs import asdict

from bot.engine.errors import IllegalMove, Refusal
from bot.engine.play import apply, start
from bot.engine.state import Deal, Move, Pick
from bot.engine.whole import State

FORMAT = 1
MOST_CHARACTERS = 1_000_000
MOST_MOVES = 5_000
# How deep the decoder can go depends on the version of Python and on the size of its stack.
MOST_DEPTH = 200

_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]|\\.)*+"?|[][{}]', re.DOTALL)
_NO_CHAT = msgspec.Raw()
_DEPTH_STEPS = {"[": 1, "{": 1, "]": -1, "}": -1}


class Record(msgspec.Struct, kw_only=True, omit_defaults=True):
    format: int
    ruleset: str
    options: tuple[str, ...] | None = None
    characters: tuple[str, ...]
    leader: int
    dagger: int | msgspec.UnsetType | None = msgspec.UNSET
    allegiance: tuple[str, ...] | None = None
    plots: tuple[str, ...] | None = None
    names: tuple[str, ...] | None = None
    chat: msgspec.Raw = _NO_CHAT  # only `avalon analyse` reads it, so it cannot spoil a replay
    # Read one at a time, so that a garbled move is reported by its index.
    moves: list[msgspec.Raw]

    @property
    def deal(self) -> Deal:
        decks = {"allegiance": self.allegiance, "plots": self.plots}
        return Deal(
            ruleset=self.ruleset.lower(),
            characters=_lower(self.characters),
            leader=self.leader,
            dagger=self.dagger if isinstance(self.dagger, int) else None,
            options=_lower(self.options or ()),
            decks={name: _lower(cards) for name, cards in decks.items() if cards},
        )


_read_record = msgspec.json.Decoder(Record).decode
_read_parts = msgspec.json.Decoder(list[Pick]).decode


def read_record(text: str) -> Record:
    if len(text) > MOST_CHARACTERS:
        raise Refusal("record_too_long", most=MOST_CHARACTERS)
    if _depth(text) > MOST_DEPTH:
        raise Refusal("record_too_deep", most=MOST_DEPTH)
    if text.lstrip().startswith("["):
        raise Refusal("record_array")
    try:
        record = _read_record(text.encode())
    except UnicodeError as error:
        raise Refusal("not_utf8") from error
    except msgspec.DecodeError as error:
        raise Refusal("unreadable_record", text=str(error)) from error
    if record.format != FORMAT:
        raise Refusal("unknown_format", text=str(record.format)[:20], known=FORMAT)
    if len(record.moves) > MOST_MOVES:
        raise Refusal("too_many_moves", most=MOST_MOVES)
    return record


def read_chat(record: Record) -> list[tuple[int, int, str]] | None:
    """Give each line with the moves made before it, and its seat."""
    try:
        chat = msgspec.json.decode(record.chat or b"null", type=list[tuple[int, int, str]] | None)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Refusal("bad_chat") from error
    if len(chat or ()) > MOST_MOVES:
        raise Refusal("bad_chat")
    for made, seat, _ in chat or ():
        if not (0 <= made <= len(record.moves) and 0 <= seat < len(record.characters)):
            raise Refusal("bad_chat")
    return chat


def _depth(text: str) -> int:
    steps = (_DEPTH_STEPS.get(token, 0) for token in _STRING_OR_BRACKET.findall(text))
    return max(accumulate(steps), default=0)


def write_record(
    deal: Deal, moves: Iterable[Move], names: Iterable[str] | None = None, **about: object
) -> bytes:
    """A reader passes over what `about` adds."""
    record = Record(
        format=FORMAT,
        ruleset=deal.ruleset,
        options=deal.options,
        characters=deal.characters,
        leader=deal.leader,
        dagger=deal.dagger,
        allegiance=deal.decks.get("allegiance"),
        plots=deal.decks.get("plots"),
        names=None if names is None else tuple(names),
        moves=[msgspec.Raw(msgspec.json.encode([move.seat, move.kind, *move.picks])) for move in moves],
    )
    fields = {name: value for name, value in asdict(record).items() if value is not None or name == "dagger"}
    del fields["chat"]
    return msgspec.json.encode(fields | about) + b"\n"


def play_record(record: Record) -> Iterator[State]:
    """The state at the start and after each move. Raises IllegalSetup or IllegalMove where it gets stuck."""
    state = start(record.deal)
    yield state
    for raw in record.moves:
        state, _ = apply(state, read_move(raw))
        yield state


def read_move(raw: msgspec.Raw) -> Move:
    try:
        parts = _read_parts(raw)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise IllegalMove("garbled_move") from error
    match parts:
        case [int(seat), str(kind), *picks]:
            return Move(seat, kind.lower(), tuple(p.lower() if isinstance(p, str) else p for p in picks))
    raise IllegalMove("garbled_move")


def _lower(words: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(word.lower() for word in words)
