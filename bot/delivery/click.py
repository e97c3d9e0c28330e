"""Editing a message through the click that was made on it."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass

import discord

from bot.delivery import wire
from bot.delivery.errors import CALL_FAILED
from bot.delivery.wire import Shown
from bot.ui.screen import Screen

TOKEN_SECONDS = 14 * 60  # Discord allows 15
_ACKNOWLEDGE_SECONDS = 1  # one slow click must not hold up the table


def takes_files(interaction: discord.Interaction) -> bool:
    return not interaction.guild_id or interaction.app_permissions.attach_files


@dataclass(frozen=True)
class Click:
    """A click's token can edit the message that was clicked, outside the bot's global rate limit."""

    interaction: discord.Interaction
    message_id: int
    acknowledged: asyncio.Task[bool]

    async def edit(self, new: Screen, shown: Shown) -> Shown | None:
        """Edit the clicked message. Gives None if the token did not serve."""
        age = discord.utils.utcnow() - self.interaction.created_at
        if not self.acknowledged.done():
            await asyncio.wait([self.acknowledged], timeout=_ACKNOWLEDGE_SECONDS)
        updates = self.acknowledged.done() and self.acknowledged.result() and self.interaction.message
        if updates and age.total_seconds() < TOKEN_SECONDS:
            with suppress(*CALL_FAILED):
                arguments = await wire.edit(new, shown)
                return Shown.of(await self.interaction.edit_original_response(**arguments), new)
        return None
