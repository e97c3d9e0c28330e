"""Two games through the real bot that differ only in secrets. Nobody at the table may notice a difference.

A bystander sees the channel, hears each phone, sees its lock screen, and glimpses the shape of a receipt.
"""

import hashlib
import json
import re

import pytest
from msgspec.structs import replace

from bot.delivery import wire
from bot.engine import Move
from bot.engine.game import Game
from bot.engine.rules.plots.handout import DRAWN
from bot.ui.catalogue import catalogue
from bot.ui.play import role
from bot.ui.screen import RED
from tests.club import labels, parts, text
from tests.scenario import Scenario

NO, SWITCH = "no_change", "switch"
PLOTS = [
    "charge",
    "ambush",
    "ambush",
    "lead_to_victory",
    "lead_to_victory",
    "king_returns",
    "restore_your_honor",
]
CARDS = [Move(0, "card", ("success",)), Move(1, "card", ("success",)), Move(2, "card", ("success",))]


def a_fail(twin):
    """Another rider is Evil, and plays it."""
    cast = ("morgana merlin percival servant assassin", "merlin morgana servant percival assassin")[twin]
    return Scenario(cast).send(0, 1), [Move(s, "card", ("fail" if s == twin else "success",)) for s in (0, 1)]


def a_switch(twin):
    """Others are the Lancelots, who get news."""
    cast = ("good_lancelot merlin servant evil_lancelot", "servant evil_lancelot good_lancelot merlin")[twin]
    allegiance = [NO, NO, SWITCH, *([SWITCH, NO], [NO, SWITCH])[twin]]
    return Scenario(f"{cast} assassin", "lancelot_1", allegiance=allegiance).succeed().send(0, 1, 2), CARDS


def a_plot(twin):
    """The rest of the deck is in another order."""
    game = Scenario(options="plots", plots=[*PLOTS[:2], *PLOTS[2:][:: 1 - 2 * twin]])
    game.do(0, "give_plot", 1).propose(0, 1)
    while game.asked[0] == "vote":
        game.do(game.asked[1][0], "vote", "approve")
    return game, CARDS[:2]


def a_check(twin):
    """The Lady is shown the other side."""
    cast = ("morgana merlin percival servant assassin", "servant merlin percival morgana assassin")[twin]
    return Scenario(cast, "lady").succeed(2), [Move(4, "lady", (0,))]


def a_strike(twin):
    """The last quest succeeds, and Evil is asked to confer."""
    cast = ("morgana merlin percival servant assassin", "servant percival merlin morgana assassin")[twin]
    return Scenario(cast).succeed(2).send(0, 1), CARDS[:2]


def a_slow_vote(twin):
    cast = ("morgana merlin percival servant assassin", "servant percival merlin morgana assassin")[twin]
    votes = [Move(seat, "vote", ("approve",)) for seat in range(5)]
    return Scenario(cast), [Move(0, "propose", (0, 1)), *votes]


async def noticed(club, people, story, twin):
    """List, step by step, all that a bystander could notice."""
    game, moves = story(twin)
    table = await club.lobby(people=people, pace="slow" if story is a_slow_vote else "relaxed")
    inboxes = {f"/channels/{person.user.dm_channel.id}/messages": seat for seat, person in enumerate(people)}
    steps, known = [], len(club.env.http_requests)

    async def look(receipt=None):
        nonlocal known
        calls, known = club.env.http_requests[known:], len(club.env.http_requests)
        dms = [(inboxes[c.path], c.json) for c in calls if c.method == "POST" and c.path in inboxes]
        public = [
            (c.method, c.json and {**c.json, "nonce": ""}) for c in calls if str(table.channel.id) in c.path
        ]
        files = [hashlib.sha256(await a.read()).hexdigest() for post in table.posts for a in post.attachments]
        seen = {
            "calls": public,
            "channel": [(text(post), parts(post), post.flags.value) for post in table.posts],
            "pictures": files,
            "phones": sorted(
                (seat, dm["content"], dm.get("flags"), bool(dm.get("attachments"))) for seat, dm in dms
            ),
            "receipt": receipt
            and (parts(receipt)[0].get("accent_color"), len(text(receipt)), labels(receipt)),
        }
        steps.append({name: _without_ids(value, table) for name, value in seen.items()})

    await table.start(game.state)
    await look()
    for move in moves:
        await look(await table.move(move.seat, *move.picks))
    return steps


def _without_ids(value, table):
    written = json.dumps(value, default=str).replace(f"{table.id:x}", "TABLE")
    for seat, person in enumerate(table.people):
        written = written.replace(str(person.id), f"PERSON{seat}")
    return re.sub(r"\d{9,}", "ID", written)


async def differences(club, story):
    people = [club.member(name) for name in ("Ann", "Bob", "Cy", "Di", "Ed")]
    one, other = [await noticed(club, people, story, twin) for twin in (0, 1)]
    assert any("Quest" in step["channel"] for step in one)
    assert any(step["phones"] != "[]" for step in one)
    return {
        name: (a[name], b[name]) for a, b in zip(one, other, strict=True) for name in a if a[name] != b[name]
    }


@pytest.mark.parametrize("story", [a_fail, a_switch, a_plot, a_check, a_strike, a_slow_vote])
async def test_a_bystander_cannot_tell_twins_apart(club, story):
    assert await differences(club, story) == {}


async def test_a_dm_that_is_silent_only_without_news_is_caught(club, monkeypatch):
    post, no_news = wire.post, catalogue()("event-no_news")
    monkeypatch.setattr(
        wire, "post", lambda screen, quiet=False: post(screen, quiet=no_news in screen.blocks)
    )
    assert (await differences(club, a_switch)).keys() == {"phones"}


async def test_a_receipt_that_is_red_for_fail_is_caught(club, monkeypatch):
    made = role.move_made

    def coloured(scene, earlier, picks, **more):
        return replace(made(scene, earlier, picks, **more), accent=RED if "fail" in picks else None)

    monkeypatch.setattr(role, "move_made", coloured)
    assert (await differences(club, a_fail)).keys() == {"receipt"}


async def test_a_plot_draw_that_announces_the_rest_of_the_deck_is_caught(club, monkeypatch):
    announce = Game.announce

    def telling_all(game, kind, actor=None, seats=(), words=()):
        announce(game, kind, actor, seats, game.deal.decks["plots"] if kind is DRAWN else words)

    monkeypatch.setattr(Game, "announce", telling_all)
    assert "channel" in await differences(club, a_plot)
