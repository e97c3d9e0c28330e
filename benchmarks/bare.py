"""The yardstick for the load benchmark: a bot that acknowledges a click, inserts one row, and confirms."""

import asyncio
import gc
import os

import discord
import sqlalchemy as sa

from bot.store import database

_CLICKS = sa.Table("clicks", sa.MetaData(), sa.Column("id", sa.BigInteger, primary_key=True))
_INSERT = _CLICKS.insert()


async def serve() -> None:
    engine = database.connect(database.parse_url(os.environ["DATABASE_URL"]))
    async with engine.begin() as db:
        await db.run_sync(_CLICKS.create, checkfirst=True)
    client = discord.Client(intents=discord.Intents(guilds=True), max_messages=None)

    @client.event
    async def on_interaction(interaction: discord.Interaction) -> None:
        await interaction.response.defer()
        async with engine.begin() as db:
            await db.execute(_INSERT, {"id": interaction.id})
        await interaction.followup.send("Saved.", ephemeral=True)

    gc.freeze()  # as ours does
    await client.start(os.environ["DISCORD_TOKEN"])


def main() -> None:
    asyncio.run(serve())
