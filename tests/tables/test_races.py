"""simcord cannot overlap clicks, so races are run one layer down."""

import asyncio
from collections import Counter
from functools import partial
from random import Random

import pytest
import sqlalchemy as sa
from msgspec.structs import replace

from bot.engine import Refusal
from bot.model.people import Seat
from bot.store import schema
from bot.store.heartbeat import Heartbeat
from bot.tables import lobby, playing
from bot.tables.hall import TABLES_PER_SERVER, Hall
from bot.tables.timekeeper import Timekeeper


def click(user, number, *picks):
    return lambda table: playing.play(table, playing.intended_move(table, user, number, picks)[1], "person")


async def at_the_vote(hall, table):
    table = await hall.change(table.id, partial(lobby.begin, host_id=0))
    team = range(table.game.prompt.question.count)
    return await hall.change(table.id, click(table.seats[table.game.leader].user_id, 1, *team))


async def test_ten_votes_at_once_all_count_and_resolve_once(hall, seat_people):
    table = await at_the_vote(hall, await seat_people(10))
    await asyncio.gather(*(hall.change(table.id, click(user, 2, "approve")) for user in range(10)))
    (result,) = [event for event in (await hall.games.load(table.id)).game.events if event.kind == "voted"]
    assert result.seats == tuple(range(10))
    assert len(await hall.games.moves(table.id)) == 11


async def test_a_vote_that_loses_the_race_is_not_carried_to_the_next_ballot(hall, seat_people):
    table = await at_the_vote(hall, await seat_people(5))
    votes = [hall.change(table.id, click(user, 2, "reject")) for user in (0, 1, 2, 3, 4, 0)]
    *_, late = await asyncio.gather(*votes, return_exceptions=True)
    assert late.key == "prompt_closed"


async def test_a_stale_copy_of_a_table_reloads_and_loses_no_vote(hall, seat_people):
    table = await at_the_vote(hall, await seat_people(5))
    other = Hall(hall.games, hall.clock)
    await other.resume()
    await hall.change(table.id, click(0, 2, "approve"))
    await other.change(table.id, click(1, 2, "reject"))
    assert len((await hall.games.load(table.id)).game.answers) == 2


@pytest.mark.parametrize("seed", range(10))
async def test_racing_joins_leaves_and_starts_leave_a_valid_table(hall, seat_people, seed):
    table = await seat_people(6)
    changes = [partial(lobby.join, newcomer=Seat(user, "P")) for user in [*range(4, 13)] * 2]
    changes += [partial(lobby.leave, user_id=user) for user in range(3)]
    changes += [partial(lobby.begin, host_id=user) for user in range(3)]
    Random(seed).shuffle(changes)
    outcomes = await asyncio.gather(*(hall.change(table.id, c) for c in changes), return_exceptions=True)

    assert all(isinstance(o, Refusal) for o in outcomes if isinstance(o, Exception))
    table = await hall.games.load(table.id)
    assert table == await hall.get(table.id)
    assert len({seat.user_id for seat in table.seats}) == len(table.seats) <= 10
    assert sum(seat.host for seat in table.seats) == 1
    assert table.game is None or table.game.setup.players == len(table.seats)


async def test_the_database_allows_one_live_table_per_channel(hall):
    opens = [hall.open(hall.draft(1, 5, Seat(user, "P"))) for user in range(4)]
    outcomes = await asyncio.gather(*opens, return_exceptions=True)
    assert [o.key for o in outcomes if isinstance(o, Refusal)] == ["channel_taken"] * 3


async def test_a_rush_of_new_tables_stops_at_the_servers_limit(hall):
    opens = [hall.open(hall.draft(1, n, Seat(n, "P"))) for n in range(1, TABLES_PER_SERVER + 3)]
    outcomes = await asyncio.gather(*opens, return_exceptions=True)
    assert [o.key for o in outcomes if isinstance(o, Refusal)] == ["too_many_tables"] * 2
    assert await hall.open(hall.draft(2, 1000, Seat(1, "P")))


async def test_neither_join_order_nor_seat_predicts_a_role(seat_people):
    table = await seat_people(5)
    deals = [lobby.begin(table, 0) for _ in range(3000)]
    merlins = [dealt.game.deal.characters.index("merlin") for dealt in deals]
    for counted in (
        Counter(merlins),
        Counter(dealt.seats[seat].user_id for dealt, seat in zip(deals, merlins, strict=True)),
        Counter(dealt.game.leader for dealt in deals),
        Counter(dealt.seat_of(0) for dealt in deals),
    ):
        # The system's source cannot be seeded; this is seven standard deviations either way.
        assert all(445 < counted[n] < 755 for n in range(5))


@pytest.mark.parametrize("head_start", [0, 1, 3, 10, 0.05])
async def test_a_click_and_its_deadline_race_and_exactly_one_counts(engine, hall, seat_people, head_start):
    table = await hall.change((await seat_people(5)).id, lambda t: lobby.begin(replace(t, pace="timed"), 0))
    leader = table.seats[table.game.leader].user_id
    await hall.change(
        table.id,
        lambda t: replace(t, clock=replace(t.clock, due=hall.clock(), as_of=hall.clock(), reminded=True)),
    )
    timekeeper = Timekeeper(hall, Heartbeat(engine, "bot"))
    timekeeper.start_clocks()
    # Turns of the loop, or seconds.
    for pause in [0] * head_start if isinstance(head_start, int) else [head_start]:
        await asyncio.sleep(pause)
    (clicked,) = await asyncio.gather(hall.change(table.id, click(leader, 1, 0, 1)), return_exceptions=True)
    await timekeeper.close()

    async with engine.connect() as db:
        movers = list(await db.scalars(sa.select(schema.moves.c.mover)))
    assert movers == ["deadline" if isinstance(clicked, Refusal) else "person"]
