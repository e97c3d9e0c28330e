"""Databases as the bot wrote them at each revision, in simcord. They are never regenerated.

If a change fails these tests, the change needs a migration. A later format gets a file of its own.
"""

import hashlib
import sqlite3
from collections import Counter
from contextlib import closing
from functools import partial
from random import Random
from typing import NamedTuple

import pytest
import sqlalchemy as sa

from bot.delivery import scenes
from bot.delivery.scenes import scene
from bot.model.people import Server
from bot.store import database, migrating, schema
from bot.store.games import Games
from bot.store.league.seasons import Seasons
from bot.store.league.stats import Stats
from bot.store.league.voids import Voids
from bot.store.lobby.setups import Setups
from bot.store.people.preferences import Preferences
from bot.store.upkeep import copying
from bot.tables.hall import Hall
from bot.tables.lobby import lobby
from bot.tables.play import playing
from bot.ui.catalogue import catalogue
from bot.ui.past.record import record
from bot.ui.play.role import role
from rig.limits import Limits
from rig.process import until
from rig.stage import open_stage
from rig.world import Channel
from tests.frozen.files import FOLDER, unpack
from tests.lobbies import actor
from tests.scenario import random_move
from tests.tables_for_tests import debrief_of
from tests.ui.test_limits import assert_fits


class Frozen(NamedTuple):
    digest: str
    holds: str
    rows: tuple[int, int, int]  # seats, guests and moves
    live: int
    leaders: list[str]


FROZEN = {
    "0002": Frozen(
        "d2f4aaed592b7a4c3b9b1d9b66eb10424d4ba3dbc677990df8f6e5fbb6a5e79a",
        """lobby lobby ended five_rejections three_fails three_fails three_fails assassin_hit assassin_missed
        show_loyalty lead_to_victory next_plot give_plot check_neighbour show_to restore_from restore_card
        propose propose give_excalibur vote vote vote king_returns watch we_found_you card use_excalibur
        ambush trap betray lady redeem recruit aim assassinate""",
        (223, 6, 519),
        29,
        ["Di", "Cy", "Zoë", "Bob", "Ed", "Ann"],
    ),
    "0003": Frozen(
        "e22bc114ef7c19392059bb1b24e242f87b8aaefd150e00eb4bf9b96740aafd7d",
        """aim ambush assassin_hit assassin_hit assassin_missed assassin_missed assassinate assassinate
        assassinate assassinate betray betray card card card card check_neighbour ended evil_rogue
        five_rejections give_excalibur give_plot good_rogue king_returns lady lead_to_victory lobby
        lobby lobby next_plot next_plot next_plot propose propose propose propose propose propose
        propose propose propose propose propose propose propose recruit redeem restore_card
        restore_from show_loyalty show_to three_fails three_fails three_fails three_successes trap
        use_excalibur vote vote vote vote vote watch we_found_you""",
        (402, 8, 947),
        52,
        ["Ed", "Ann", "Bob", "Ed", "Ann", "Cy"],
    ),
    "0004": Frozen(
        "3048db38e9baa159894d8a8f44b246fb5719dffb8061cc5140a5d7229e033fd5",
        """assassin_hit assassin_missed assassin_missed card five_rejections lobby propose three_fails
        three_fails vote""",
        (53, 4, 294),
        4,
        ["Bob", "Ann", "Di", "Ed", "Cy"],
    ),
    "0005": Frozen(
        "52ff0cdb8fa11ace5eaaebf9618975d79bfdcb3eaffa7b972a94ef4e3b074b07",
        "assassin_missed assassin_missed lobby lobby lobby propose" + 7 * " three_fails",
        (77, 20, 271),
        4,
        ["Bob", "Cy", "Di", "Fay", "Ann"],
    ),
    "0009": Frozen(
        "5cf3c2b7650bba8eadb6a82b357e786fdeea31dc130e6f137694fd51ba44c0e0",
        "assassin_missed lobby three_fails three_fails vote",
        (31, 4, 92),
        2,
        ["Bob", "Ann", "Cy", "Ed", "Di"],
    ),
}


@pytest.fixture(params=FROZEN)
def revision(request):
    return request.param


@pytest.fixture
def frozen(revision):
    return database.file_url(unpack(revision))


@pytest.fixture
async def engine(frozen, either_url):
    url = database.parse_url(either_url)
    await copying.copy_database(frozen, url)
    await migrating.migrate(url)
    engine = database.connect(url)
    yield engine
    await engine.dispose()


def standing(table):
    if table.closed or not table.game:
        return table.closed or "lobby"
    return table.game.outcome.reason if table.finished else table.game.prompt.question.move


def render(table):
    story, say = scenes.story(table, catalogue()), catalogue()
    screens = [story.live(), *filter(None, map(story.result, range(story.last)))]
    if table.game:
        screens += [role(scene(table, say, seat)) for seat in range(len(table.seats))]
        screens.append(debrief_of(table) if table.over else record(scene(table, say), None))
    for screen in screens:
        assert_fits(screen)
        assert all(picture.drawing.png().startswith(b"\x89PNG") for picture in screen.pictures)


def test_it_has_not_been_regenerated(revision):
    assert (
        hashlib.sha256((FOLDER / f"{revision}.sqlite.gz").read_bytes()).hexdigest() == FROZEN[revision].digest
    )


async def test_it_opens_whole_and_every_table_renders(engine, revision):
    games, expected = Games(engine), FROZEN[revision]
    async with engine.connect() as db:
        table_ids = list(await db.scalars(sa.select(schema.tables.c.id)))
    tables = await games.load_all(table_ids)
    assert Counter(map(standing, tables)) == Counter(expected.holds.split())
    with closing(sqlite3.connect("frozen.db")) as db:
        kinds = "kind IN ('invited', 'saved', 'next', 'removed')"
        ((from_the_crowd,),) = db.execute(f"SELECT count(*) FROM guests WHERE {kinds}")
        live = db.execute(
            "SELECT id, user_id, kind FROM guests JOIN tables ON id = table_id"
            f" WHERE live_channel_id AND {kinds}"
        ).fetchall()
    for table_id, user_id, kind in live:
        (table,) = (table for table in tables if table.id == table_id)
        member, seated = table.crowd.member(user_id), table.seat_of(user_id) is not None
        kept = {
            "invited": member.invited,
            "next": member.place is not None,
            "removed": table.crowd.is_removed(user_id),
        }
        assert seated or kept.get(kind, True)
    assert expected.rows == (
        sum(len(table.seats) for table in tables),
        sum(len(table.guests) for table in tables) + from_the_crowd,
        sum([len(await games.moves(table.id)) for table in tables]),
    )
    leaders = await Seasons(engine).everybody(min(table.guild_id for table in tables), 1)
    assert [leader.name for leader in leaders[:6]] == expected.leaders
    for table in tables:
        render(table)


async def void_and_undo_each_season(engine):
    async with engine.connect() as db:
        firsts = list(await db.scalars(sa.select(schema.rated_games.c.table_id).filter_by(number=1)))
    assert firsts
    for table in await Games(engine).load_all(firsts):
        for voided in (not table.voided, table.voided):
            await Voids(engine).set(table, actor(1), voided)


async def test_a_void_and_its_undoing_move_no_rating_where_the_first_release_erased_a_player(either_url):
    frozen = database.file_url(unpack("0003"))
    with closing(sqlite3.connect("frozen.db")) as db, db:
        ((gone, games),) = db.execute("SELECT user_id, games FROM ratings ORDER BY games DESC LIMIT 1")
        db.execute("UPDATE seats SET user_id = NULL, name = '', left = 1 WHERE user_id = ?", [gone])
        db.execute("UPDATE seats SET first_user_id = NULL WHERE first_user_id = ?", [gone])
        db.execute("DELETE FROM ratings WHERE user_id = ?", [gone])
        before = db.execute("SELECT mu, sigma, games FROM ratings ORDER BY guild_id, user_id").fetchall()
    url = database.parse_url(either_url)
    await copying.copy_database(frozen, url)
    await migrating.migrate(url)
    engine = database.connect(url)
    await void_and_undo_each_season(engine)
    async with engine.connect() as db:
        after = await db.execute(sa.text("SELECT mu, sigma, games FROM ratings ORDER BY guild_id, user_id"))
    await engine.dispose()
    assert games > 1
    assert list(map(tuple, after)) == [pytest.approx(row, rel=1e-12) for row in before]


async def test_every_rating_and_stat_is_kept_and_a_recount_gives_the_same(engine, revision):
    with closing(sqlite3.connect("frozen.db")) as db:
        ratings = sorted(db.execute("SELECT guild_id, user_id, name, mu, sigma, games FROM ratings"))
        counts = "SELECT guild_id, first_user_id, count(*), sum(result = 'win') FROM seats"
        not_void = {"0005": " AND NOT voided", "0009": " AND table_id NOT IN (SELECT table_id FROM voids)"}
        counted = "guild_id AND first_user_id" + not_void.get(revision, "")
        played = db.execute(f"{counts} WHERE {counted} GROUP BY 1, 2").fetchall()

    async def stored():
        columns = schema.ratings.c["guild_id", "user_id", "name", "mu", "sigma", "games"]
        async with engine.connect() as db:
            return sorted(map(tuple, await db.execute(sa.select(*columns))))

    assert await stored() == ratings != []
    for server, user, games, wins in played:
        tallies = await Stats(engine).tallies(server, user, user)
        assert sum(tally.games for tally in tallies) == games
        assert sum(tally.games for tally in tallies if tally.result == "win") == wins
    await void_and_undo_each_season(engine)
    assert [row[3:] for row in await stored()] == [pytest.approx(row[3:], rel=1e-12) for row in ratings]


@pytest.mark.parametrize("revision", ["0004"])
async def test_games_with_computers_are_told_apart(engine):
    async with engine.connect() as db:
        query = sa.select(schema.seats.c.table_id, schema.seats.c.with_computers).where(
            schema.seats.c.result != ""
        )
        marked = dict((await db.execute(query)).all())
    assert marked == {table.id: table.has_knights for table in await Games(engine).load_all(list(marked))}
    assert set(marked.values()) == {True, False}


async def test_its_lobbies_start_and_its_games_are_played_out(engine, revision):
    hall, rng = Hall(Games(engine), clock=lambda: 2e9), Random(0)
    await hall.resume()
    assert len(hall.live()) == FROZEN[revision].live
    for table in hall.live():
        if table.game is None:
            for number in table.people:
                table = await hall.change(
                    table.id, partial(lobby.join, actor=actor(table.seats[number].user_id, 2e9))
                )
            table = await hall.change(
                table.id, partial(lobby.fill_and_begin, actor=actor(table.seats[0].user_id, 2e9))
            )
        while not table.finished:
            move = random_move(table.game, rng)
            table = await hall.change(table.id, partial(playing.play, move=move, mover="person"))
        assert_fits(scenes.story(table, catalogue()).live())
    assert await hall.games.live() == ([], {})


async def test_the_real_process_resumes_every_live_table(tmp_path, frozen, revision):
    with closing(sqlite3.connect("frozen.db")) as db, db:
        if revision != "0002":
            db.execute("DELETE FROM application")  # the rig is another application
        places = db.execute("SELECT guild_id, channel_id, id FROM tables WHERE live_channel_id").fetchall()
    async with open_stage(tmp_path, limits=Limits(rated=False), url="sqlite:///frozen.db") as stage:
        discord, bot = stage.discord, stage.process()
        channels = {key: discord.world.add(Channel(server, id=channel)) for server, channel, key in places}
        await bot.start()
        asked = [discord.slash(user, channel, "status") for user, channel in enumerate(channels.values(), 1)]
        await until(lambda: all(made.answered_at for made in asked))
    for key, channel in channels.items():
        assert any(
            post.control(f"act:{key:x}") or post.control(f"join:{key:x}")
            for post in channel.messages.values()
        )
    assert not [line for line in bot.log if "ERROR" in line]


@pytest.mark.parametrize("revision", ["0003"])
async def test_preferences_survive(engine):
    preferences = Preferences(engine)
    await preferences.load()
    ann, bob = 1456074443980800006, 1456074443980800007
    assert [preferences.person(user) for user in (ann, bob)] == [("all", None, True), ("role", None, True)]
    assert preferences.server(1456075710660608017) == Server("hu", "slow")


@pytest.mark.parametrize("revision", ["0004"])
async def test_languages_tips_and_levels_survive(engine):
    preferences, hall = Preferences(engine), Hall(Games(engine), clock=lambda: 2e9)
    await preferences.load()
    await hall.resume()
    ann, bob = 1456074443980800006, 1456074443980800007
    assert [preferences.person(user) for user in (ann, bob)] == [("all", None, False), (None, "hu", True)]
    assert Counter(table.level for table in hall.live()) == {"casual": 2, "expert": 2}


@pytest.mark.parametrize("revision", ["0005"])
async def test_seasons_set_ups_guesses_and_waiting_lists_survive(engine):
    server, seasons = 1456074443980800003, Seasons(engine)
    assert [(s.name, s.ended_at is None) for s in await seasons.of(server)] == [("Tél", True), ("", False)]
    assert list((await seasons.unlisted(server)).values()) == ["Ed"]
    (saved,) = (await Setups(engine).of(server)).values()
    assert [saved.choice.setup(players, 0).ruleset for players in (9, 10)] == ["avalon", "extended"]
    live, _ = await Games(engine).live()
    (table,) = (table for table in live if table.game)
    assert (table.choice, table.lengths.slow, table.game.setup.options) == (
        saved.choice,
        48,
        ("no_fifth_vote",),
    )
    assert [guest.name for guest in table.waiting] == ["Kit"]
    assert [guest.guess for guest in table.guests if guest.guess] == [(1, 0, (1, 2, 3, 4))]


@pytest.mark.parametrize("revision", ["0009"])
async def test_crowds_voids_and_whole_set_ups_survive(engine):
    server, (live, _) = 1456074443980800003, await Games(engine).live()
    game, lobby = sorted(live, key=lambda table: table.game is None)
    assert ([member.name for member in lobby.waiting], len(lobby.crowd.removed)) == (["Max"], 1)
    assert (game.quit, game.rated) == ((1,), True)
    assert list((await Setups(engine).of(server)).values()) == [lobby.settings]
    assert lobby.level == "casual"


async def test_every_stored_prompt_has_its_number(engine):
    for table in (await Games(engine).live())[0]:
        numbers = [event.prompt for event in (table.game.events if table.game else ()) if event.prompt]
        assert numbers == list(range(1, table.prompt + 1))
