"""Reading records from a file: one record, or one to a line."""

import gzip
import re
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import IO

from bot.engine import Refusal
from bot.engine.record import MOST_CHARACTERS, Record, read_record

# An overlong line is skipped up to this many times the limit. Past that the file is given up, to stay quick.
_MOST_SKIPS = 100
_BEGINS_AN_ARRAY = re.compile(r"\s*\[\s*(\{|\{.*,)?\s*")


def read_records(path: Path) -> Iterator[Record | Refusal]:
    """Each record, or why it cannot be read. Never nothing."""
    name = path.name.lower()
    opener = gzip.open if name.endswith(".gz") else open
    found = False
    try:
        # A bad byte is kept, so that it spoils its own record and no other.
        with opener(path, "rt", encoding="utf-8-sig", errors="surrogateescape") as file:
            one_to_a_line = name.removesuffix(".gz").endswith(".jsonl")
            for text in _lines(file) if one_to_a_line else [file.read(MOST_CHARACTERS + 1)]:
                if text.strip():
                    yield _read(text)
                    if not found and _BEGINS_AN_ARRAY.fullmatch(text):
                        return  # the other lines are the rest of that array
                    found = True
    except (OSError, EOFError, zlib.error) as error:
        yield Refusal("unreadable_file", cause=getattr(error, "strerror", None) or str(error))
    else:
        if not found:
            yield Refusal("empty_file")


def _lines(file: IO[str]) -> Iterator[str]:
    while line := file.readline(MOST_CHARACTERS + 1):
        yield line
        skips = 0
        while len(line) > MOST_CHARACTERS and not line.endswith("\n"):
            if (skips := skips + 1) > _MOST_SKIPS:
                return
            line = file.readline(MOST_CHARACTERS + 1)


def _read(text: str) -> Record | Refusal:
    try:
        return read_record(text)
    except Refusal as refusal:
        return refusal
