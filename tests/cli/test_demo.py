"""The demo, played to its end in a real browser."""

import asyncio
import os
import re
import shutil
from contextlib import suppress

import pytest
from playwright.async_api import Error, async_playwright

from bot.cli.demo import demo_table
from tests.club import PatientEnv, parts, private_answer, text

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
# Chromium would otherwise call home. Every name but loopback is made to fail.
QUIET = ["--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
FILL = "Fill with computers and start"
needs_browser = pytest.mark.skipif(not CHROMIUM and not os.environ.get("CI"), reason="needs chromium on PATH")


async def press(button, until):
    while not await until.count():
        with suppress(Error):  # the preview drops a click that meets a refresh
            await button.last.click()  # a slow answer is asked for twice, and comes twice
            await until.first.wait_for()


async def take_a_turn(messages, page):
    """Whatever the table is asking the guest. A click that comes too late is tried again."""
    form = page.get_by_role("dialog").filter(has=page.get_by_role("button", name="Submit"))
    live = messages.locator("article").filter(has=page.get_by_role("button", name="My role")).last
    if await form.count():
        wanted = re.search(r"Pick (\d|a) player", await form.inner_text())[1]
        for at in range(int(wanted) if wanted.isdecimal() else 1):
            await form.locator("input[type=radio], input[type=checkbox]").nth(at).check()
        await form.get_by_role("button", name="Submit").click()
        await form.wait_for(state="hidden")
    elif "Your move" in await live.inner_text():
        await live.locator(".component-button").first.click()


@pytest.mark.long
@needs_browser
async def test_the_demo_is_played_to_the_end_in_a_browser(monkeypatch):
    monkeypatch.setattr("simcord.env.Env", PatientEnv)
    async with demo_table(pause=0) as preview, async_playwright() as playwright, asyncio.timeout(300):
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)
        page = await browser.new_page(viewport={"width": 420, "height": 1400})
        await page.goto(preview.url)
        messages = page.locator("#channel-message-list")
        page.set_default_timeout(3000)
        debrief = messages.get_by_role("button", name="Debrief")
        await messages.get_by_text("You are:").wait_for()
        while not await debrief.count():
            with suppress(Error):
                await take_a_turn(messages, page)
            await page.wait_for_timeout(200)
        assert " wins" in await messages.inner_text()
        await press(debrief, until=messages.get_by_text("Who played what"))
        await browser.close()


async def test_the_guest_sees_their_role_first_may_try_every_command_and_is_led_nowhere_outside():
    async with demo_table(pause=600) as preview:
        (guest,) = preview.viewers
        said = list(guest.dm_channel.history())
        assert any("You are:" in text(message) for message in said[:2])
        options = {"claim": {"player": "Kay", "side": "good"}}
        commands = "new solo games role status status end help rules export claim stats history prefs".split()
        for name in commands:
            said.append(private_answer(await guest.slash(f"avalon {name}", **options.get(name, {}))))
        for message in said:
            assert "http" not in text(message)
            assert not [part for part in parts(message) if "url" in part]
