import asyncio

import pytest
import sqlalchemy as sa

from bot.store import database, schema
from bot.store.commits import Commits


def note(name, *, then_fail=False):
    async def write(db):
        await db.execute(schema.heartbeats.insert().values(process=name, at=0))
        if then_fail:
            raise KeyError(name)

    return write


async def noted(engine):
    async with database.reading(engine.url) as db:
        return set(await db.scalars(sa.select(schema.heartbeats.c.process)))


async def test_a_failed_write_leaves_nothing_and_takes_no_neighbour_with_it(engine):
    commits = Commits(engine)
    writes = [note("a"), note("b"), note("c", then_fail=True), note("d")]
    outcomes = await asyncio.gather(*map(commits.run, writes), return_exceptions=True)
    assert [type(outcome) for outcome in outcomes] == [type(None), type(None), KeyError, type(None)]
    assert await noted(engine) == {"a", "b", "d"}


async def test_each_write_is_on_disk_when_it_returns(engine):
    commits = Commits(engine)

    async def write_and_look(name):
        await commits.run(note(name))
        return name in await noted(engine)

    assert all(await asyncio.gather(*map(write_and_look, "abcdef")))


@pytest.mark.parametrize("either_url", ["sqlite"], indirect=True)
async def test_a_rush_of_writes_to_sqlite_takes_two_commits(engine):
    commits, made = Commits(engine), []
    sa.event.listen(engine.sync_engine, "commit", made.append)
    await asyncio.gather(*(commits.run(note(str(n))) for n in range(20)))
    assert (len(made), len(await noted(engine))) == (2, 20)
