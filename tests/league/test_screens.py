"""The screens of an evening and a league, at their fullest, and the names in a spreadsheet."""

import pytest
from msgspec.structs import replace

from bot.delivery import scenes
from bot.engine.presets import Choice
from bot.engine.registry import HOUSE_RULES, RULESETS
from bot.engine.view import view
from bot.model.league import Listing, RatingChange, Season, Standing, Tally
from bot.model.lobby.crowd import MOST_WAITING, Crowd, Member
from bot.model.lobby.settings import MOST_SETUPS, TableSettings
from bot.model.people import Guess, Guest
from bot.model.seats.clock import PACES
from bot.tables.past.recap import evening
from bot.tables.seats.guessing import MOST_GUESSES
from bot.ui.catalogue import LANGUAGES, catalogue
from bot.ui.league import leaderboard as league
from bot.ui.league import stats
from bot.ui.league.spreadsheet import as_cell
from bot.ui.lobby import house
from bot.ui.lobby.lobby import lobby
from bot.ui.lobby.settings import settings
from bot.ui.past.recap import recap
from bot.ui.pictures.canvas import MOST_BYTES, can_draw
from bot.ui.play import games
from bot.ui.screen import MOST_NOTIFYING_TEXT, length, lines
from bot.ui.seats import guesses
from tests.scenario import FIVE, Scenario, random_game
from tests.ui.test_limits import EVERYTHING, as_table, assert_fits, assert_form_fits

WIDE = "*" * 32
WAITING = tuple(Member(2 * 10**18 + n, WIDE, place=n) for n in range(MOST_WAITING))


@pytest.fixture(params=LANGUAGES)
def say(request):
    return catalogue(request.param)


def finished(state, name=None, first_user=10**18):
    table = as_table(state)
    seats = tuple(
        replace(
            seat,
            user_id=first_user + n,
            first_user_id=first_user + n,
            name=f"{name}{n}" if name else seat.name,
        )
        for n, seat in enumerate(table.seats)
    )
    return replace(table, seats=seats, ended_at=2e9, rating_changes=(RatingChange(1111, 1000),) * len(seats))


def test_a_crowded_lobby_and_its_pages_fit(say):
    table, choice = as_table(next(random_game(0, EVERYTHING))), Choice("growing", house_rules=HOUSE_RULES)
    for size in range(5, 11):
        choice = choice.saved_as(WIDE, size, choice)
    saved = [
        TableSettings(choice=replace(choice, name=f"{n}{WIDE}"[:32]), pace="slow") for n in range(MOST_SETUPS)
    ]
    seats = tuple(replace(seat, host=not n, called=True) for n, seat in enumerate(table.seats))
    crowd = Crowd(members=WAITING, removed=(1,))
    for pace in PACES:
        facts = scenes.public(replace(table, game=None, seats=seats, crowd=crowd, choice=choice, pace=pace))
        shown = lobby(facts, say)
        assert (
            length(lines(*(block for block in shown.blocks if isinstance(block, str)))) <= MOST_NOTIFYING_TEXT
        )
        for each in (
            shown,
            settings(facts, saved, say),
            house.house_rules(facts, say),
            house.setups(facts, saved, say),
        ):
            assert_fits(each)
    assert_form_fits(house.save_form(facts, say))
    assert len(say("night-thread", number=12)) <= 100


def test_the_league_fits(say):
    seasons = [Season(number, WIDE, 0, 2e9) for number in range(40, 0, -1)]
    people = [Standing(10**18 + n, WIDE, 1999, 99999, 99999, False) for n in range(26)]
    names = {each.user_id: each.name for each in people}
    characters = {key for ruleset in RULESETS.values() for key in ruleset.characters}
    tallies = [
        Tally(bots, key, "good", "partial", "hit", 9999) for key in characters for bots in (False, True)
    ]
    for shown in (
        league.leaderboard(
            seasons[0],
            seasons,
            people[:20],
            people[25],
            Listing(False, True),
            say,
            place=26,
            may_manage=True,
            may_name=True,
        ),
        league.manage(seasons[0], names, names, say, seasons=True),
        league.season_ended(seasons[0], people[:20], WIDE, say),
        stats.posted(stats.stats(WIDE, tallies, say, own=True), WIDE, say),
    ):
        assert_fits(shown)
    for season in (None, seasons[0]):
        assert_form_fits(league.name_form(season, say))


def test_an_ending_with_every_guess_and_rating_fits(say):
    first, *_, last = random_game(0, EVERYTHING)
    assert_form_fits(guesses.guess_form(scenes.scene(as_table(first), say)))
    assert_fits(
        games.games(
            [(replace(scenes.public(as_table(first)), deadline=2e9), view(first, first.leader))] * 30,
            {10**18: 1},
            say,
        )
    )
    for name, fits in ((WIDE, False), ("Christopher Lee", True)):
        guessed = (Guest(n, "guessed", name, guess=Guess(1, 0, (1, 2, 3, 4))) for n in range(MOST_GUESSES))
        table = replace(
            finished(last, name if fits else None),
            guests=tuple(guessed),
            crowd=Crowd(members=tuple(replace(g, name=name) for g in WAITING)),
        )
        ending = scenes.story(table, say).live()
        assert_fits(ending)
        assert str(ending.blocks).count("🔮") == MOST_GUESSES or not fits
        assert_fits(stats.posted(scenes.debrief(replace(table, voided=True), say, 0), WIDE, say))


def test_the_longest_recap_fits(say):
    *_, last = random_game(0, EVERYTHING)
    shown = recap(evening([finished(last, "W" * 30, 10**18 + n) for n in range(50)]), say)
    (picture,) = shown.pictures
    assert_fits(shown.without_pictures())
    assert length(picture.alt) <= 1024
    assert len(picture.encode()) < 2 * MOST_BYTES  # it lists every game of a night
    drawing = picture.drawing
    texts = [drawing.title, drawing.subtitle, *drawing.headings, *(s.wins + s.change for s in drawing.scores)]
    assert all(
        map(can_draw, texts + [each.title + each.detail for each in (*drawing.games, *drawing.honours)])
    )


def test_honours_go_to_those_who_earned_them():
    """Seat 0 is Merlin, 3 and 4 are Evil, and 4 holds the dagger."""
    hit = Scenario(FIVE).quest({3: "fail"}).succeed(3).do(4, "assassinate", 0).state
    missed = Scenario(FIVE).quest({3: "fail"}).succeed(3).do(4, "assassinate", 1).state
    found = evening([finished(state, "P") for state in (hit, missed, missed)])
    honours = {h.kind: ({found.players[n].seat.name for n in h.holders}, h.score) for h in found.honours}
    assert honours == {
        "liar": ({"P3"}, 3),
        "unfound": ({"P0"}, 2),
        "dagger": ({"P4"}, 1),
        "judge": ({"P1", "P2"}, 75),
    }


@pytest.mark.parametrize(
    "name", ["=1+1", "+36", "-x", "@Ann", "＝1", "007", "1/2", "$5", "TRUE", "March 1", "sept-2"]
)
def test_a_name_that_a_spreadsheet_would_read_as_something_else_stays_text(name):
    assert as_cell(name) == as_cell(f"\t{name}") == f"'{name}"


def test_other_names_are_written_as_they_are():
    assert [as_cell(name) for name in ("Bob2", "Zoë, Jr", "May", "민수")] == [
        "Bob2",
        "Zoë, Jr",
        "May",
        "민수",
    ]
    assert as_cell("a;=1+1") == "a;'=1+1"
