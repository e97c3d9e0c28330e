"""Acknowledging an interaction, and getting its private answer to Discord."""

from collections.abc import Awaitable, Callable
from functools import partial

import discord

from bot.delivery import wire
from bot.delivery.click import takes_files
from bot.delivery.errors import (
    CALL_FAILED,
    INVALID_BODY,
    UNKNOWN_MESSAGE,
    code_of,
    is_bad_message,
    is_refusal,
    with_files_or_without,
)
from bot.process.logs import log
from bot.ui.catalogue import Catalogue
from bot.ui.screen import Form, Screen, screen

_ALREADY_ACKNOWLEDGED = 40060
_ATTEMPTS = 3


def is_private(interaction: discord.Interaction) -> bool:
    """Whether the answer goes into a message that only this user sees, and which it may replace."""
    return interaction.message is None or interaction.message.flags.ephemeral


async def acknowledge(interaction: discord.Interaction) -> bool:
    """Defer the answer. A click is deferred as an update, so its token can edit the clicked message."""
    for _ in range(_ATTEMPTS):
        try:
            await interaction.response.defer(ephemeral=True, thinking=interaction.message is None)
        except discord.HTTPException as error:
            # discord.py's own retry may find that its first try had arrived.
            if error.code == _ALREADY_ACKNOWLEDGED:
                return True
            if error.code != UNKNOWN_MESSAGE:
                break
            interaction.message = None  # a form has outlived its message, so there is nothing to update
        except CALL_FAILED:
            continue
        else:
            return True
    log.warning("Discord did not take the acknowledgement of an interaction.")
    return False


async def reply(
    interaction: discord.Interaction, answer: Screen, say: Catalogue
) -> Callable[[], Awaitable[None]] | None:
    """Send the private answer, after the acknowledgement. Gives the call that removes it, if it arrived."""
    if not takes_files(interaction):
        answer = answer.without_pictures()

    async def send(answer: Screen) -> Callable[[], Awaitable[None]]:
        if is_private(interaction):
            await interaction.edit_original_response(**await wire.private_answer(answer, new=False))
            return interaction.delete_original_response
        sent = await interaction.followup.send(wait=True, **await wire.private_answer(answer, new=True))
        return partial(interaction.followup.delete_message, sent.id)

    def without_files(answer: Screen) -> Screen:
        return screen(say("uploads-refused")) if answer.files else answer.without_pictures()

    for _ in range(_ATTEMPTS):
        try:
            return (await with_files_or_without(send, answer, without_files))[0]
        except CALL_FAILED as error:
            if is_bad_message(error):
                raise  # our fault, and trying again will not mend it
            if is_refusal(error):
                break
    log.warning("Discord did not take a private answer.")
    return None


async def reply_at_once(interaction: discord.Interaction, answer: Screen | Form) -> None:
    """Answer in place of an acknowledgement. If that fails, Discord says so, and nothing has changed."""
    try:
        if isinstance(answer, Form):
            await interaction.response.send_modal(wire.modal(answer))
        else:
            await interaction.response.send_message(**await wire.private_answer(answer, new=True))
    except CALL_FAILED as error:
        if code_of(error) == INVALID_BODY:
            raise
