import pytest

from bot.scenes import scene
from bot.ui.catalogue import LANGUAGES, catalogue
from bot.ui.pictures.board import board
from tests.scenario import random_game
from tests.tables_for_tests import debrief_of
from tests.ui.test_limits import as_table, assert_fits, longest_game


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_largest_pictures_stay_under_100_kb_and_the_debrief_fits(language):
    *_, busiest, last = longest_game()
    pages = [debrief_of(as_table(last), page, language) for page in range(30)]
    for picture in (board(scene(as_table(busiest), catalogue(language))), *pages[0].pictures):
        assert len(picture.drawing.png()) < 100_000
        assert 0 < len(picture.alt) <= 1024
    for page in pages:
        assert_fits(page)


@pytest.mark.parametrize("seed", range(12))
def test_any_game_can_be_drawn(seed):
    states = list(random_game(seed))
    public = scene(as_table(states[len(states) // 2]), catalogue())
    for picture in (board(public), *debrief_of(as_table(states[-1])).pictures):
        assert picture.drawing.png().startswith(b"\x89PNG")
