"""Players and spectators use any control that they have seen, while time jumps and the bot restarts.

For a longer run: MONKEY_SEEDS=100 MONKEY_STEPS=300 pytest tests/cogs/test_monkey.py
"""

import os
import re
from collections import defaultdict
from random import Random

import discord
import pytest
from simcord.actors import _component_interaction
from simcord.backend.errors import BackendError
from simcord.results import to_discord_message

from bot.engine.view import unanswered
from bot.tables.notices import CHANGES_SECONDS
from tests.club import Party, controls, labels, private_answer, text

SEEDS, STEPS = int(os.environ.get("MONKEY_SEEDS", "3")), int(os.environ.get("MONKEY_STEPS", "60"))
PAUSE = 10  # simcord would sit out a shorter one in real time
# How much likelier than the rest a control is, by its verb. Those that end a run early are rarer.
WEIGHTS = {"table": 8, "more": 12, "act": 4, "start": 3, "fill": 3, "end": 0.3, "leave": 0.3, "rematch": 0}


def weight(control):
    verb, _, *args = control["custom_id"].split(":")
    return 1 if "abandon" in args else WEIGHTS.get(verb, 1)


class QuickParty(Party):
    """It reads neither the database nor the whole channel at each click, which would take most of the run."""

    async def stored(self):
        return await self.club.env.bot.hall.get(self.id)

    @property
    def posts(self):
        messages = self.club.env.backend.messages[self.channel.id].values()
        return [message for message in messages if message.visible_to(None)]

    @property
    def live(self):
        for post in reversed(self.posts):
            if any(control["custom_id"].startswith(("record", "join")) for control in controls(post)):
                return to_discord_message(self.club.env, post)
        raise AssertionError("there is no live message")


class Monkey:
    def __init__(self, club, table, rng):
        self.club, self.table, self.rng = club, table, rng
        self.moderator = club.member("Mod", manage_messages=True)
        self.everybody = [*table.people, self.moderator, club.member("Yan"), club.member("Zed")]
        self.shown = defaultdict(dict)  # by viewer, or None for all: every control so far, and its message
        self.seats_had, self.roles_seen = defaultdict(set), defaultdict(set)
        table.after_click = self.check

    def look(self, viewer, message):
        for control in controls(message):
            self.shown[viewer].pop(control["custom_id"], None)
            self.shown[viewer][control["custom_id"]] = (message.id, control)
        if viewer:
            self.roles_seen[viewer].update(re.findall(r"You are: (.+)", text(message)))

    async def step(self):
        rng, luck = self.rng, self.rng.random()
        person = rng.choice(self.everybody)
        if luck < 0.02:
            await self.club.restart()
        elif luck < 0.12:
            await self.club.env.advance_time(rng.choice([10, 60, 70, 70, 130, 250, 3610]))
        elif luck < 0.17:
            command = rng.choice(["role", "role", "status", "end", "forget"])
            self.look(person.id, await self.table.slash(person, command))
        else:
            # A private answer is often followed up at once.
            offered = await self.use(person, self.seen_by(person))
            while offered and rng.random() < 0.85:
                offered = await self.use(person, offered)
        await self.check()

    def seen_by(self, person):
        """Mostly the latest controls, and sometimes any that there has been."""
        for post in self.table.posts[-6:]:
            self.look(None, post)
        if self.rng.random() < 0.25:
            return [*self.shown[None].values(), *self.shown[person.id].values()]
        latest = [self.table.live, *self.table.posts[-3:]]
        return [(post.id, control) for post in latest for control in controls(post)]

    async def use(self, person, choices):
        """Gives the controls of the answer."""
        if not choices or (await self.table.stored()).over:
            return []
        weights = [weight(control) for _, control in choices]
        ((message_id, control),) = self.rng.choices(choices, weights)
        data = {"custom_id": control["custom_id"], "component_type": control["type"]}
        if "options" in control:
            data["values"] = self.some_of(control)
        try:
            message = self.club.env.backend.get_message(self.table.channel.id, message_id)
        except BackendError:
            return []  # deleted
        # simcord's own click refuses a control that an edit has removed, which a phone may still show.
        result = await _component_interaction(person, message, data)
        if result.modal:
            fields = [part["component"] for part in result.modal["components"][1:]]
            answers = {field["custom_id"]: self.answer_to(field) for field in fields}
            answer = private_answer(await person.submit_modal(result, answers))
        else:
            answer = private_answer(result)
        self.look(person.id, answer)
        await self.check()
        return [(answer.id, control) for control in controls(answer)]

    def answer_to(self, field):
        if "options" not in field:
            return self.rng.choice(["Ours", "*Theirs*"])
        picks = self.some_of(field)
        return picks[0] if field["type"] == discord.ComponentType.radio_group.value else picks

    def some_of(self, menu):
        values = [option["value"] for option in menu["options"]]
        fewest = menu.get("min_values", 1)
        return self.rng.sample(
            values, self.rng.randint(fewest, max(fewest, min(2, menu.get("max_values", 1))))
        )

    async def check(self):
        stored = await self.table.stored()
        for number, seat in enumerate(stored.seats):
            if stored.game and seat.user_id:
                self.seats_had[seat.user_id].add(number)
        assert all(len(seats) == 1 for seats in self.seats_had.values())
        hosts = [number for number, seat in enumerate(stored.seats) if seat.host]
        assert stored.over or (len(hosts) == bool(stored.people) and set(hosts) <= set(stored.people))
        assert not {guest.user_id for guest in stored.guests if guest.guess} & set(self.seats_had)
        assert not (stored.rated and stored.closed == "ended_by_host")

    def check_roles_seen(self):
        for person in self.everybody:
            for message in self.table.dms(person):
                self.look(person.id, message)
        assert all(len(roles) <= 1 for roles in self.roles_seen.values())

    async def swap_seats(self):
        """Two players leave, and a spectator and then each player grabs at every seat that was on offer."""
        stored = await self.table.stored()
        if stored.game and len(stored.people) > 3:
            leavers = [stored.seats[seat].user_id for seat in self.rng.sample(stored.people, 2)]
            await self.press([person for person in self.everybody if person.id in leavers], "Leave the game")
        for post in self.table.posts:
            self.look(None, post)
        offers = [offer for key, offer in self.shown[None].items() if ":take:" in key]
        for person in (self.everybody[-1], *self.everybody[:-3]):
            for offer in self.rng.sample(offers, len(offers)):
                await self.use(person, [offer])

    async def finish(self):
        """A bare majority plays on. The others make no move, and undo whatever they can."""
        table, env = self.table, self.club.env
        await env.advance_time(CHANGES_SECONDS)
        stored = await table.stored()
        by_id = {person.id: person for person in self.everybody}
        people = [by_id[stored.seats[seat].user_id] for seat in stored.people]
        self.rng.shuffle(people)
        willing, unwilling = people[: len(people) // 2 + 1], people[len(people) // 2 + 1 :]
        if not (stored.over or stored.game):
            await self.start(willing[0])
        for _ in range(300):
            stored = await table.stored()
            if stored.over:
                return
            table.seats = [by_id.get(seat.user_id) for seat in stored.seats]
            waiting = [seat for seat in unanswered(stored.game) if seat in stored.people]
            if own := [seat for seat in waiting if table.seats[seat] in willing]:
                await self.move(stored.game.prompt, own[0])
                continue
            if waiting:
                await self.press(willing[:1], "Resume")
                await self.press(willing[:1], "Nudge")
                await env.advance_time(3610 if stored.pace == "slow" else 70)
                await self.press(unwilling[:1], "Pause")
                for _ in waiting:
                    await self.press(willing, "Hand to a computer|Let a computer")
                await self.press(unwilling, "Take my seat back")
            await env.advance_time(PAUSE)
            if (await table.state()).prompt == stored.game.prompt:
                await env.advance_time(12 * PAUSE)  # the wait for the dagger
            later = await table.stored()
            assert later.over or later.game != stored.game, "the game hangs"
        pytest.fail("the game does not end")

    async def is_over(self):
        return (await self.table.stored()).over

    async def start(self, person):
        table = self.table
        for _ in range(2):
            answer = await table.click(person, "Settings")
            if len(labels(answer)) == 1 and "Only the host" in text(answer):
                await table.click(person, labels(answer)[0], answer)
                await self.club.env.advance_time(3610 if (await table.stored()).pace == "slow" else 130)
        await table.select(person, ["standard"], await table.click(person, "Settings"), ":preset")
        answer = await table.click(person, "Start")
        if labels(answer):
            await table.click(person, "Fill with computers and start", answer)

    async def move(self, prompt, seat):
        """Rejecting ends a game soonest."""
        legal = prompt.legal[seat]
        picks = ["reject"] if "reject" in legal else [] if prompt.question.optional else legal
        await self.table.move(seat, *picks[: prompt.question.count])

    async def press(self, people, pattern):
        for person in people:
            if await self.is_over():
                return
            more = await self.table.click(person, "More")
            if label := next((label for label in labels(more) if re.match(pattern, label)), None):
                await self.table.click(person, label, more)


@pytest.mark.parametrize("seed", range(SEEDS))
async def test_a_willing_majority_can_always_finish_and_nobody_sees_two_seats(
    club, monkeypatch, chance, seed
):
    rng = Random(seed)
    chance.seed(seed)
    monkeypatch.setenv("COMPUTER_PAUSE", str(PAUSE))
    await club.restart()
    people = [club.member(name) for name in ("Ann", "Bob", "Cy", "Di")]
    people.append(club.member("Ed", manage_messages=True))
    lobby = await club.lobby(people=people, pace=rng.choice(["relaxed", "relaxed", "timed", "slow"]))
    table = QuickParty(club, lobby.channel, people)
    table.id = lobby.id
    monkey = Monkey(club, table, rng)
    if seed % 3:
        await table.start()
    for _ in range(rng.randint(STEPS // 4, STEPS)):
        if await monkey.is_over():
            break
        await monkey.step()
    await monkey.swap_seats()
    await monkey.finish()
    monkey.check_roles_seen()
    assert "lobby is open" in text(await table.slash(monkey.moderator, "new"))
