"""Every interaction passes through here, and leaves with a private answer whatever happens."""

import asyncio
from contextlib import suppress

import discord

from bot import metrics
from bot.cogs.permissions import missing_permissions
from bot.cogs.request import Handler, Request
from bot.cogs.throttle import Throttle
from bot.delivery import wire
from bot.delivery.calls import CALL_FAILED
from bot.delivery.click import Click
from bot.delivery.service import Delivery
from bot.engine import Refusal
from bot.logs import log, log_failure
from bot.store import database
from bot.store.memory import Memory
from bot.store.preferences import Preferences
from bot.tables.hall import Hall
from bot.ui.screen import Screen, screen

_ALREADY_ACKNOWLEDGED = 40060
_REPLY_ATTEMPTS = 3


class Reception:
    def __init__(self, hall: Hall, delivery: Delivery, memory: Memory, preferences: Preferences) -> None:
        self._hall = hall
        self._channel = delivery.channel
        self._direct = delivery.direct
        self._throttle = Throttle()
        self._memory = memory
        self._preferences = preferences
        self._in_hand: set[asyncio.Task[object]] = set()
        self._closed = False

    def request(
        self, interaction: discord.Interaction, table_id: int | None = None, args: tuple[str, ...] = ()
    ) -> Request:
        return Request(
            interaction,
            self._hall,
            self._channel,
            self._memory,
            self._preferences,
            self._throttle,
            table_id,
            args,
        )

    async def answer(
        self,
        interaction: discord.Interaction,
        handler: Handler,
        table_id: int | None = None,
        args: tuple[str, ...] = (),
        *,
        live_control: bool = False,
    ) -> None:
        request = self.request(interaction, table_id, args)
        if not self._throttle.admits(request.user_id):
            metrics.INTERACTIONS.labels("throttled").inc()
            with suppress(*CALL_FAILED):
                too_fast = await wire.message(request.reply("refusal-too_fast"), new=True)
                await interaction.response.send_message(ephemeral=True, **too_fast)
            return
        task = asyncio.current_task()
        assert task
        self._in_hand.add(task)
        task.add_done_callback(self._in_hand.discard)
        # Nothing is awaited before the handler queues for its table, so clicks keep their order.
        acknowledged = asyncio.create_task(_acknowledge(interaction))
        click = None
        if table_id is not None and not _is_private(interaction):
            assert interaction.message
            click = Click(interaction, interaction.message.id, acknowledged, self._hall.traffic)
            if live_control:
                (self._channel if interaction.guild_id else self._direct).lend(table_id, click)
        with metrics.ANSWER_SECONDS.time():
            outcome, reply = await self._handle(request, handler)
            metrics.INTERACTIONS.labels(outcome).inc()
            if await acknowledged:
                try:
                    await _reply(interaction, reply)
                except Exception as error:
                    log_failure("sending a private answer", error)
                    await _reply(interaction, request.reply("refusal-internal"))
        if click and acknowledged.result() and interaction.guild_id and not self._closed:
            await self._tidy(request, click, live_control)

    async def close(self, patience: float) -> None:
        """Take no more work, and finish what is in hand."""
        self._closed = True
        if self._in_hand:
            await asyncio.wait(self._in_hand, timeout=patience)

    async def _handle(self, request: Request, handler: Handler) -> tuple[str, Screen]:
        if self._closed:
            return "refused", request.reply("refusal-restarting")
        try:
            try:
                return "done", await handler(request)
            except Refusal as refusal:
                return "refused", screen(request.say.refusal(refusal))
        except Exception as error:
            log_failure("answering an interaction", error)
            unsaved = isinstance(error, database.FAILED)
            return "failed", request.reply("refusal-not_saved" if unsaved else "refusal-internal")

    async def _tidy(self, request: Request, click: Click, live_control: bool) -> None:
        if self._channel.is_behind(request.table_id) and not missing_permissions(request.interaction):
            self._channel.wake(request.table_id, insist=True)
        if live_control and wire.has_control(request.interaction):
            await self._channel.strip_if_stray(request.table_id, click, request.say)


def _is_private(interaction: discord.Interaction) -> bool:
    """Whether the answer goes into a message that only this user sees, and which it may replace."""
    return interaction.message is None or interaction.message.flags.ephemeral


async def _acknowledge(interaction: discord.Interaction) -> bool:
    """A click is deferred as an update, which lets its token edit the message that was clicked."""
    for _ in range(_REPLY_ATTEMPTS):
        try:
            await interaction.response.defer(ephemeral=True)
        except discord.HTTPException as error:
            # discord.py's own retry may find that its first try had arrived.
            if error.code == _ALREADY_ACKNOWLEDGED:
                return True
            break
        except CALL_FAILED:
            continue
        else:
            return True
    log.warning("Discord did not take the acknowledgement of an interaction.")
    return False


async def _reply(interaction: discord.Interaction, reply: Screen) -> None:
    if interaction.guild_id and not interaction.app_permissions.attach_files:
        reply = reply.without_pictures()
    for _ in range(_REPLY_ATTEMPTS):
        try:
            if _is_private(interaction):
                await interaction.edit_original_response(**await wire.message(reply))
            else:
                await interaction.followup.send(ephemeral=True, **await wire.message(reply, new=True))
        except CALL_FAILED as error:
            if isinstance(error, discord.HTTPException) and error.status == 400:
                raise  # our fault, and trying again will not mend it
        else:
            return
    log.warning("Discord did not take a private answer.")
