"""A game is stored with the keys of its steps, moves and events, so those keys never change."""

from dataclasses import replace
from random import Random

import pytest

from bot.engine import apply
from bot.engine.kinds import ASKED
from bot.engine.order import ORDER
from bot.engine.registry import MOVES, STEPS
from tests.frozen import freeze
from tests.frozen.files import Key, frozen_keys, keys_in, read_snapshot, snapshot_files, stored_games
from tests.samples import play_samples
from tests.scenario import random_move


def test_every_key_that_can_be_stored_is_frozen():
    assert freeze.unfrozen_keys() == set(), "Run: make freeze"


def test_every_frozen_key_is_still_declared():
    assert frozen_keys() - freeze.declared_keys() - {Key("step", key) for key in STEPS} == set()
    games = stored_games()
    assert {game.phase for game in games} <= set(ORDER)
    assert {event.words[0] for game in games for event in game.events if ASKED.matches(event)} <= set(MOVES)


def test_the_sample_games_run_every_step_that_is_not_frozen(monkeypatch):
    """Or a step could pass for one that is never stored, only because no sample came to it."""
    not_run = {key for key in STEPS if Key("step", key) not in frozen_keys()}

    def noting(step):
        def run(*args):
            not_run.discard(step.key)
            step.run(*args)

        return replace(step, run=run)

    for key, step in STEPS.items():
        monkeypatch.setitem(STEPS, key, noting(step))
    for _ in play_samples():
        if not not_run:
            break
    assert not_run == set()


@pytest.mark.parametrize("path", snapshot_files(), ids=lambda path: path.stem)
def test_a_snapshot_loads_and_is_played_out(path):
    state, rng = read_snapshot(path), Random(0)
    _, sort, name = path.stem.split("-")
    assert Key(sort, name) in keys_in(state)
    while state.prompt:
        state, _ = apply(state, random_move(state, rng))
    assert state.outcome.winners


def test_freezing_writes_what_is_missing_and_leaves_other_files_alone(tmp_path, monkeypatch):
    folder, key = tmp_path / "snapshots", Key("step", "lady_used")
    monkeypatch.setattr(freeze, "SNAPSHOTS", folder)
    monkeypatch.setattr(freeze, "frozen_keys", lambda: frozen_keys() - {key})
    freeze.main()
    (first,) = folder.iterdir()
    assert key in keys_in(read_snapshot(first))
    first.write_text("as it was")
    freeze.main()
    assert (first.read_text(), len(list(folder.iterdir()))) == ("as it was", 2)


def test_freezing_says_what_no_game_reaches(monkeypatch):
    monkeypatch.setattr(freeze, "MOST_GAMES_PER_SETUP", 0)
    monkeypatch.setattr(freeze, "unfrozen_keys", lambda: {Key("event", "dragon")})
    with pytest.raises(SystemExit, match="the event dragon"):
        freeze.main()
