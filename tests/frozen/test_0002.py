"""A database as the bot wrote it at revision 0002, in simcord. It is never regenerated.

If a change fails these tests, the change needs a migration. A later format gets a file of its own.
"""

import gzip
import hashlib
import sqlite3
from collections import Counter
from contextlib import closing
from functools import partial
from pathlib import Path
from random import Random

import pytest
import sqlalchemy as sa

from bot.store import copying, database, migrating, schema
from bot.store.games import Games
from bot.store.memory import Memory
from bot.tables import lobby, playing
from bot.tables.hall import Hall
from bot.ui.catalogue import catalogue
from bot.ui.debrief import debrief
from bot.ui.record import record
from bot.ui.role import role
from bot.ui.scene import scene
from bot.ui.story import Story
from rig.process import until
from rig.stage import open_stage
from rig.world import Channel
from tests.scenario import random_move
from tests.ui.test_limits import assert_fits

PACKED = Path(__file__).with_name("0002.sqlite.gz").read_bytes()
HOLDS = """lobby lobby ended five_rejections three_fails three_fails three_fails assassin_hit assassin_missed
show_loyalty lead_to_victory next_plot give_plot check_neighbour show_to restore_from restore_card propose
propose give_excalibur vote vote vote king_returns watch we_found_you card use_excalibur ambush trap betray
lady redeem recruit aim assassinate""".split()


@pytest.fixture
def frozen():
    Path("frozen.db").write_bytes(gzip.decompress(PACKED))
    return database.file_url(Path("frozen.db"))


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
    story, say = Story(table, catalogue()), catalogue()
    screens = [story.live(), *filter(None, map(story.result, range(story.last)))]
    if table.game:
        screens += [role(scene(table, say, seat)) for seat in range(len(table.seats))]
        screens.append(debrief(scene(table, say), 0) if table.over else record(scene(table, say), None))
    for screen in screens:
        assert_fits(screen)
        assert all(picture.drawing.png().startswith(b"\x89PNG") for picture in screen.pictures)


def test_it_has_not_been_regenerated():
    digest = "d2f4aaed592b7a4c3b9b1d9b66eb10424d4ba3dbc677990df8f6e5fbb6a5e79a"
    assert hashlib.sha256(PACKED).hexdigest() == digest


async def test_it_opens_whole_and_every_table_renders(engine):
    games = Games(engine)
    async with engine.connect() as db:
        table_ids = list(await db.scalars(sa.select(schema.tables.c.id)))
    tables = await games.load_all(table_ids)
    assert Counter(map(standing, tables)) == Counter(HOLDS)
    assert sum(len(table.seats) for table in tables) == 223
    assert sum(len(table.guests) for table in tables) == 6
    assert sum([len(await games.moves(table.id)) for table in tables]) == 519
    leaders = await Memory(engine).leaders(tables[0].guild_id, 10)
    assert [leader.name for leader in leaders] == ["Di", "Cy", "Zoë", "Bob", "Ed", "Ann"]
    for table in tables:
        render(table)


async def test_its_lobbies_start_and_its_games_are_played_out(engine):
    hall, rng = Hall(Games(engine), clock=lambda: 2e9), Random(0)
    await hall.resume()
    assert len(hall.live()) == 29
    for table in hall.live():
        if table.game is None:
            table = await hall.change(table.id, partial(lobby.fill_and_begin, host_id=table.seats[0].user_id))
        while not table.finished:
            move = random_move(table.game, rng)
            table = await hall.change(table.id, partial(playing.play, move=move, mover="person"))
        assert_fits(Story(table, catalogue()).live())
    assert await hall.games.live() == ([], {})


async def test_the_real_process_resumes_every_live_table(tmp_path, frozen):
    with closing(sqlite3.connect("frozen.db")) as db:
        places = db.execute("SELECT guild_id, channel_id, id FROM tables WHERE live_channel_id").fetchall()
    async with open_stage(tmp_path, url="sqlite:///frozen.db") as stage:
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
