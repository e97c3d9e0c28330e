"""Five friends in a channel. They know only what their messages say, and press again if nothing happens."""

import asyncio
import re
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from rig.server import Discord
from rig.world import Channel, Interaction, Message, snowflake

# What the live message says.
PROPOSING, VOTING, QUESTING = "pick the team", "Waiting for", "play your cards"
RECEIPTS = ("You proposed", "Your vote:", "Your card:", "You named")
_WHO_ACTS = re.compile(rf"^.*({PROPOSING}|{VOTING}|{QUESTING}|holds the dagger).*$", re.M)
_ENDING = re.compile(r"^## \S+ (Good|Evil) wins", re.M)
_PATIENCE_SECONDS = 4


class Attempt(NamedTuple):
    """A click that would make a move."""

    table: int
    prompt: int
    picks: tuple[str, ...]
    click: Interaction

    @property
    def confirmed(self) -> bool:
        return self.click.said.startswith(RECEIPTS)


@dataclass
class _Turn:
    """An answer to one prompt. The player keeps to it unless it is refused, so a repeat is the same move."""

    picks: tuple[str, ...]
    clicks: list[Attempt] = field(default_factory=list)
    question: Message | None = None  # the private "Are you sure?"

    @property
    def done(self) -> bool:
        return any(attempt.confirmed for attempt in self.clicks)


class Party:
    def __init__(self, discord: Discord, channel: Channel, seed: int) -> None:
        self.discord, self.channel, self.chance = discord, channel, Random(seed)
        self.people = [snowflake() for _ in range(5)]
        self.approving, self.by_dm = 0.65, 0.5  # chances
        self.games: float = 1  # how many it wants to have played
        self.attempts: list[Attempt] = []
        self._turns: dict[tuple[str, int], _Turn] = {}
        self._joined: set[tuple[str, int]] = set()

    @property
    def played(self) -> int:
        endings = (post for post in self.channel.messages.values() if _ENDING.search(post.text))
        return len({post.control("rematch:") for post in endings})

    @property
    def live(self) -> Message | None:
        for post in reversed(self.channel.messages.values()):
            if post.control("act:") or post.control("join:") or post.control("rematch:"):
                return post
        return None

    def shows(self, words: str) -> bool:
        return self.live is not None and words in self.live.text

    def waits_for(self, user: int) -> bool:
        acting = self.live and _WHO_ACTS.search(self.live.text)
        return bool(acting and f"<@{user}>" in acting[0])

    def press(self, user: int, start: str, end: str = "") -> Interaction:
        """A control of the live message, out of the party's own play."""
        live = self.live
        assert live
        return self.discord.click(user, live, str(live.control(start, end)))

    def forget_moves(self) -> None:
        """For a game that has been set back to a backup."""
        self.attempts.clear()
        self._turns.clear()

    def wind_up(self) -> None:
        self.games = self.played + 1

    async def play(self, until: str | None = None, pause: float = 0) -> None:
        """To the end of its games, or until the live message has those words."""
        while not (self.shows(until) if until else self.played >= self.games):
            self.channel.changed.clear()
            if await self.step():
                await asyncio.sleep(pause)
            else:
                with suppress(TimeoutError):
                    await asyncio.wait_for(self.channel.changed.wait(), 0.2)

    async def step(self) -> bool:
        """One click or command, and the wait for its answer. False if there is nothing to do just now."""
        live = self.live
        if not self.discord.gateway.online:
            return False
        if live is None or live.control("rematch:"):
            return await self._open(live)
        if join := live.control("join:"):
            return await self._gather(live, join)
        return await self._answer(live)

    async def _open(self, ending: Message | None) -> bool:
        key = (f"after {ending and ending.control('rematch:')}", self.people[0])
        if key in self._joined:
            return False
        said = await _heard(self.discord.slash(self.people[0], self.channel, "new"))
        if said.startswith(("Your lobby is open", "This channel already has")):
            self._joined.add(key)
        return True

    async def _gather(self, lobby: Message, join: str) -> bool:
        host, *guests = self.people
        user = next((user for user in (*guests, host) if (join, user) not in self._joined), None)
        if user is None:
            return False
        control = join.replace("join", "start") if user == host else join
        said = await _heard(self.discord.click(user, lobby, control))
        if any(words in said for words in ("have a seat", "are dealt", "already started")):
            self._joined.add((join, user))
        return True

    async def _answer(self, live: Message) -> bool:
        prompt, acting = ":".join(str(live.control("act:")).split(":")[:3]), _WHO_ACTS.search(live.text)
        assert acting, live.text
        for user in map(int, re.findall(r"<@(\d+)>", acting[0])):
            if (prompt, user) not in self._turns and (picks := self._choose(live, user)):
                self._turns[prompt, user] = _Turn(picks)
            turn = self._turns.get((prompt, user))
            if turn and not turn.done and await self._press(live, prompt, user, turn):
                return True
        return False

    def _choose(self, live: Message, user: int) -> tuple[str, ...] | None:
        if menu := live.control("act:", ":pick"):
            options = [option["value"] for option in live.controls[menu]["options"]]
            return tuple(self.chance.sample(options, live.controls[menu]["min_values"]))
        if live.control("act:", ":approve"):
            return ("approve" if self.chance.random() < self.approving else "reject",)
        inbox = self.discord.world.inbox(user).messages.values()
        roles = [dm.text for dm in inbox if "You are:" in dm.text]
        evil = roles and re.search("Your side: .*Evil", roles[-1])
        return ("fail" if evil and self.chance.random() < 0.7 else "success",)

    async def _press(self, live: Message, prompt: str, user: int, turn: _Turn) -> bool:
        if f"{prompt}:pick" in live.controls and turn.question is None:
            click = self.discord.click(user, live, f"{prompt}:pick", *turn.picks)
            await _heard(click)
            turn.question = click.answer if click.answer and click.answer.control(prompt) else None
            return True
        if turn.question:
            message, control = turn.question, ":".join((prompt, "confirm", *turn.picks))
            turn.question = None
        else:
            message, control = live, f"{prompt}:say:{turn.picks[0]}"
            dms = [dm for dm in self.discord.world.inbox(user).messages.values() if control in dm.controls]
            if dms and self.chance.random() < self.by_dm:
                message = dms[-1]
            elif self.channel.archived or (self.by_dm == 1 and QUESTING in live.text):
                return False
        _, table, number = prompt.split(":")
        attempt = Attempt(int(table, 16), int(number), turn.picks, self.discord.click(user, message, control))
        self.attempts.append(attempt)
        turn.clicks.append(attempt)
        await _heard(attempt.click)
        if attempt.click.said.startswith("You may not choose that"):
            turn.picks = ("success",)  # they had read an earlier game's role
        if not attempt.confirmed:
            await asyncio.sleep(0.5)  # to read why
        return True


async def _heard(made: Interaction) -> str:
    with suppress(TimeoutError):
        await asyncio.wait_for(made.answered.wait(), _PATIENCE_SECONDS)
    return made.said
