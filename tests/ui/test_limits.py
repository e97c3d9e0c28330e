"""Every screen of every rule renders, within Discord's limits, for the longest names."""

from functools import cache

import pytest

from bot.delivery import scenes
from bot.delivery.scenes import scene
from bot.engine import Move, apply
from bot.engine.dealing import set_up
from bot.engine.presets import Choice
from bot.engine.view import unanswered
from bot.model.people import Seat
from bot.model.place import Place
from bot.model.table import Table
from bot.tables.play.talking import CLAIMS_PER_QUEST
from bot.ui.catalogue import LANGUAGES, catalogue
from bot.ui.help import help as help_ui
from bot.ui.help import topics
from bot.ui.past.record import record
from bot.ui.play import prompts, role
from bot.ui.screen import Menu, Picks, Row, length, lines
from tests.scenario import random_game

EVERYTHING = set_up(
    "avalon",
    10,
    "senior_messenger junior_messenger good_sorcerer good_rogue good_lancelot merlin".split()
    + "evil_messenger evil_sorcerer evil_rogue evil_lancelot".split(),
    "lady excalibur trapper plots lancelot_2".split(),
)
languages = pytest.mark.parametrize("language", LANGUAGES)


def as_table(state):
    # All alike, so that each is numbered too; and each character is doubled by its escape.
    seats = tuple(Seat(10**18 + seat, "*" * 32) for seat in range(state.setup.players))
    return Table(id=2**56 - 1, place=Place(2, 3), opened_at=0, seats=seats, choice=Choice(), game=state)


def assert_fits(screen):
    words = lines(screen.alert, *(block for block in screen.blocks if isinstance(block, str)))
    assert length(words) <= 4000
    if screen.alert or screen.pings:
        assert sum(isinstance(block, Row) for block in screen.blocks) <= 5
        assert not any(isinstance(block, Menu) for block in screen.blocks)
    buttons = [button for block in screen.blocks if isinstance(block, Row) for button in block.buttons]
    menus = [block for block in screen.blocks if isinstance(block, Menu)]
    assert 1 + len(screen.blocks) + len(buttons) + len(menus) <= 40
    assert all(len(block.buttons) <= 5 for block in screen.blocks if isinstance(block, Row))
    assert all(length(button.label) <= 80 for button in buttons)
    ids = [control.id for control in (*buttons, *menus) if hasattr(control, "id")]
    assert len(set(ids)) == len(ids)
    assert all(len(custom_id) <= 100 for custom_id in ids)
    for menu in menus:
        assert menu.most <= len(menu.options) <= 25
        assert all(length(o.label) <= 100 and length(o.description or "") <= 100 for o in menu.options)


def assert_form_fits(form):
    assert length(form.title) <= 45
    assert length(form.text) <= 4000
    for question in form.questions:
        assert length(question.label) <= 45
        assert length(question.note) <= 100
        if isinstance(question, Picks):
            assert question.count <= len(question.options) <= 10


def every_page(draw):
    """Past the last page, the last is drawn again."""
    pages = [draw(0)]
    while (page := draw(len(pages))) != pages[-1]:
        pages.append(page)
    return pages


def check_game(states, say):
    """Gives the kinds of event that the game told."""
    for state in states:
        if state.prompt and not state.answers:
            table, question = as_table(state), state.prompt.question
            assert_fits(scenes.story(table, say).live())
            assert_fits(scenes.story(table, say).plain_live())
            seat = unanswered(state)[0]
            own = scene(table, say, seat)
            assert_fits(role.prompt_dm(own, question))
            if isinstance(question.offered[0], int):
                assert_form_fits(prompts.picking(own, question))
            for picks in [state.prompt.legal[seat][: question.count]] + [()] * question.optional:
                assert prompts.receipt(own, question, picks)
                if prompts.needs_confirming(question, picks):
                    assert_fits(prompts.confirmation(own, question, picks))
    table = as_table(state)
    story = scenes.story(table, say)
    for screen in [story.live(), *filter(None, map(story.result, range(story.last)))]:
        assert_fits(screen)
    for seat in range(state.setup.players):
        assert_fits(role.role_dm(scene(table, say, seat)))
    assert_fits(help_ui.table_help(table.id, state.setup, say))
    return {event.kind for event in state.events}


@languages
def test_every_topic_is_explained(language):
    for topic in topics.TOPICS:
        assert_fits(help_ui.everything(None, catalogue(language), topic))


@cache
def longest_game():
    return list(_play_longest_game())


def _play_longest_game():
    """Five proposals on each of five quests, and every claim that a player is allowed."""
    state = next(random_game(0, EVERYTHING))
    claimed = 0
    while state.prompt:
        if claimed < state.quest:
            claimed += 1
            for seat in [*range(10)] * CLAIMS_PER_QUEST:
                state, _ = apply(state, Move(seat, "claim", ((seat + 1) % 10, "good")))
        yield state
        question, seat = state.prompt.question, unanswered(state)[0]
        legal = state.prompt.legal[seat]
        picks = () if question.optional else legal[: question.count]
        if question.move == "vote":
            picks = ("approve" if state.rejections == 4 else "reject",)
        elif question.move == "propose":
            failing = state.results.count("fail") < 2
            picks = sorted(legal, key=lambda s: (state.sides[s] == "evil") != failing)[: question.count]
        elif question.move == "card" and "fail" in legal:
            picks = ("fail",)
        state, _ = apply(state, Move(seat, question.move, tuple(picks)))
    yield state


@languages
def test_the_longest_record_fits_page_by_page(language):
    states = longest_game()
    assert sum(event.kind == "voted" for event in states[-1].events) == 25
    # A quest's first proposal has the talk, and its fifth has the warning and the ride.
    check_game([state for state in states if state.rejections in (0, 4)], catalogue(language))
    public = scene(as_table(states[-1]), catalogue(language))
    pages = every_page(lambda page: record(public, page))
    for page in pages:
        assert_fits(page)
    assert sum(block.count("✅") for page in pages for block in page.blocks if isinstance(block, str)) == 25
