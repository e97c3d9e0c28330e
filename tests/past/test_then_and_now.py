"""The past is told with the names and sides of its own time."""

import re
from datetime import UTC, datetime

import pytest
from msgspec.structs import replace

from bot.delivery import scenes
from bot.engine.history import sides_at
from bot.model.people import Guess, Guest, Seat
from bot.tables.past.recap import evening
from bot.ui.past import history, recap
from bot.ui.past.record import record
from bot.ui.play.role import role
from tests.scenario import FIVE, Scenario
from tests.seats.test_holders import SAY, debrief_words, finish, give, play, recorded, seated, words
from tests.tables_for_tests import debrief_of
from tests.ui.test_limits import every_page

LANCELOTS = "merlin good_lancelot servant evil_lancelot assassin"
SWITCH_AT_3 = ("no_change", "no_change", "switch", "no_change", "no_change")


def switched():
    """Di fails two quests as the Evil Lancelot, and then turns Good."""
    return Scenario(LANCELOTS, "lancelot_1", allegiance=SWITCH_AT_3).quest({3: "fail"}).quest({3: "fail"})


def honours(table):
    found = evening([table])
    return {
        each.kind: ([found.players[at].seat.name for at in each.holders], each.score)
        for each in found.honours
    }


def test_the_review_and_the_pictures_name_who_rode_then():
    table = give(seated(Scenario().quest({3: "fail"}).state), 3)
    assert "1 Fail: Ann, Di." in scenes.story(table, SAY).live().pictures[0].alt
    over = finish(table)
    assert "Quest 1 failed with Ann and Di" in debrief_words(over).replace("*", "")
    for picture in (*debrief_of(over).pictures, *record(scenes.scene(over, SAY)).pictures):
        assert picture.drawing.players[3].name == "Di › Zed"
    assert debrief_of(over).pictures[0].drawing.changed_hands == ((3, 1),)


def test_a_role_names_whoever_has_the_seat_now_too():
    assert "as Evil: **Di › Zed and Ed**" in words(
        role(scenes.scene(give(seated(Scenario().state), 3), SAY, 0))
    )


def test_an_honour_goes_to_whoever_made_the_moves():
    table = give(seated(Scenario().state), 4, "Samantha")
    while table.game.prompt.question.move != "assassinate":
        question = table.game.prompt.question
        picks = {"propose": (4, 1, 2)[: question.count], "vote": ["approve"], "card": ["success"]}[
            question.move
        ]
        for seat in question.asked:
            table = play(table, seat, question.move, *picks)
    table = play(table, 4, "assassinate", 0)
    assert honours(table) == {"liar": (["Samantha"], 3), "dagger": (["Samantha"], 1)}
    assert "Samantha" in [player.seat.name for player in evening([table]).players]


def test_a_lancelot_counts_for_the_side_that_they_were_on():
    table = finish(seated(switched().state))
    game = table.game
    assert (sides_at(game.sides, game.events, 0)[3], game.sides[3]) == ("evil", "good")
    assert honours(table)["liar"] == (["Di"], 2)
    first = debrief_of(table)
    assert "Quest 3: Di became **Good**" in words(first)
    assert first.pictures[1].drawing.captions[3] == "Evil › Good"
    guessed = replace(table, guests=(Guest(9, "guessed", "Zed", guess=Guess(1, 0, (3, 4))),))
    assert "Evil 2 of 2" in words(scenes.story(guessed, SAY).live())


def test_nobody_is_the_best_judge_who_was_mostly_wrong():
    game = Scenario()
    for _ in range(5):
        game.propose(0, 1).vote(ayes=())
    assert "judge" not in honours(seated(game.state))


def test_an_erased_person_is_not_shown_as_a_computer():
    table = replace(finish(seated(Scenario().state)), ended_at=1)
    table = replace(table, seats=(*table.seats[:3], Seat(None, "Sir Kay"), Seat(None, "", left=True)))
    shown = history.history([scenes.public(table)], 1, None, None, SAY)
    assert "🤖\u00a0Sir Kay, Seat 5" in words(shown)
    assert not shown.blocks[-1].options[0].description
    players = scenes.story(table, SAY).live().pictures[0].drawing.players
    assert [player.portrait.computer for player in players[3:]] == [True, False]


def test_an_evening_is_headed_with_the_day_on_which_it_began():
    began = datetime(2027, 1, 1, 23, 10, tzinfo=UTC).timestamp()
    table = replace(finish(seated(Scenario().state)), opened_at=began, ended_at=began + 3720)
    assert f"<t:{int(began)}:D>" in words(recap.recap(evening([table]), SAY))


@pytest.mark.parametrize("options", ["", "excalibur"])
def test_a_long_record_has_each_quest_on_one_page_and_each_proposal_once(options):
    game = Scenario(FIVE, options)
    for fails in (0, 1, 0, 1):
        for number in range(5):
            leader = game.state.leader
            game.propose(3, *{0, 1} - {leader})
            if options:
                game.do(leader, "give_excalibur", min(game.legal(leader)))
            game.vote(None if number == 4 else ())
        game.play({3: "fail"} if fails else None)
        if options:
            game.do(game.asked[1][0], "use_excalibur")
    table = seated(game.state, [name * 32 for name in "ABCDE"])
    pages = every_page(lambda page: record(scenes.scene(table, SAY), page))
    assert len(pages) > 1
    assert [quest for page in pages for quest in re.findall(r"### Quest (\d)", words(page))] == list("1234")
    assert recorded(table).count(" proposed ") == 20
