"""The live message on a phone, measured in a real browser."""

import asyncio

import pytest
from playwright.async_api import async_playwright

from bot.ui.catalogue import LANGUAGES
from tests.cli.test_demo import CHROMIUM, QUIET, needs_browser
from tests.scenario import SEVEN, Scenario

pytestmark = pytest.mark.long

WIDTH, HEIGHT = 390, 560
AUTHOR_LINE = 28  # which the preview leaves out above a post that follows the bot's own
NAMES = ("Kovács-Nagy Gergely", "Ann 🐉", "민수", "Alexandra", "Bartholomew", "Christopher", "Di")


@needs_browser
async def test_a_live_message_for_seven_fits_a_phone(club):
    admin, heights = club.member("Admin", manage_guild=True), {}

    def fifth():
        return Scenario(SEVEN).succeed(2).reject(4)

    positions = [
        *((language, fifth().propose()) for language in LANGUAGES),
        ("hu", Scenario(SEVEN).succeed(3)),
    ]
    async with async_playwright() as playwright, asyncio.timeout(300):
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)
        page = await browser.new_page(viewport={"width": WIDTH, "height": 1400})
        for language, game in positions:
            await admin.slash(club.channel(), "avalon settings", language=language)
            table = await club.game_at(game.state, names=NAMES, pace="timed")
            async with club.env.preview(table.channel, viewers=[table.host], layout="channel") as preview:
                await page.goto(preview.url)
                live = page.locator("#channel-message-list article").last
                board = live.locator("img[alt]:not([alt=''])").last
                while not await board.evaluate("picture => picture.naturalWidth"):  # noqa: ASYNC110
                    await asyncio.sleep(0.05)
                heights[language, game.asked[0]] = AUTHOR_LINE + (await live.bounding_box())["height"]
        await browser.close()
    assert all(HEIGHT / 2 < height <= HEIGHT for height in heights.values()), heights
