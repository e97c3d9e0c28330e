"""/avalon plan: tying one of the server's scheduled events to a channel."""

from contextlib import suppress

import discord

from bot.cogs.handlers import on
from bot.cogs.lobby.planner import Planner
from bot.cogs.permissions import check_channel, named
from bot.cogs.request import Request
from bot.delivery.errors import CALL_FAILED
from bot.engine import Refusal
from bot.model.lobby.calls import MOST_PLANS, Event, Plan
from bot.store.lobby.plans import Plans
from bot.ui.lobby import calls as calls_ui
from bot.ui.lobby.controls import Unplan
from bot.ui.people.spelling import as_label, fold
from bot.ui.screen import MOST_OPTIONS, Screen


async def events_matching(request: Request, typed: str) -> dict[str, str]:
    guild, member = request.interaction.guild, request.interaction.user
    if guild is None or not isinstance(member, discord.Member):
        return {}
    found = [
        event
        for event in sorted(guild.scheduled_events, key=lambda event: event.start_time)
        if event.status in (discord.EventStatus.scheduled, discord.EventStatus.active)
        and (event.channel is None or event.channel.permissions_for(member).view_channel)
        and (fold(typed) in fold(event.name) or str(event.id) in typed)
    ]
    return {str(event.id): as_label(event.name) or str(event.id) for event in found[:MOST_OPTIONS]}


async def plan(request: Request, plans: Plans, planner: Planner, typed: str | None) -> Screen:
    if typed is None:
        return await _planned_here(request, plans)
    check_channel(request)
    event = await _event(request, typed)
    _check_may_plan(request, event.creator_id)
    if event.starts_at <= request.hall.clock() and not event.repeats:
        raise Refusal("event_has_begun")
    if (
        len({each.event_id for each in await plans.find(guild_id=request.guild_id)} - {event.id})
        >= MOST_PLANS
    ):
        raise Refusal("too_many_plans", most=MOST_PLANS)
    due = event.starts_at if event.starts_at > request.hall.clock() else None
    await plans.save(Plan(event.id, request.place, request.user_id, due))
    planner.look(event.id)
    return calls_ui.planned(event, request.say)


@on(Unplan)
async def unplan(request: Request, plans: Plans, event_id: int) -> Screen:
    for found in await plans.find(event_id=event_id, guild_id=request.guild_id):
        if found.user_id != request.user_id:
            _check_may_plan(request, (await _event(request, str(event_id))).creator_id)
        await plans.drop(event_id)
    return request.reply("done-unplan")


async def _planned_here(request: Request, plans: Plans) -> Screen:
    names = await events_matching(request, "")
    here = await plans.find(channel_id=request.channel_id)
    return calls_ui.plans([(each, names.get(str(each.event_id), "")) for each in here], request.say)


async def _event(request: Request, typed: str) -> Event:
    """`typed` is an id from the list, a link, or a name that only one event has."""
    matching = list(await events_matching(request, typed))
    text = matching[0] if len(matching) == 1 else typed.strip().rpartition("/")[2]
    event = None
    try:
        with suppress(ValueError):
            event = await request.delivery.events.get(request.guild_id, int(text) % 2**63)
    except discord.Forbidden as error:
        raise Refusal("cannot_see_event", permissions=named(request, ["view_channel"])) from error
    except CALL_FAILED as error:
        raise Refusal("no_event_now") from error
    if event is None:
        raise Refusal("unknown_event")
    return event


def _check_may_plan(request: Request, owner_id: int | None) -> None:
    """Those interested in an event have asked to hear from its owner, and not from just anybody."""
    member = request.interaction.user
    manages = isinstance(member, discord.Member) and member.guild_permissions.manage_events
    if owner_id != request.user_id and not manages:
        raise Refusal("not_your_event", permissions=named(request, ["manage_events"]))
