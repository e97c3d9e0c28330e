"""Where a table is played."""

from typing import NamedTuple

NO_SERVER = 0  # which falls to shard 0, where Discord sends every DM


class Place(NamedTuple):
    """A server's channel, or a person's DM."""

    guild_id: int
    channel_id: int
    parent_id: int | None = None  # of a public thread

    @property
    def is_dm(self) -> bool:
        return self.guild_id == NO_SERVER

    @property
    def audience(self) -> int:
        """The channel whose viewers can see this one. A public thread has those of its parent."""
        return self.parent_id or self.channel_id

    @property
    def owner(self) -> int:
        """Whose quota of tables it counts against: its server's, or the DM's own."""
        return self.guild_id or self.channel_id

    def is_within(self, channel_id: int) -> bool:
        return channel_id in (self.channel_id, self.parent_id)
