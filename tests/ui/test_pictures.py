import io
import tomllib
from functools import cache
from importlib.resources import files

import pytest
from msgspec.structs import replace
from PIL import Image

from bot.computer.reading.verdicts import verdicts
from bot.delivery.scenes import moments, scene
from bot.engine.registry import CARDS, RULES
from bot.engine.state import Token
from bot.model.people import Seat
from bot.tables.lobby.lobby import KNIGHTS
from bot.ui.catalogue import LANGUAGES, catalogue
from bot.ui.past.debrief import debrief
from bot.ui.pictures.board import board
from bot.ui.pictures.canvas import NIGHT, WIDTH, Canvas
from bot.ui.pictures.character import character_card
from bot.ui.pictures.grid import grid
from bot.ui.pictures.icons import emblem, icon_mask, knight_emblem
from bot.ui.pictures.portraits import SIZE, members_in, thumbnail
from bot.ui.pictures.reveal import revealed
from bot.ui.pictures.standing import standing
from rig.cdn import avatar
from tests.scenario import Scenario, random_game
from tests.tables_for_tests import debrief_of
from tests.ui.test_limits import as_table, assert_fits, every_page, longest_game

AVATARS = {(2, 10**18 + seat): thumbnail(avatar(seat)) for seat in range(10)}
SEVEN = "merlin servant servant servant minion minion assassin"


def public(state, language="en"):
    seats = tuple(Seat(10**18 + seat, "ABCDEFGHIJ"[seat]) for seat in range(state.setup.players))
    return scene(replace(as_table(state), seats=seats), catalogue(language))


def opened(picture):
    return Image.open(io.BytesIO(picture.encode(AVATARS)))


def encoded(image, kind="PNG"):
    data = io.BytesIO()
    image.save(data, kind)
    return data.getvalue()


@cache
def longest_game_judged():
    """It is slow, and the same for every page and language."""
    last = longest_game()[-1]
    return moments(last), list(verdicts(last, set()))


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_largest_pictures_stay_under_100_kb_and_the_debrief_fits(language):
    *_, busiest, last = longest_game()
    spectator = scene(as_table(last), catalogue(language))
    pages = every_page(
        lambda page: debrief(spectator, page, *longest_game_judged(), None, may_post=True, may_void=True)
    )
    playing, ended = (scene(as_table(state), catalogue(language), 0) for state in (busiest, last))
    for picture in (board(playing), character_card(playing), revealed(ended), *pages[0].pictures):
        assert len(picture.encode(AVATARS)) < 100_000
        asked_for = {member: AVATARS[member] for member in members_in(picture.drawing) if member in AVATARS}
        assert picture.encode(asked_for) == picture.encode(AVATARS)
        assert 0 < len(picture.alt) <= 1024
    for page in pages:
        assert_fits(page)


@pytest.mark.parametrize("seed", range(12))
def test_any_game_can_be_drawn_and_its_board_stands_still_while_answers_come_in(seed):
    states, boards = list(random_game(seed)), {}
    for state in states[:-1]:
        drawn = board(public(state))
        assert boards.setdefault(state.prompts, drawn) == drawn
        for token in state.tokens:
            assert emblem(token.kind, "token") != emblem("unknown", "token")
    for picture in list(boards.values())[::5]:
        assert opened(picture).height <= 0.8 * WIDTH or states[0].setup.players > 7
    for picture in (revealed(public(states[-1])), *debrief_of(as_table(states[-1])).pictures):
        assert opened(picture).format == {"png": "PNG", "jpg": "JPEG"}[picture.name[-3:]]


@pytest.mark.parametrize("language", LANGUAGES)
def test_seven_players_fit_a_phone_however_many_tokens_there_are(language):
    kinds = [card for card in CARDS if CARDS[card].leaves_token]
    tokens = (
        *(Token(kind, quest=1) for kind in kinds),
        *(Token(kind, 0) for kind in ("lady", "excalibur", "ambush", "charge", "king_returns", "had_lady")),
    )
    picture = opened(board(public(replace(Scenario(SEVEN).state, tokens=tokens), language)))
    assert picture.height <= 0.8 * picture.width


def test_the_board_tells_past_quests_and_this_quest_s_votes():
    game = Scenario(SEVEN)
    game.send(4, 0)
    game.play({4: "fail"})
    game.propose(0, 1, 2)
    game.vote([1, 2])
    game.propose(2, 3, 4)
    assert board(public(game.state)).alt == (
        "Quest 2. Rejected: 1 of 5. Leader: C. Team: C, D, E. Fifth proposal: F. "
        "From quest 2 on: Team of 3; Team of 3; Team of 4 · 2 Fails; Team of 4. "
        "Quest 1 failed with 1 Fail: A, E. Proposal 1, by B: A, B, C. Approved by B, C."
    )


def test_the_assassination_shows_the_dagger_and_nothing_of_proposals():
    game = Scenario(SEVEN)
    game.succeed(2)
    game.reject()
    game.succeed()
    now = standing(public(game.state).view)
    assert now.tokens == (Token("dagger", 6),)
    assert (now.leader, now.fifth, now.team, now.rejections, now.to_lead) == (None, None, (), 0, ())


def test_excalibur_and_the_team_are_gone_after_their_quest():
    game = Scenario(SEVEN, "excalibur lady")
    for _ in range(2):
        game.propose(0, 2)
        game.do(game.state.leader, "give_excalibur", 2)
        game.vote()
        assert "Excalibur: C." in board(public(game.state)).alt
        game.play()
        game.do(2, "use_excalibur")
    now = standing(public(game.state).view)
    assert (now.stage, now.team, now.to_lead[0]) == ("between", (), 2)
    assert [token.kind for token in now.tokens] == ["lady"]


def test_every_character_and_knight_has_an_emblem_and_a_new_one_gets_its_side_s():
    listed = tomllib.loads((files("bot.ui.pictures") / "emblems.toml").read_text("utf-8"))
    assert all(icon_mask(name, 24).getbbox() for icons in listed.values() for name in icons.values())
    assert len({knight_emblem(name) for name in (*KNIGHTS, "Sir New")}) == len(KNIGHTS) + 1
    characters = {character.key for rule in RULES for character in rule.characters} & set(listed["words"])
    assert len({listed["words"][key] for key in characters}) == len(characters) >= 30
    assert emblem("unknown", "evil") == emblem("minion", "evil") != emblem("unknown", "good")


def test_a_wide_name_is_set_smaller_and_not_cut():
    canvas = Canvas(60, (0, 0, 0))
    canvas.text("W" * 13 + "l", 0, 30, 30, align="left", room=170)
    whole = canvas.image.copy()
    assert 150 < whole.getbbox()[2] <= 172
    canvas = Canvas(60, (0, 0, 0))
    canvas.text("W" * 13 + "i", 0, 30, 30, align="left", room=170)
    assert canvas.image != whole


def test_the_grid_s_legend_names_every_icon_on_it(monkeypatch):
    game, drawn, icon = Scenario(SEVEN), set(), Canvas.icon
    game.succeed()
    game.reject()
    game.send(4)
    game.play({4: "fail"})
    game.propose()
    table = as_table(game.state)
    table = replace(
        table, closed="abandoned", seats=(replace(table.seats[0], taken_over=True), *table.seats[1:])
    )
    drawing = grid(scene(table, catalogue()), by_side=True).drawing
    monkeypatch.setattr(Canvas, "icon", lambda self, name, *rest: drawn.add(name) or icon(self, name, *rest))
    assert replace(drawing, legend=()).draw({}).image.getpixel((0, 0)) == NIGHT
    assert drawn == {entry.icon for entry in drawing.legend} - {"hashtag"}


@pytest.mark.parametrize("mode", ["RGB", "RGBA", "P", "L", "LA", "1", "I;16"])
def test_an_avatar_of_any_mode_becomes_a_small_thumbnail(mode):
    small = Image.open(io.BytesIO(thumbnail(encoded(Image.new(mode, (64, 50))))))
    assert (small.size, small.mode) == ((SIZE, SIZE), "RGB")


@pytest.mark.parametrize(
    "download",
    [
        b"",
        b"<html>",
        avatar(0)[:900],
        encoded(Image.new("1", (4000, 4000))),
        encoded(Image.new("L", (8, 8)), "BMP"),
    ],
    ids=["empty", "a page", "cut off", "too many pixels", "another format"],
)
def test_a_bad_avatar_is_refused(download):
    with pytest.raises((OSError, ValueError)):
        thumbnail(download)
