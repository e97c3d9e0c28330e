"""Votes and notices that the first release stored."""

import pytest
from msgspec.structs import replace

from bot.delivery.scenes import public
from bot.model.people import Actor, Erased
from bot.store import database, migrating
from bot.store.games import Games
from bot.tables.seats import handover, seating
from bot.ui.catalogue import LANGUAGES, catalogue
from bot.ui.seats.notices import notice_post
from tests.frozen.files import unpack


@pytest.fixture
async def tables():
    url = database.file_url(unpack("0003"))
    await migrating.migrate(url)
    engine = database.connect(url)
    live, _ = await Games(engine).live()
    await engine.dispose()
    return live


def test_a_stored_vote_for_a_request_still_counts(tables):
    (table,) = [table for table in tables if table.motions.get("take:0") == (2,)]
    (request,) = table.guests_of("asks")
    table = handover.note_told(table, 0, table.seats[0].user_id, 1e9)
    for seat in (1, 4):
        assert table.seats[0].user_id != request.user_id
        table = seating.agree(table, Actor(table.seats[seat].user_id, "P", 2e9), 0, request.user_id)
    assert table.seats[0].user_id == request.user_id


def test_stored_notices_can_still_be_posted(tables):
    for say in map(catalogue, LANGUAGES):
        told = {
            notice.kind
            for table in tables
            for notice in table.notices
            if notice_post(notice, public(table), say)
        }
        assert told >= {"left", "taken", "covered", "asks", "move_on", "move_on_all", "abandon", "timeout"}


def test_an_erasure_under_an_earlier_release_keeps_nobody_from_their_own_seat(tables):
    (table,) = [table for table in tables if table.motions.get("take:0") == (2,)]
    table = replace(table, erased=(Erased(3, None),))
    assert 0 in seating.take_back(table, Actor(table.seats[0].user_id, "P", 2e9)).people
