"""The real process, against a loopback server that plays a broken Discord."""

import asyncio
import signal
import sys
from pathlib import Path

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

RUN = "import sys, discord; discord.http.Route.BASE = sys.argv[1]; from bot.cli import app; app(['run'])"


async def run_against(url):
    await asyncio.to_thread(Path(".env").write_text, "DISCORD_TOKEN=very.secret.token")
    return await asyncio.create_subprocess_exec(
        sys.executable, "-c", RUN, url, stderr=asyncio.subprocess.PIPE
    )


async def last_words(process, status):
    said = (await asyncio.wait_for(process.communicate(), 60))[1].decode()
    assert process.returncode == status, said
    assert "Traceback" not in said
    assert "very.secret.token" not in said
    return said


def server(handler):
    app = web.Application()
    app.router.add_route("*", "/{path:.*}", handler)
    return TestServer(app, host="127.0.0.1")


@pytest.mark.parametrize(
    ("listening", "message"), [(True, "rejected DISCORD_TOKEN"), (False, "Could not reach")]
)
async def test_a_rejected_token_and_no_network_are_explained(tmp_path, listening, message):
    async def reject(request):
        return web.Response(status=401)

    async with server(reject) as discord:
        url = str(discord.make_url("/api"))
        if not listening:
            await discord.close()
        said = await last_words(await run_against(url), 1)
    assert message in said
    assert f"Database: {tmp_path.resolve() / 'avalon.db'}" in said


async def test_sigterm_stops_it_cleanly_even_while_discord_hangs():
    called, released = asyncio.Event(), asyncio.Event()

    async def hang(request):
        called.set()
        await released.wait()
        return web.Response(status=500)

    async with server(hang) as discord:
        process = await run_against(str(discord.make_url("/api")))
        await asyncio.wait_for(called.wait(), 60)
        process.send_signal(signal.SIGTERM)
        assert "Stopping" in await last_words(process, 0)
        released.set()
