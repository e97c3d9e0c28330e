from bot.model.people import Personal
from bot.store.people.preferences import Preferences
from bot.store.shards import Shards


async def test_a_process_takes_in_what_was_chosen_through_another(engine):
    here, there = (Preferences(engine, Shards(2, (shard,))) for shard in (0, 1))
    await there.choose(7, language="hu")
    await here.choose(7, tips=False)
    await there.refresh([7, 8])
    assert here.person(7) == there.person(7) == Personal(None, "hu", False)
    await here.reset(7)
    await there.refresh([7])
    assert there.person(7) == Personal()
