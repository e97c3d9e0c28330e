"""Every interaction passes through here, and leaves with a private answer whatever happens."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import TypeVar

import discord
from discord import app_commands
from sqlalchemy.ext.asyncio import AsyncEngine

from bot.cogs import answers
from bot.cogs.handlers import FormHandler, Handler, call
from bot.cogs.permissions import missing_permissions
from bot.cogs.play.receipts import Receipts
from bot.cogs.request import Request
from bot.cogs.throttle import Throttle
from bot.delivery import wire
from bot.delivery.click import Click
from bot.delivery.service import Delivery
from bot.delivery.waits import Waits
from bot.engine import Refusal
from bot.process import metrics
from bot.process.logs import log_failure
from bot.store import database
from bot.store.league.seasons import Seasons
from bot.store.league.stats import Stats
from bot.store.league.voids import Voids
from bot.store.lobby.calls import CallList
from bot.store.lobby.plans import Plans
from bot.store.lobby.setups import Setups
from bot.store.past import PastGames
from bot.store.people.preferences import Preferences
from bot.tables.hall import Hall
from bot.ui.screen import Screen, screen

Answer = TypeVar("Answer")

_SLOW_SECONDS = 8


class Dispatcher:
    def __init__(
        self,
        hall: Hall,
        delivery: Delivery,
        engine: AsyncEngine,
        preferences: Preferences,
        services: Iterable[object],
        waits: Waits,
        links: bool,
    ) -> None:
        self._waits = waits
        self._hall = hall
        self._links = links
        self._delivery = delivery
        self._throttle, self._posts = Throttle(), Throttle(burst=6, per_second=1 / 30)
        self._receipts = Receipts(hall)
        stores = (kind(engine) for kind in (CallList, PastGames, Plans, Seasons, Setups, Stats, Voids))
        self._stores: dict[type, object] = {type(store): store for store in (*stores, *services)}
        self._preferences = preferences
        self._running: set[asyncio.Task[object]] = set()
        self._closed = False

    def _request(self, interaction: discord.Interaction, table_id: int | None = None) -> Request:
        return Request(
            interaction,
            self._hall,
            self._delivery,
            self._preferences,
            self._throttle,
            self._posts,
            self._links,
            table_id,
        )

    async def answer(
        self,
        interaction: discord.Interaction,
        handler: Handler,
        table_id: int | None = None,
        *,
        live_control: bool = False,
    ) -> None:
        request = self._request(interaction, table_id)
        if not await self._admits(request):
            return
        task = asyncio.current_task()
        assert task
        self._running.add(task)
        task.add_done_callback(self._running.discard)
        # Nothing is awaited before the handler queues for its table, so clicks keep their order.
        acknowledged = asyncio.create_task(answers.acknowledge(interaction))
        click = None
        if table_id is not None and not answers.is_private(interaction):
            assert interaction.message
            click = Click(interaction, interaction.message.id, acknowledged)
            if live_control:
                self._delivery.note_click(table_id, click)
        with metrics.ANSWER_SECONDS.time():
            async with self._telling_if_slow(request, acknowledged):
                outcome, reply = await self._handle(request, handler)
            metrics.INTERACTIONS.labels(outcome).inc()
            if await acknowledged:
                await self._reply(request, reply)
        if click and acknowledged.result() and interaction.guild_id and not self._closed:
            await self._tidy(request, click, live_control)

    async def open_form(
        self, interaction: discord.Interaction, handler: FormHandler, table_id: int | None
    ) -> None:
        """Answer with a form. That must be the first response, so nothing is acknowledged beforehand."""
        request = self._request(interaction, table_id)
        if await self._admits(request):
            with metrics.ANSWER_SECONDS.time():
                outcome, answer = await self._handle(request, handler)
                metrics.INTERACTIONS.labels(outcome).inc()
                await answers.reply_at_once(interaction, answer)

    async def suggest(
        self, interaction: discord.Interaction, handler: Callable[..., Awaitable[dict[str, str]]], typed: str
    ) -> list[app_commands.Choice[str]]:
        """Autocomplete an option. The handler gives names by their values."""
        try:
            found = await call(partial(handler, typed=typed), self._request(interaction), self._stores)
        except (Refusal, *database.FAILED):
            return []
        return [app_commands.Choice(name=name, value=value) for value, name in found.items()]

    async def close(self, patience: float) -> None:
        """Take no more work, and wait for the answers that are under way."""
        self._closed = True
        if self._running:
            await asyncio.wait(self._running, timeout=patience)
        await self._receipts.close()

    @asynccontextmanager
    async def _telling_if_slow(
        self, request: Request, acknowledged: asyncio.Task[bool]
    ) -> AsyncIterator[None]:
        """A commit that is under way cannot be called off, so the person is told that an answer follows."""
        telling: list[asyncio.Task[None]] = []

        async def tell() -> None:
            if await acknowledged:
                await self._reply(request, request.reply("slow-answer"))

        timer = asyncio.get_running_loop().call_later(
            _SLOW_SECONDS, lambda: telling.append(asyncio.create_task(tell()))
        )
        try:
            yield
        finally:
            timer.cancel()
            for task in telling:
                await task

    async def _admits(self, request: Request) -> bool:
        if self._waits.banned:  # it could not be answered, and so would show as failed
            metrics.INTERACTIONS.labels("failed").inc()
            return False
        if self._throttle.admits(request.user_id):
            return True
        metrics.INTERACTIONS.labels("throttled").inc()
        await answers.reply_at_once(request.interaction, request.reply("refusal-too_fast"))
        return False

    async def _handle(
        self, request: Request, handler: Callable[..., Awaitable[Answer]]
    ) -> tuple[str, Answer | Screen]:
        if self._closed:
            return "refused", request.reply("refusal-restarting")
        try:
            try:
                if request.interaction.type is discord.InteractionType.application_command:
                    with suppress(*database.FAILED):  # Help needs no database
                        await self._preferences.refresh([request.user_id])
                with self._delivery.answering():
                    return "done", await call(handler, request, self._stores)
            except Refusal as refusal:
                return "refused", screen(request.say.refusal(refusal))
        except Exception as error:
            log_failure("answering an interaction", error)
            if isinstance(error, database.NotSaved):
                return "failed", request.reply("refusal-not_saved")
            return "failed", request.reply(
                "refusal-no_database_now" if isinstance(error, database.FAILED) else "refusal-internal"
            )

    async def _reply(self, request: Request, reply: Screen) -> None:
        interaction = request.interaction
        try:
            remove = await answers.reply(interaction, reply, request.say)
        except Exception as error:
            log_failure("sending a private answer", error)
            await answers.reply(interaction, request.reply("refusal-internal"), request.say)
        else:
            if remove and reply.until_prompt_closes:
                clicked_at = interaction.created_at.timestamp()
                self._receipts.add(
                    request.table_id, request.user_id, reply.until_prompt_closes, clicked_at, remove
                )

    async def _tidy(self, request: Request, click: Click, live_control: bool) -> None:
        if not missing_permissions(request.interaction):
            self._delivery.try_again(request.table_id)
        if live_control and request.interaction.message and wire.has_control(request.interaction):
            await self._delivery.strip_if_stray(request.table_id, click, request.say)
