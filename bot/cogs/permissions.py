"""What the bot must be allowed to do."""

import discord

from bot.cogs.request import Request
from bot.engine import Refusal

INVITE = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, connect=True, attach_files=True
)


def missing_permissions(interaction: discord.Interaction) -> list[str]:
    channel = interaction.channel
    needed = [
        "view_channel",
        "send_messages_in_threads" if isinstance(channel, discord.Thread) else "send_messages",
    ]
    if isinstance(channel, discord.VoiceChannel | discord.StageChannel):
        needed.append("connect")
    return [name for name in needed if not getattr(interaction.app_permissions, name)]


def check_channel(request: Request) -> None:
    if missing := missing_permissions(request.interaction):
        names = request.say.join(request.say(f"permission-{name}") for name in missing)
        raise Refusal("missing_permissions", permissions=names)
