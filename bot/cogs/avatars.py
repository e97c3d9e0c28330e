"""Learning avatars from interactions, which carry them without any privileged intent."""

import discord
from discord.ext import commands

from bot.delivery.avatars import AVATARS


class AvatarListener(commands.Cog):
    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        user = interaction.user
        if isinstance(user, discord.Member):
            AVATARS.note((user.guild.id, user.id), user.guild_avatar or user.avatar)

    async def cog_unload(self) -> None:
        AVATARS.clear()
