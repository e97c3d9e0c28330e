"""What Discord must allow the bot, and a player, to do."""

from collections.abc import Iterable

import discord

from bot.cogs.request import Request
from bot.delivery.errors import CALL_FAILED
from bot.engine import Refusal

INVITE = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    connect=True,
    attach_files=True,
    create_public_threads=True,
)


def missing_permissions(interaction: discord.Interaction) -> list[str]:
    return lacking(interaction.app_permissions, needed_to_post(interaction)) if interaction.guild_id else []


def needed_to_post(interaction: discord.Interaction) -> list[str]:
    channel = interaction.channel
    needed = [
        "view_channel",
        "send_messages_in_threads" if isinstance(channel, discord.Thread) else "send_messages",
    ]
    if isinstance(channel, discord.VoiceChannel | discord.StageChannel):
        needed.append("connect")
    return needed


def lacking(granted: discord.Permissions, needed: Iterable[str]) -> list[str]:
    return [name for name in needed if not getattr(granted, name)]


def named(request: Request, permissions: Iterable[str]) -> str:
    return request.say.join(request.say(f"permission-{name}") for name in permissions)


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=INVITE)


def check_is_here(request: Request) -> None:
    """A server can have the application's commands without its bot, which no permission would mend."""
    interaction = request.interaction
    if interaction.client.get_guild(request.guild_id) is None:
        raise Refusal("not_invited", link=invite_link(interaction.application_id))


def check_channel(request: Request) -> None:
    if missing := missing_permissions(request.interaction):
        check_is_here(request)
        raise Refusal("missing_permissions", permissions=named(request, missing))


async def check_may_speak(request: Request, guild_id: int) -> None:
    """For a click in a DM. In the server itself, Discord stops whoever is timed out or removed."""
    try:
        member = await request.interaction.client.http.get_member(guild_id, request.user_id)
    except discord.NotFound as error:
        raise Refusal("may_not_speak") from error
    except CALL_FAILED as error:
        raise Refusal("speak_in_channel") from error
    until = discord.utils.parse_time(member.get("communication_disabled_until"))
    if until and until > request.interaction.created_at:
        raise Refusal("may_not_speak")


def visible_channels(request: Request, *, to_everybody: bool = False) -> set[int]:
    member, guild = request.interaction.user, request.interaction.guild
    if guild is None or not isinstance(member, discord.Member):
        return {request.channel_id}
    seen = {channel.id for channel in guild.channels if channel.permissions_for(member).view_channel}
    if to_everybody:
        seen &= {channel.id for channel in guild.channels if _hides_from_nobody(channel)}
    return seen | {request.channel_id, request.place.audience}


def _hides_from_nobody(channel: discord.abc.GuildChannel) -> bool:
    barred = any(overwrite.view_channel is False for overwrite in channel.overwrites.values())
    return channel.permissions_for(channel.guild.default_role).view_channel and not barred
