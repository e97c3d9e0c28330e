"""Usage: python -m benchmarks.hearing FILE [--games 5 6] [--errors]

FILE has the nine games of Avalon-NLU (Stepputtis and others, EMNLP 2023) as records with `chat`.
"""

import argparse
import gzip
import json
import math
import time
import tomllib
from collections.abc import Iterator
from pathlib import Path

from bot.engine import view
from bot.engine.record import play_record, read_record
from bot.engine.talk import SIDE_MEANT
from bot.ui.play.hearing import Line, hear

# A game, a line, whether it is about its speaker, and a label such as "+3".
Statement = tuple[int, int, bool, str]


def lines(text: str) -> Iterator[Line]:
    record = read_record(text)
    states = list(play_record(record))
    for moves, seat, typed in json.loads(text)["chat"]:
        # Talk after the last move is heard as if just before it.
        state = states[moves] if states[moves].outcome is None else states[moves - 1]
        yield Line(typed, seat, view(state), record.names or ())


def share(right: int, total: int) -> str:
    """With its 95% Wilson interval."""
    if not total:
        return "0/0"
    z = 1.96
    middle = (right + z * z / 2) / (total + z * z)
    half = z * math.sqrt(right * (total - right) / total + z * z / 4) / (total + z * z)
    return f"{right}/{total} = {right / total:.1%} ({middle - half:.1%} to {middle + half:.1%})"


def report(title: str, heard: set[Statement], made: set[Statement]) -> None:
    right = len(heard & made)
    print(f"{title:<20} right {share(right, len(heard)):<38} found {share(right, len(made))}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--games", type=int, nargs="+")
    parser.add_argument("--errors", action="store_true", help="print each line that is misheard or missed")
    args = parser.parse_args()
    labels = tomllib.loads(Path(__file__).with_name("labels.toml").read_text(encoding="utf-8"))
    data = args.file.read_bytes()
    records = (gzip.decompress(data) if args.file.suffix == ".gz" else data).decode().splitlines()
    heard: set[Statement] = set()
    made: set[Statement] = set()
    seconds = []
    for game in args.games or map(int, labels):
        for at, line in enumerate(lines(records[game])):
            started = time.process_time()
            moves = hear(line)
            seconds.append(time.process_time() - started)
            sides = [(SIDE_MEANT.get(str(move.picks[0])), move.picks[-1]) for move in moves]
            got = {f"{'+' if side == 'good' else '-'}{seat}" for side, seat in sides if side}
            wanted = set(labels[str(game)].get(str(at), "").split())
            for pool, found in ((heard, got), (made, wanted)):
                pool |= {(game, at, int(label[1:]) == line.speaker, label) for label in found}
            if args.errors and got != wanted:
                print(game, at, "wrong", sorted(got - wanted), "missed", sorted(wanted - got), line.text)
        report(f"game {game}", *({s for s in pool if s[0] == game} for pool in (heard, made)))
    report("pooled", heard, made)
    report("without self claims", *({s for s in pool if not s[2]} for pool in (heard, made)))
    seconds.sort()
    median, slow = (seconds[int(len(seconds) * part)] * 1000 for part in (0.5, 0.99))
    print(f"{len(seconds)} lines: median {median:.2f} ms, 99th percentile {slow:.2f} ms")


if __name__ == "__main__":
    main()
