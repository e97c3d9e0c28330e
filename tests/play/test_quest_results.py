"""Whatever decides a quest is told between its cards and its result."""

import pytest

from tests.scenario import SEVEN, Scenario
from tests.tables_for_tests import story_of

MESSENGERS = "senior_messenger junior_messenger servant servant evil_messenger minion assassin"
GOOD, EVIL = {0: "good_message", 1: "good_message"}, {4: "evil_message"}


def last_quest_told(game):
    story = story_of(game.state)
    results = filter(None, map(story.result, range(story.last)))
    return [post.blocks[0] for post in results if "rode out" in post.blocks[0]][-1]


@pytest.mark.parametrize(
    ("good", "evil", "last", "told", "result"),
    [
        (GOOD, EVIL, {5: "fail"}, "backups cancel out", "failed"),
        (GOOD, EVIL, {}, "backups cancel out", "succeeded"),
        (GOOD, {5: "fail"}, {5: "fail"}, "one Fail is removed", "succeeded"),
        (GOOD, {5: "fail"}, {5: "fail", 6: "fail"}, "Good’s backup is not used", "failed"),
        ({}, EVIL, {}, "one Fail is added", "failed"),
        ({}, EVIL, {5: "fail"}, "Evil’s backup is not used", "failed"),
        ({}, {5: "fail"}, {}, None, "succeeded"),
    ],
)
def test_the_last_quest_tells_what_became_of_each_backup(good, evil, last, told, result):
    game = Scenario(MESSENGERS).quest(good).quest(evil).quest(evil).quest(good)
    assert "📯" not in last_quest_told(game)
    post = last_quest_told(game.quest(last))
    assert told in post if told else "📯" not in post
    assert f"Quest 5 {result}" in post


@pytest.mark.parametrize("fails", [0, 1, 2])
def test_a_single_fail_on_a_quest_that_takes_two_is_explained(fails):
    game = Scenario(SEVEN).succeed(2).quest({4: "fail"})
    assert "too few" not in last_quest_told(game)
    game.quest(dict.fromkeys((4, 5)[:fails], "fail"))
    assert ("One Fail is too few" in last_quest_told(game)) == (fails == 1)


def test_a_card_that_counts_as_a_fail_says_so():
    assert "Evil Message counts as a Fail" in last_quest_told(Scenario(MESSENGERS).quest(EVIL))
    assert "counts as" not in last_quest_told(Scenario(MESSENGERS).quest({4: "fail"}))
