"""Clicks in DMs all reach shard 0. A table's own process finds those moves by polling."""

from bot.tables.alarms import Alarms
from bot.tables.hall import Hall

_POLL_SECONDS = 0.5


class ShardPoller:
    def __init__(self, hall: Hall) -> None:
        self._hall = hall
        self._alarms = Alarms("looking for other shards' moves", self._poll)

    def start(self) -> None:
        self._alarms.set(0, object(), _POLL_SECONDS)

    async def close(self) -> None:
        await self._alarms.close()

    async def _poll(self, _: int) -> None:
        await self._hall.refresh()
        self.start()
