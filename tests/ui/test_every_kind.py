"""Every kind of event and of prompt renders, within Discord's limits, for the longest names."""

import pytest

from bot.engine.registry import EVENTS, MOVES
from bot.ui.catalogue import LANGUAGES, catalogue
from tests.frozen.files import Key, first_holding
from tests.scenario import position, random_game
from tests.ui.test_limits import EVERYTHING, check_game

pytestmark = pytest.mark.parametrize("language", LANGUAGES)


@pytest.mark.parametrize("move", MOVES)
def test_every_prompt_renders(move, language):
    check_game([position(move)], catalogue(language))


@pytest.mark.parametrize("kind", EVENTS)
def test_every_event_renders(kind, language):
    check_game([first_holding(Key("event", kind))], catalogue(language))


def test_games_with_nearly_every_rule_at_once_render(language):
    for seed in range(4):
        check_game(random_game(seed, EVERYTHING), catalogue(language))
