import asyncio

import pytest
from typer.testing import CliRunner

from bot.cli import app
from rig.limits import Limits
from rig.stage import open_stage
from rig.world import TOKEN


@pytest.fixture
async def stage(tmp_path):
    """A channel's limits reset five times as fast as Discord's, so that a game takes seconds."""
    async with open_stage(tmp_path, seed=1, limits=Limits(per_channel=(5, 1))) as stage:
        yield stage


@pytest.fixture
def avalon(stage, monkeypatch):
    """The `avalon` command in this process, with the rig as its Discord."""
    monkeypatch.setattr("discord.http.Route.BASE", f"http://127.0.0.1:{stage.discord.port}/api/v10")
    monkeypatch.setattr("discord.Asset.BASE", f"http://127.0.0.1:{stage.discord.port}/cdn")

    async def avalon(*arguments, **settings):
        env = {"DISCORD_TOKEN": TOKEN, **settings}
        return await asyncio.to_thread(CliRunner().invoke, app, arguments, env=env, catch_exceptions=False)

    return avalon
