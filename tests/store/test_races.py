"""simcord cannot overlap clicks, so races are run one layer down."""

import asyncio
from collections import Counter
from functools import partial
from random import Random

import pytest
import sqlalchemy as sa
from msgspec.structs import replace

from bot.engine import Move, Refusal
from bot.engine.presets import Choice
from bot.model.lobby.night import Night
from bot.model.people import Actor
from bot.model.place import NO_SERVER, Place
from bot.store import database, migrating, schema
from bot.store.games import Games
from bot.store.heartbeat import Heartbeat
from bot.store.people.erasing import knows_person
from bot.store.shards import Shards
from bot.tables.hall import TABLES_PER_SERVER, Hall
from bot.tables.lobby import following, lobby, mixing, night, solo
from bot.tables.people.erasing import erase_person
from bot.tables.play import playing
from bot.tables.seats.timekeeper import Timekeeper
from tests.club import _move_for
from tests.lobbies import actor, begin, join, open_lobby


def click(user, number, *picks):
    return lambda table: playing.play(
        table, playing.intended_move(table, actor(user), number, picks)[1], "person"
    )


async def at_the_vote(hall, table):
    table = await hall.change(table.id, begin(0))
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
    changes = [join(user) for user in [*range(4, 13)] * 2]
    changes += [partial(lobby.leave, actor=actor(user)) for user in range(3)]
    changes += [begin(user) for user in range(3)]
    Random(seed).shuffle(changes)
    outcomes = await asyncio.gather(*(hall.change(table.id, c) for c in changes), return_exceptions=True)

    assert all(isinstance(o, Refusal) for o in outcomes if isinstance(o, Exception))
    table = await hall.games.load(table.id)
    assert table == await hall.get(table.id)
    assert len({seat.user_id for seat in table.seats}) == len(table.seats) <= 10
    assert sum(seat.host for seat in table.seats) == 1
    assert table.game is None or table.game.setup.players == len(table.seats)


async def test_the_database_allows_one_live_table_per_channel(hall):
    opens = [open_lobby(hall, 1, 5, user, "P") for user in range(4)]
    outcomes = await asyncio.gather(*opens, return_exceptions=True)
    assert [o.key for o in outcomes if isinstance(o, Refusal)] == ["channel_taken"] * 3


async def test_a_rush_of_new_tables_stops_at_the_servers_limit(hall):
    opens = [open_lobby(hall, 1, n, n, "P") for n in range(1, TABLES_PER_SERVER + 3)]
    outcomes = await asyncio.gather(*opens, return_exceptions=True)
    assert [o.key for o in outcomes if isinstance(o, Refusal)] == ["too_many_tables"] * 2
    assert await open_lobby(hall, 2, 1000, 1, "P")


async def test_neither_join_order_nor_seat_predicts_a_role(seat_people):
    table = await seat_people(5)
    deals = [begin()(table) for _ in range(3000)]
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
    table = await hall.change((await seat_people(5)).id, lambda t: begin()(replace(t, pace="timed")))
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


async def test_five_votes_in_one_commit_are_all_stored_with_who_entered_them(engine, hall, seat_people):
    table = await at_the_vote(hall, await seat_people(5))
    votes = [Move(seat, "vote", ("approve",)) for seat in range(5)]

    def enter(table):
        for vote in votes:
            table = playing.play(table, vote, "person", entered_by=2)
        return table

    change = await hall.before_and_after(table.id, enter)
    assert change.after.version == change.before.version + 1
    assert "voted" in [event.kind for event in change.events]
    assert (await hall.games.moves(table.id))[1:] == votes
    async with engine.connect() as db:
        assert list(await db.scalars(sa.select(schema.moves.c.entered_by))).count(2) == 5


async def test_tables_of_a_night_that_move_at_once_all_keep_their_scores(hall, seat_people):
    first = await seat_people(15)
    seat = partial(night.seat, actor=actor(0), night=Night(5), mix=partial(mixing.by_rating, ratings={}))
    drafts = [hall.draft(Place(first.guild_id, thread), first) for thread in (7, 8, 9)]
    await hall.commit([first.id], seat, drafts=drafts)

    async def play_out(table):
        while not table.over:
            table = await hall.change(
                table.id, lambda t: playing.play(t, _move_for("evil", t.game), "person")
            )

    await asyncio.gather(*map(play_out, drafts))
    (left,) = hall.live()
    assert left.crowd == await hall.games.crowd(left.crowd.id)
    assert [(score.results, score.reason) for score in left.crowd.scores] == [
        (("fail",) * 3, "three_fails")
    ] * 3
    assert not any(member.seated for member in left.crowd.members)


@pytest.mark.parametrize("head_start", range(0, 60, 6))
async def test_an_erasure_that_crosses_a_rematch_holds(engine, hall, lose_a_game, head_start):
    last = await lose_a_game()

    async def erase():
        await asyncio.sleep(head_start / 4000)
        await erase_person(hall, engine, 3, 1000)

    fill = partial(following.rematch, actor=actor(0), last=last, latest=last)
    await asyncio.gather(
        hall.open(hall.draft(Place(last.guild_id, last.channel_id), last), fill, actor(0)), erase()
    )
    assert not await knows_person(engine, 3)
    assert {seat.user_id for seat in hall.live()[0].seats} == {0, 1, 2, 4}


async def test_shard_0_takes_in_a_solo_game_that_another_process_opened(either_url):
    url = database.parse_url(either_url)
    await migrating.migrate(url)
    engine = database.connect(url)
    first, second = (Hall(Games(engine, Shards(2, (shard,))), clock=lambda: 1.0) for shard in range(2))
    ann, (game, seat) = Actor(7, "Ann", 1.0, channel_id=70), solo.draw(Choice(), 5, "any")
    try:
        table = await second.open(
            second.draft(Place(NO_SERVER, 70)),
            lambda t: solo.new(t, ann, Choice(), "expert", "any", game, seat),
            ann,
        )
        await first.refresh()
        assert (first.find(70), second.find(70)) == (table.id, None)
    finally:
        await engine.dispose()
