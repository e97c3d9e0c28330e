import json
from pathlib import Path

import numpy as np
import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.computer import weights
from bot.computer.reading.belief import Belief
from bot.engine import view
from bot.engine.record import write_record
from tests.scenario import FIVE, Scenario


def avalon(command, status=0):
    result = CliRunner().invoke(app, command.split(), catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result


def write(*games):
    Path("games.jsonl").write_bytes(b"".join(write_record(game.state.deal, game.moves) for game in games))


def test_simulate_repeats_itself_for_a_seed():
    command = (
        "simulate --players 7 --games 6 --seed 3 --characters merlin,Oberon --option lady --evil logic --json"
    )
    report = json.loads(avalon(command).stdout)
    assert report == json.loads(avalon(command).stdout)
    assert report["games"] == sum(report["reasons"].values()) == 6
    assert report["good_wins"] == report["reasons"].get("assassin_missed", 0)


def test_simulate_shows_the_set_up_and_margins():
    shown = avalon("simulate --games 5 --preset beginner --good random --evil random").stdout
    assert all(words in shown for words in ("Merlin, Servant", "Good wins", "±"))


@pytest.mark.parametrize(
    ("flags", "message"),
    [("--options lancelot_1", "without"), ("--characters squire", "squire"), ("--preset chess", "no preset")],
)
def test_simulate_explains_a_bad_set_up(flags, message):
    assert message in avalon(f"simulate {flags}", status=1).stderr


def test_analyse_reads_public_facts_and_names_merlin_only_at_the_dagger():
    write(Scenario().quest({3: "fail", 4: "fail"}), Scenario().succeed(3))
    with Path("games.jsonl").open("a") as file:
        file.write("{}\n")
    caught, hunted, bad = map(json.loads, avalon("analyse games.jsonl --json", status=1).stdout.splitlines())
    assert caught == {"evil": [3, 4], "suspicion": [0, 0, 0, 1, 1], "merlin": None}
    assert hunted["merlin"] in (0, 1, 2)
    assert "format" in bad["error"]["message"]
    assert "100%  Seat 3" in avalon("analyse games.jsonl", status=1).stdout


def test_fit_learns_what_its_games_teach():
    # In these games it is always Evil that rejects.
    write(
        *(Scenario(FIVE, leader=seed % 5).propose(seed % 4).vote(ayes=[0, 1, 2]).play() for seed in range(40))
    )
    assert "40 games" in avalon("fit games.jsonl --out new.npz").stdout
    fitted = weights.load(Path("new.npz"), "casual")
    assert Belief(view(Scenario().propose(0, 3).vote(ayes=[0, 3, 4]).state), fitted).likeliest() == (1, 2)


@pytest.mark.long
def test_only_self_play_sets_the_expert_apart():
    write(Scenario().succeed(3))
    for games, apart in ((0, False), (1, True)):
        avalon(f"fit games.jsonl --practise {games}")
        casual, expert = (weights.load(Path("weights.npz"), level) for level in ("casual", "expert"))
        assert np.any(casual["vote.last"] != expert["vote.last"]) == apart


def test_simulate_takes_a_level_for_both_sides_or_for_one():
    def report(flags):
        return avalon(f"simulate --games 25 --json {flags}").stdout

    assert report("") == report("--level EXPERT") != report("--level casual")
    assert report("--level casual --evil expert") == report("--good casual")


def test_fit_replaces_older_weights_and_no_other_file():
    write(Scenario().succeed(3))
    records = Path("games.jsonl").read_bytes()
    Path("link.npz").symlink_to("games.jsonl")
    for out in ("games.jsonl", "link.npz"):
        assert "left as it is" in avalon(f"fit games.jsonl --out {out}", status=1).stderr
    assert Path("games.jsonl").read_bytes() == records
    np.savez("old.npz", old=[1])
    avalon("fit games.jsonl --out old.npz")
    assert set(weights.load(Path("old.npz"), "expert")) == set(weights.shipped("expert"))


def test_analyse_hears_the_chat_and_counts_it():
    game = Scenario().propose().do(2, "say", "suspect", 4, "event_1")
    record = json.loads(write_record(game.state.deal, game.moves, ["Ann", "Bob", "Cy", "Di", "Ed"]))
    chats = (
        None,
        [[0, 0, "hello"], [0, 3, "I suspect Bob. Ed is good"], [1, 1, "I am Morgana"]],
        [[0, 9, ""]],
    )
    Path("games.jsonl").write_text("".join(json.dumps(record | {"chat": chat}) + "\n" for chat in chats))
    plain, heard, bad = map(json.loads, avalon("analyse games.jsonl --json", status=1).stdout.splitlines())
    assert "heard" not in plain
    assert heard["heard"][:2] == [[], [[3, "say", "suspect", 1], [3, "say", "good", 4]]]
    assert heard["suspicion"][1] > 0.9 > plain["suspicion"][1]
    assert "chat" in bad["error"]["message"]
    avalon("replay games.jsonl")
