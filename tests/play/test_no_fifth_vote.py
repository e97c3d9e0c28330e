"""What a table is told where the fifth proposal goes without a vote."""

import re

import pytest

from bot.engine.dealing import set_up
from bot.engine.history import rounds
from bot.engine.registry import AVALON
from bot.model.people import Seat
from bot.ui.catalogue import catalogue
from bot.ui.help import help as help_ui
from bot.ui.help import tips, topics
from bot.ui.past import review
from bot.ui.past.record import record
from bot.ui.people.names import Names
from bot.ui.pictures.board import board
from bot.ui.pictures.chart import Moment
from bot.ui.play import prompts, status
from bot.ui.play.narration import narrate
from bot.ui.screen import screen
from tests.help.test_explaining import texts_at, written
from tests.scenario import Scenario
from tests.tables_for_tests import scene_of, story_of

RULE = "no_fifth_vote"
WIN_BY_REJECTIONS = {
    "en": r"[Ff]ive (rejected|teams|in a row)|rejected, Evil wins|never the fifth|can be the fifth",
    "hu": r"[Öö]t (csapatot|egymás|elutasított)|elutasítják, a Gonoszok|ötödiket soha|lehet az ötödik",
}


def fifth():
    return Scenario(options=RULE).reject(4)


@pytest.mark.parametrize("language", WIN_BY_REJECTIONS)
@pytest.mark.parametrize(("ruleset", "options"), [("avalon", ["plots"]), ("extended", [])])
def test_help_and_roles_speak_of_no_win_by_rejections(ruleset, options, language):
    def found(*more):
        texts = texts_at(set_up(ruleset, 7, ["merlin"], [*options, *more]), language)
        return re.findall(WIN_BY_REJECTIONS[language], "\n".join(texts))

    assert len(found()) > 5
    assert found(RULE) == []


def test_the_rules_in_general_are_those_without_house_rules():
    assert "five rejected teams" in written(help_ui.general_help(catalogue()))
    assert "if it is rejected, Evil wins" in topics.explained("hammer", None, catalogue())
    assert "A house rule" in topics.explained(RULE, set_up(AVALON.key, 5), catalogue())


def test_the_tip_on_a_first_vote_gives_the_rule():
    own = scene_of(Scenario(options=RULE).propose().state, 0)
    assert "rides without a vote" in written(tips.on_receipt(screen(), own, own.view))


def test_the_leader_and_the_table_are_told_at_the_fifth_proposal_only():
    for rejections in (3, 4):
        state = Scenario(options=RULE).reject(rejections).state
        own, live = scene_of(state, state.leader), written(story_of(state).live())
        form = prompts.picking(own, own.view.question)
        assert ("without a vote" in live) == ("without a vote" in form.text) == (rejections == 4)
        assert "Evil wins" not in live
        assert f"{rejections} of 4" in status.status(own)
        assert f"{rejections} of 4" in board(own).alt


def test_the_story_the_record_and_the_board_show_no_vote():
    state = fifth().propose().state
    story, public = story_of(state), scene_of(state)
    told = "**rides without a vote**: Player 0 and Player 1."
    assert told in written(story.result(story.last - 1)).replace("\u00a0", " ")
    listed = written(record(public)).replace("\u00a0", " ")
    assert "Player 4 proposed Player 0 and Player 1.\n" in listed
    assert told in listed
    assert listed.count("✅") == board(public).alt.count("Approved by") == 4
    assert "It rides without a vote." in board(public).alt


def test_the_review_gives_nobody_a_vote_on_it():
    state = fifth().propose().play().state
    public = scene_of(state)
    before, after = (Moment(1, (), (), 0, events) for events in (0, len(public.view.events)))
    assert rounds(public.view.events)[-1].leader == 4
    assert "rode without a vote" in review._move(public, 0, before, after)
    assert "Proposing" in review._move(public, 4, before, after)


def test_a_computer_explains_its_last_vote_and_says_which():
    public = scene_of(fifth().propose().play().propose().do(2, "say", "explain").state)
    events, knights = public.view.events, Names([Seat(None, "Sir Kay")] * 5, public.say)
    said = narrate(events, len(events) - 1, 5, knights, public.say)
    assert f"the vote on {knights.of([e for e in events if e.kind == 'proposed'][3].seats)}" in said
