"""What must hold for every kind of event and move in the registry."""

import re
from collections import Counter

import pytest

from bot.engine import view
from bot.engine.kinds import CLAIMED, EventKind, Secret
from bot.engine.registry import EVENTS, KINDS, MOVES
from bot.engine.state import TABLE
from bot.ui.catalogue import LANGUAGES, LOCALES, catalogue
from tests.frozen.files import stored_games
from tests.samples import sample_games


def played_games():
    """The frozen games hold every kind, and the samples show what today's rules do with them."""
    return [*stored_games(), *(game[-1] for game in sample_games())]


def test_no_two_kinds_share_a_key():
    # An event and a move may: they are stored in different fields, and have different texts.
    keys = Counter((isinstance(kind, EventKind), kind.key) for kind in KINDS)
    assert [key for (_, key), count in keys.items() if count > 1] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_kind_has_its_texts(language):
    wanted = [
        f"event-{key}" for key, kind in EVENTS.items() if kind.told and kind is not CLAIMED
    ]  # as `said`
    wanted += [f"prompt-{key}" for key in MOVES]
    wanted += [f"prompt-{key}.confirm" for key, move in MOVES.items() if move.confirmed != "never"]
    always = [key for key, move in MOVES.items() if move.optional and move.confirmed == "always"]
    wanted += [f"prompt-{key}.confirm-pass" for key in always]
    assert [key for key in wanted if not catalogue(language).has(key)] == []


def test_every_text_of_an_event_or_prompt_has_its_kind():
    texts = "".join(path.read_text("utf-8") for path in (LOCALES / "en").glob("*.ftl"))
    assert set(re.findall(r"^event-(\w+)", texts, re.M)) <= set(EVENTS)
    assert set(re.findall(r"^prompt-(\w+)", texts, re.M)) == set(MOVES)


def test_every_event_and_prompt_is_of_a_declared_kind():
    assert {event.kind for game in played_games() for event in game.events} == set(EVENTS)
    asked = {state.prompt.question.move for game in sample_games() for state in game if state.prompt}
    assert asked <= set(MOVES)


def test_a_private_kind_never_reaches_the_table():
    private = {key for key, kind in EVENTS.items() if isinstance(kind, Secret)}
    for game in played_games():
        assert {event.kind for event in view(game).events} & private == set()
        assert {event.kind for event in game.events if event.audience != TABLE} <= private
