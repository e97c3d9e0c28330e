"""A server full of friends who play through the real bot, on simcord and a real database."""

import asyncio
import re
from contextlib import asynccontextmanager, suppress
from datetime import timedelta

import discord
import simcord
from msgspec.structs import replace

from bot.app import create_bot
from bot.engine import Move
from bot.engine.view import unanswered
from bot.model.people import Actor
from bot.model.table import Change
from bot.tables.play import playing
from bot.tables.seats.clocks import update_clock

NAMES = ("Ann", "Bob", "Cy", "Di", "Ed", "Fay", "Gus", "Hal", "Ivy", "Jo", "Kit", "Lou", "Max")
ONE_TABLE = "One table here; the rest wait"


def parts(message):
    def walk(component):
        yield component
        for child in component.get("components", ()):
            yield from walk(child)

    found = (c if isinstance(c, dict) else c.to_dict() for c in message.components)
    return [part for component in found for part in walk(component)]


def text(message):
    texts = [message.content, *(embed.description for embed in message.embeds)]
    return "\n".join(filter(None, texts + [part["content"] for part in parts(message) if "content" in part]))


def form_text(form):
    return form.modal["components"][0]["content"]


def form_picks(form):
    return form.modal["components"][1]["component"]


def controls(message):
    return [part for part in parts(message) if "custom_id" in part]


def labels(message):
    return [part["label"] for part in controls(message) if "label" in part]


def menu(message, suffix=""):
    return next(
        part for part in controls(message) if "options" in part and part["custom_id"].endswith(suffix)
    )


def private_answer(result):
    """Every click and command gets exactly one, and nobody else sees it."""
    assert result.acknowledged
    (answer,) = result.followups or [result.response]
    assert answer.ephemeral
    return answer


def speak(club, locale):
    """Everybody's client is set to this language from now on. simcord itself always says en-US."""
    parsers = club.env.bot._connection.parsers
    parse = club.env.bot._connection.parse_interaction_create
    parsers["INTERACTION_CREATE"] = lambda data: parse({**data, "locale": locale})


def pictures(message):
    in_layout = [item for part in parts(message) for item in part.get("items", ())]
    return in_layout or [
        {"description": a.description} for a in message.attachments if a.filename.endswith((".png", ".jpg"))
    ]


def _move_for(winner, game):
    """Every team rides. For Evil to win it holds Evil; for Good to win, the dagger misses."""
    seat, question = unanswered(game)[0], game.prompt.question
    legal = game.prompt.legal[seat]
    if question.move == "propose":
        legal = sorted(legal, key=lambda other: game.sides[other] != winner)
    elif question.move == "assassinate":
        legal = [other for other in legal if game.deal.characters[other] != "merlin"]
    elif "fail" in legal and winner == "evil":
        legal = ["fail"]
    return Move(seat, question.move, () if question.optional else tuple(legal[: question.count]))


class PatientEnv(simcord.Env):
    """Waits again on a busy machine. A longer `settle_timeout` would also run more of the bot's timers."""

    async def _settle_internal(self, **options):
        for _ in range(10):
            with suppress(TimeoutError):
                return await super()._settle_internal(**options)
            options.pop("_deadline", None)
        return await super()._settle_internal(**options)

    async def advance_time(self, seconds):
        goal = self.now() + timedelta(seconds=seconds)
        for _ in range(10):
            with suppress(TimeoutError):
                return await super().advance_time(seconds)
            seconds = max(0, (goal - self.now()).total_seconds())
        return await super().advance_time(seconds)


@asynccontextmanager
async def open_club():
    # Not simcord.run: pytest sets a fixture up and tears it down in different contexts.
    env = PatientEnv(create_bot())
    await env.start()
    try:
        yield Club(env)
    finally:
        await env.bot.close()
        await env.shutdown()
    env.raise_errors()


class Club:
    def __init__(self, env):
        self.env = env
        self.guild = env.create_guild()

    def member(self, name, **permissions):
        roles = (
            [self.guild.create_role(name, permissions=discord.Permissions(**permissions))]
            if permissions
            else []
        )
        return self.guild.add_member(self.env.create_user("user"), nick=name, roles=roles)

    def channel(self, **options):
        return self.guild.create_text_channel("avalon", **options)

    async def thread(self):
        parent = self.channel()
        await self.env.settle()
        await self.env.bot.get_channel(parent.id).create_thread(
            name="game", type=discord.ChannelType.public_thread
        )
        return parent.threads[0]

    async def lobby(self, players=5, *, names=NAMES, people=None, channel=None, **options):
        people = people or [self.member(name) for name in names[:players]]
        table = Party(self, channel or self.channel(), people)
        await table.slash(people[0], "new", **options)
        table.id = self.env.bot.hall.id_in(table.channel.id)
        for person in people[1:]:
            await table.click(person, custom_id=f"join:{table.id:x}")
        return table

    async def game(self, players=5, **options):
        return await (await self.lobby(players, **options)).start()

    async def game_at(self, state, **options):
        return await (await self.lobby(state.setup.players, **options)).start(state)

    async def restart(self):
        """Without closing first, as after a kill."""
        old = self.env.bot
        await self.env.restart_bot(create_bot())
        await self.stop(old)

    async def stop(self, bot=None):
        # In the bot's own scope, where the event loop's clock is simcord's too.
        with self.env._bot_scope():
            closing = asyncio.create_task((bot or self.env.bot).close())
        await closing

    def calls(self, method, path, since=0):
        return [c for c in self.env.http_requests[since:] if c.method == method and re.search(path, c.path)]

    def close_dms(self, person):
        path = f"/channels/{person.user.dm_channel.id}/messages"
        self.env.inject_error("POST", path, status=403, code=50007, times=None)


class Party:
    """One table. It acts only through Discord, and peeks at the stored game to know what to try."""

    def __init__(self, club, channel, people):
        self.club, self.channel, self.people = club, channel, people
        self.host = people[0]
        self.id = None
        self.after_click = None

    async def stored(self):
        return await self.club.env.bot.hall.games.load(self.id)

    async def state(self):
        return (await self.stored()).game

    @property
    def posts(self):
        return [message for message in self.channel.history() if not message.flags.ephemeral]

    @property
    def live(self):
        """The latest post that is not a notice."""
        posts = self.posts
        telling = [
            post
            for post in posts
            if any(c["custom_id"].startswith(("record", "join")) for c in controls(post))
        ]
        return (telling or posts)[-1] if "closed.**" not in text(posts[-1]) else posts[-1]

    @property
    def story(self):
        return "\n".join(map(text, self.posts))

    def dms(self, person):
        return person.user.dm_channel.history()

    async def _answered(self, action):
        answer = private_answer(await action)
        if self.after_click:
            await self.after_click()
        return answer

    async def slash(self, person, command, **options):
        return await self._answered(person.slash(self.channel, f"avalon {command}", **options))

    async def click(self, person, label=None, message=None, **by):
        return await self._answered(person.click(message or self.live, label=label, **by))

    async def select(self, person, values, message=None, suffix=""):
        message = message or self.live
        values = [str(value) for value in values]
        return await self._answered(
            person.select(message, values, custom_id=menu(message, suffix)["custom_id"])
        )

    async def form(self, person, label=None, message=None):
        """By default, the one in which players are picked."""
        message = message or self.live
        label = label or next(c["label"] for c in controls(message) if c["custom_id"].endswith(":open"))
        return await person.click(message, label=label)

    async def submit(self, person, form, picks):
        values = [str(pick) for pick in picks]
        radio = form_picks(form)["type"] == discord.ComponentType.radio_group.value
        return await self._answered(person.submit_modal(form, {"picks": values[0] if radio else values}))

    async def pick(self, person, picks, label=None, message=None):
        """Gives the answer to the form, or the refusal to open it."""
        form = await self.form(person, label, message)
        return await self.submit(person, form, picks) if form.modal else private_answer(form)

    async def more(self, person, label):
        return await self.click(person, label, await self.click(person, "More"))

    async def set(self, name, *values):
        return await self.select(self.host, values, await self.settings(having=f":{name}"), f":{name}")

    async def settings(self, person=None, having=""):
        """Open the page of Settings that has the control with this label, or whose id ends so."""
        person = person or self.host
        for page in (None, "Characters", "Players", "More"):
            shown = await self.click(person, "Settings")
            shown = await self.click(person, page, shown) if page else shown
            if any(having == c.get("label") or c["custom_id"].endswith(having) for c in controls(shown)):
                break
        return shown

    async def setting(self, label, person=None):
        """Press a button in Settings."""
        person = person or self.host
        return await self.click(person, label, await self.settings(person, label))

    async def fill_in(self, person, label, message, **answers):
        """Gives the answer to the form, or the refusal to open it."""
        form = await person.click(message, label=label)
        return (
            await self._answered(person.submit_modal(form, answers)) if form.modal else private_answer(form)
        )

    async def rematch(self, person=None):
        """From here on, this is the new table."""
        answer = await self.click(person or self.host, "Rematch")
        self.id = self.club.env.bot.hall.id_in(self.channel.id)
        return answer

    def pinged(self, channel=None):
        """By the latest post."""
        sent = self.club.calls("POST", f"/channels/{(channel or self.channel).id}/messages")[-1]
        return {int(user) for user in sent.json["allowed_mentions"].get("users", ())}

    async def finish(self, winner="evil"):
        """Play the game out one layer down, which is many times faster than by clicks."""
        hall, by = self.club.env.bot.hall, Actor(self.host.id, "", 0)

        def move(table):
            return table if table.over else playing.play(table, _move_for(winner, table.game), "person")

        async def play_out():
            while not (await hall.change(self.id, move, by)).over:
                pass

        with self.club.env._bot_scope():
            task = asyncio.create_task(play_out())
        await task
        await self.club.env.settle()

    async def start(self, state=None):
        """With a state, the table is put straight into that position."""
        if state:
            lobby = await self.stored()
            seats = tuple(replace(seat, first_user_id=seat.user_id) for seat in lobby.seats)
            dealt = replace(lobby, game=state, seats=seats, version=lobby.version + 1)
            dealt = update_clock(
                replace(dealt, was_slow=lobby.pace == "slow"),
                self.club.env.now().timestamp(),
                new_prompt=True,
            )
            await self.club.env.bot.hall.games.save([Change(lobby, dealt)])
            await self.club.restart()
        else:
            answer = await self.click(self.host, "Start")
            if ONE_TABLE in labels(answer):
                await self.click(self.host, ONE_TABLE, answer)
        by_id = {person.id: person for person in self.people}
        self.seats = [by_id.get(seat.user_id) for seat in (await self.stored()).seats]
        return self

    async def playing(self, character):
        return self.seats[(await self.state()).deal.characters.index(character)]

    async def leader(self):
        return self.seats[(await self.state()).leader]

    async def move(self, seat, *picks):
        person = self.seats[seat]
        if picks and isinstance(picks[0], int):
            answer = await self.pick(person, picks)
        else:
            suffix = ":".join((":say", *picks))
            button = next(part for part in controls(self.live) if part["custom_id"].endswith(suffix))
            answer = await self.click(person, custom_id=button["custom_id"])
        return await self.click(person, "Confirm", answer) if "Confirm" in labels(answer) else answer

    async def propose(self, side="good"):
        """A team with as many of this side as will fit."""
        state = await self.state()
        order = sorted(range(len(self.seats)), key=lambda seat: state.sides[seat] != side)
        await self.move(state.leader, *order[: state.prompt.question.count])

    async def vote(self, word="approve"):
        for seat in unanswered(await self.state()):
            await self.move(seat, word)

    async def quest(self, result="success"):
        await self.propose("good" if result == "success" else "evil")
        await self.vote()
        state = await self.state()
        for seat in state.team:
            await self.move(seat, result if result in state.prompt.legal[seat] else "success")

    async def play_to(self, reason):
        for _ in range(5 if reason == "five_rejections" else 3):
            if reason == "five_rejections":
                await self.propose()
                await self.vote("reject")
            else:
                await self.quest("fail" if reason == "three_fails" else "success")
        if reason.startswith("assassin"):
            state = await self.state()
            target = "merlin" if reason == "assassin_hit" else "servant"
            await self.move(state.dagger, state.deal.characters.index(target))
