"""A game night: a crowd in one channel plays rounds at several tables, and people come and go."""

import asyncio
import re
import time
from collections import Counter
from itertools import pairwise

import sqlalchemy as sa

from bot.store import database, schema
from rig.faults import Seen
from rig.party import Kind, Party, heard
from rig.process import Process, until
from rig.stage import Stage
from rig.world import Channel, Message, snowflake

_TABLE_SIZE = 7  # from the second round, so that some sit out


class _Table(Party):
    """Whoever a thread's prompt mentions. They open no lobby there."""

    async def step(self) -> bool:
        live = self.live
        return bool(live and live.control("act:")) and await super().step()


class Night:
    def __init__(self, stage: Stage, bot: Process, lobby: Party) -> None:
        self._stage, self._bot, self.lobby, self._discord = stage, bot, lobby, stage.discord
        self._moderator = snowflake()
        stage.discord.world.moderators.add(self._moderator)

    @property
    def threads(self) -> list[Channel]:
        return [
            each for each in self._discord.world.channels.values() if each.parent == self.lobby.channel.id
        ]

    @property
    def running(self) -> list[Party]:
        """The tables that show a prompt."""
        known = [party.channel for party in self._stage.parties]
        for thread in (thread for thread in self.threads if thread not in known):
            self._stage.parties.append(_Table(self._discord, thread, thread.id, Kind(0)))
            self._stage.parties[-1].approving, self._stage.parties[-1].by_dm = 1, 0
        return [party for party in self._stage.parties if party.prompt]

    async def click(self, user: int, message: Message | None, control: str) -> str:
        assert message
        return await heard(self._discord.click(user, message, str(message.control(control))))

    async def start(self, size: int, *, kill: bool) -> float:
        """Seat a round. Gives the time from which that was wanted."""
        offer = self.lobby.press(self._moderator, "start:")
        await heard(offer)
        assert offer.answer
        offered = next(control for control in offer.answer.controls if ":start:" in control)
        control = re.sub(r":start:\d+:", f":start:{size}:", offered)
        began, before = time.monotonic(), await self.seatings()
        click = self._discord.click(self._moderator, offer.answer, control)
        if kill:
            await asyncio.sleep(self._stage.chance.uniform(0, 0.03 * len(self.lobby.people)))
            await self._bot.kill()
            await self._bot.start()
            await self._stage.quiet(2.5)
            if await self.seatings() != before:
                return began
            click = self._discord.click(self._moderator, offer.answer, control)
        await until(lambda: click.said)
        assert "are dealt" in click.said or "taking too long" in click.said, click.said
        return began

    def roles_since(self, user: int, when: float) -> list[float]:
        inbox = self._discord.world.inbox(user).messages.values()
        return [dm.posted_at for dm in inbox if dm.posted_at > when and "You are:" in dm.text]

    async def seatings(self) -> list[tuple[int, int]]:
        """Give the thread and the user of each seat in a running game."""
        tables = schema.tables.c
        query = sa.select(tables.channel_id, schema.seats.c.user_id).join(schema.seats)
        return await self.read(query.where(tables.live_channel_id > 0, tables.parent_id > 0))

    async def read(self, query: sa.Select[int, int]) -> list[tuple[int, int]]:
        async with database.reading(self._stage.database) as db:
            return sorted((first, second) for first, second in await db.execute(query))


async def open_night(stage: Stage, people: int) -> Night:
    stage.kind = Kind(seats=people)
    bot, lobby = await stage.begin(1), stage.parties.pop()
    await heard(stage.discord.slash(lobby.people[0], lobby.channel, "new"))
    await until(lambda: lobby.live)
    await asyncio.gather(*(heard(lobby.press(user, "join:")) for user in lobby.people[1:]))
    return Night(stage, bot, lobby)


async def rounds(stage: Stage, people: int, count: int, *, kills: bool) -> Seen:
    """After each round a tenth go home, and as many come."""
    night, games, sat_out, seconds, twice = await open_night(stage, people), Counter[int](), [], [], 0
    present = night.lobby.people
    for number in range(count):
        began = await night.start(_TABLE_SIZE * bool(number), kill=kills)
        seats = await night.seatings()
        where = {user: thread for thread, user in seats}
        twice += len(seats) - len(where)
        games.update(where.keys())
        sat_out.append(set(present) - where.keys())
        for user in where:
            await until(lambda user=user, began=began: night.roles_since(user, began))  # type: ignore[misc]
        seconds.append(round(max(at for user in where for at in night.roles_since(user, began)) - began, 1))
        await until(lambda: len(night.running) == len(set(where.values())))  # noqa: B023
        tables = {table.channel.id: table for table in night.running}
        for table in tables.values():
            table.wind_up()
        await asyncio.wait_for(asyncio.gather(*(table.play() for table in tables.values())), stage.patience)
        if number + 1 < count:
            gone, new = (
                stage.chance.sample(sorted(where), people // 10),
                [snowflake() for _ in range(people // 10)],
            )
            present = [user for user in (*present, *new) if user not in gone]
            again = (night.click(u, tables[where[u]].live, "rematch:") for u in where if u not in gone)
            await asyncio.gather(*again, *(night.click(user, night.lobby.live, "join:") for user in new))
    await stage.quiet(6)  # longer than a channel's limit can hold back an edit
    rated = dict(await night.read(sa.select(schema.ratings.c.user_id, schema.ratings.c.games)))
    refused = [call for call in stage.discord.calls if call.status == 429]
    inboxes = {stage.discord.world.inbox(user).id for user in games}
    seen = {
        "seated_twice": twice,
        "sat_out_twice": sum(len(first & second) for first, second in pairwise(sat_out)),
        "rated_wrongly": sum(rated.get(user) != games[user] for user in games.keys() | rated.keys()),
        # A restarted bot cannot know what is left of a limit.
        "refused_dms": 0 if kills else sum(call.channel in inboxes or "dm" in call.route for call in refused),
    }
    figures = {
        "refused_calls": len(refused),
        "sat_out": list(map(len, sat_out)),
        "threads": len(night.threads),
        "seconds_to_last_role": seconds,
    }
    return {"sound": not any(seen.values()), **seen, **figures}
