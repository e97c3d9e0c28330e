import gzip
import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.engine import Move
from bot.engine.record import play_record, read_record, write_record
from tests.scenario import Scenario

GAME = {
    "format": 1,
    "ruleset": "avalon",
    "characters": ["merlin", "assassin", "servant", "morgana", "percival"],
    "leader": 3,
    "dagger": 1,
    "names": ["Ann", "B*b", "Cy", "Di", "Ed"],
    "unknown": {"ignored": True},
    "moves": [[3, "propose", 3, 4], *([seat, "vote", "approve"] for seat in range(5)), [3, "card", "fail"]],
}
LINE = json.dumps(GAME)


def replay(content, name="games.jsonl", *flags):
    Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return CliRunner().invoke(app, ["replay", name, *flags], catch_exceptions=False)


def reports(content, name="games.jsonl"):
    result = replay(content, name, "--json")
    lines = [json.loads(line) for line in result.stdout.splitlines()]
    assert result.exit_code == int(any(line["error"] for line in lines))
    return lines


def test_a_running_game_is_reported():
    assert reports(LINE) == [
        {
            "quests": [],
            "reason": None,
            "winners": [],
            "partial": [],
            "revealed": [],
            "knows": [
                [["evil", 1], ["evil", 3]],
                [["evil", 3]],
                [],
                [["evil", 1]],
                [["merlin_or_morgana", 0], ["merlin_or_morgana", 3]],
            ],
            "waiting": [[4, "card", ["success"]]],
            "error": None,
        }
    ]


def test_a_game_is_told_in_words():
    told = replay(json.dumps(GAME | {"moves": [*GAME["moves"], [4, "card", "success"]]})).stdout
    assert all(
        words in told for words in ("B*b · Assassin", "Di proposed Di and Ed: approved 5–0", "Quest 1 failed")
    )


@pytest.mark.parametrize(
    ("content", "name"),
    [
        ("\ufeff" + LINE + "\r\n\r\n", "games.jsonl"),
        ("\n  \n" + LINE + "\r", "GAMES.JSONL"),
        ("\ufeff" + json.dumps(GAME, indent=2).replace("\n", "\r\n"), "game.json"),
        (gzip.compress(LINE.encode()), "games.jsonl.gz"),
        (LINE.replace("true", json.dumps('\\"' + "[" * 300)), "game.json"),
        (LINE.replace("merlin", "Merlin").replace("approve", "APPROVE"), "game.json"),
    ],
    ids=["windows", "blank lines", "indented", "gzip", "brackets in text", "letter case"],
)
def test_files_as_people_save_them_read_the_same(content, name):
    assert reports(content, name) == reports(LINE, "clean.jsonl")


@pytest.mark.parametrize(
    "move", [[4, "card", "fail"], [4], "card", [4, "card", [[1]]], [True, "card", "success"]]
)
def test_an_illegal_move_is_reported_with_the_game_before_it(move):
    (line,) = reports(json.dumps(GAME | {"moves": [*GAME["moves"], move]}))
    assert line["error"]["move"] == 7
    assert line["waiting"] == [[4, "card", ["success"]]]


@pytest.mark.parametrize(
    ("bad", "message"),
    [
        (LINE[:50], "Not a game record"),
        ("[]", "a JSON array"),
        (json.dumps(GAME | {"format": 2}), "format is 2"),
        (json.dumps(GAME | {"leader": "3"}), "$.leader"),
        (json.dumps(GAME | {"leader": 5}), "first Leader"),
        (json.dumps(GAME | {"dagger": 0}), "dagger"),
        (json.dumps(GAME | {"dagger": None}), "dagger"),
        (json.dumps(GAME | {"ruleset": "chess"}), "chess"),
        (json.dumps(GAME | {"options": ["dice"]}), "dice"),
        (json.dumps(GAME | {"characters": ["merlin"] * 4}), "5 to 10"),
        (LINE.replace("servant", "squire"), "squire"),
        (LINE.replace("servant", "minion"), "Evil has 2 seats"),
        (json.dumps(GAME | {"moves": [[0, "claim", 1, "good"]] * 5001}), "5,000 moves"),
        ('{"x":' + "[" * 100_000, "more than 200 levels"),
        ('{"moves":[' + "[" * 100_000, "more than 200 levels"),
        (LINE.replace("true", "[" * 300 + "]" * 300), "more than 200 levels"),
        (" x" * 1_500_000, "longer than 1,000,000"),
        (LINE.replace("Ann", "Zoë").encode("cp1252"), "UTF-8"),
    ],
    ids=lambda value: str(value)[-20:],
)
def test_a_bad_record_gets_its_line_and_the_rest_go_on(bad, message):
    first, second = reports((bad if isinstance(bad, bytes) else bad.encode()) + b"\n" + LINE.encode())
    assert first["error"]["move"] is None
    assert message in first["error"]["message"]
    assert second["error"] is None


@pytest.mark.parametrize(
    ("content", "name", "message"),
    [
        ("", "a.json", "no record"),
        (LINE, "a.jsonl.gz", "Not a gzipped file"),
        (LINE.encode("utf-16"), "a.json", "UTF-8"),
    ],
    ids=["empty", "not gzip", "utf-16"],
)
def test_a_bad_file_gets_a_message(content, name, message):
    (line,) = reports(content, name)
    assert message in line["error"]["message"]


def test_a_house_rule_is_kept_in_a_record():
    game, moves = Scenario(options="no_fifth_vote"), []
    for leader in range(5):
        moves.append(Move(leader, "propose", (0, 1)))
        moves += [Move(seat, "vote", ("reject",)) for seat in range(5) if leader < 4]
    written = write_record(game.state.deal, moves)
    assert "rides without a vote" in replay(written).stdout
    assert list(play_record(read_record(written.decode())))[-1] == game.reject(5).state


@pytest.mark.parametrize("name", ["games.json", "games.jsonl"])
def test_an_array_of_records_is_told_what_to_be_instead(name):
    Path(name).write_text('[\n  {"format": 1},\n  {"format": 1}\n]\n')
    (line,) = CliRunner().invoke(app, ["replay", name, "--json"]).stdout.splitlines()
    assert "one record on each line" in line
