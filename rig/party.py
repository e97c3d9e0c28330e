"""Friends in a channel. They know only what their messages say, and press again if nothing happens."""

import asyncio
import re
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from bot.model.seats.clock import Pace
from rig.server import Discord
from rig.world import Channel, Interaction, Json, Message, snowflake, walk

# What the live message says.
PROPOSING, VOTING, QUESTING = "pick the team", "Vote on quest", "play your cards"
RECEIPTS = ("You proposed", "Your vote:", "Your card:", "You named", "You showed:", "You chose:")
_PATIENCE_SECONDS = 4


class Kind(NamedTuple):
    """The games that a party plays."""

    seats: int = 5
    computers: int = 0
    preset: str = "standard"
    pace: Pace = "relaxed"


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

    offered: list[str]  # the prompt's controls
    control: str
    picks: tuple[str, ...] = ()  # of a modal
    asking: Interaction | None = None  # the click that brought a modal, or a private "Are you sure?"
    done: bool = False
    clicks: list[Attempt] = field(default_factory=list)

    @property
    def over(self) -> bool:
        return self.done or any(attempt.confirmed for attempt in self.clicks)


class Party:
    def __init__(self, discord: Discord, channel: Channel, seed: int, kind: Kind) -> None:
        self.discord, self.channel, self.chance, self.kind = discord, channel, Random(seed), kind
        self.people = [snowflake() for _ in range(kind.seats - kind.computers)]
        self.approving, self.by_dm, self.missing = 0.65, 0.5, 0.0  # chances; the last, of ignoring a prompt
        self.games: float = 1  # how many it wants to have played
        self.attempts: list[Attempt] = []
        self.seconds_open: defaultdict[str, float] = defaultdict(float)  # for each prompt; the stage counts
        self._turns: dict[tuple[str, int], _Turn] = {}
        self._done: set[tuple[str, int]] = set()  # steps toward a game
        self._tables: dict[str, int] = {}  # numbered as they first appeared

    @property
    def played(self) -> int:
        endings = {post.control("rematch:") for post in self.channel.messages.values() if post.controls}
        return len(endings - {None})

    @property
    def live(self) -> Message | None:
        """The lowest message of the newest table. An earlier game's ending may be repeated below it."""
        found, newest = None, 0
        for post in self.channel.messages.values():
            if post.controls and (control := post.control(("act:", "join:", "rematch:"))):
                number = self._tables.setdefault(control.split(":")[1], len(self._tables))
                if number >= newest:
                    found, newest = post, number
        return found

    @property
    def prompt(self) -> str | None:
        """The live one, as `act:table:prompt`."""
        live = self.live
        control = live and live.control("act:")
        return ":".join(control.split(":")[:3]) if control else None

    @property
    def channel_ids(self) -> set[int]:
        """Of its channel and its people's DMs."""
        return {self.channel.id, *(self.discord.world.inbox(user).id for user in self.people)}

    def shows(self, words: str) -> bool:
        live = self.live
        return live is not None and words in live.text

    def waits_for(self, user: int) -> bool:
        live = self.live
        return live is not None and user in _awaited(live)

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
        host, kind = self.people[0], self.kind
        key = (f"after {ending and ending.control('rematch:')}", host)
        if key in self._done:
            return False
        said = await heard(self.discord.slash(host, self.channel, "new", preset=kind.preset, pace=kind.pace))
        if said.startswith(("Your lobby is open", "This channel already has")):
            self._done.add(key)
        return True

    async def _gather(self, lobby: Message, join: str) -> bool:
        host, *guests = self.people
        steps = [("join", guest) for guest in guests] + [("add", host)] * self.kind.computers
        for number, (verb, user) in enumerate([*steps, ("start", host)]):
            if (join, number) not in self._done:
                said = await heard(self.discord.click(user, lobby, join.replace("join", verb)))
                if re.search("have a seat|are dealt|already started", said) or (said and verb == "add"):
                    self._done.add((join, number))
                return True
        return False

    async def _answer(self, live: Message) -> bool:
        prompt = str(self.prompt)
        for user in _awaited(live):
            if (prompt, user) not in self._turns:
                offered = [control for control in live.controls if control.startswith("act:")]
                ignored = self.chance.random() < self.missing
                self._turns[prompt, user] = _Turn(
                    offered, self._choose(live, user) or self.chance.choice(offered), done=ignored
                )
            turn = self._turns[prompt, user]
            if not turn.over and await self._press(live, prompt, user, turn):
                return True
        return False

    def _choose(self, live: Message, user: int) -> str | None:
        """A vote or a card. Any other prompt is answered at random."""
        if live.control("act:", ":approve"):
            word = "approve" if self.chance.random() < self.approving else "reject"
        else:
            inbox = self.discord.world.inbox(user).messages.values()
            roles = [dm.text for dm in inbox if "You are:" in dm.text]
            evil = roles and re.search("Your side: .*Evil", roles[-1])
            word = "fail" if evil and self.chance.random() < 0.7 else "success"
        return live.control("act:", f":{word}")

    async def _press(self, live: Message, prompt: str, user: int, turn: _Turn) -> bool:
        asking, turn.asking = turn.asking, None
        picks = tuple(turn.control.split(":")[4:])
        if asking and asking.modal:
            picks = turn.picks = turn.picks or self._pick(asking.modal)
            click = self.discord.submit(asking, *picks)
        elif asking and asking.answer:
            click = self.discord.click(user, asking.answer, str(asking.answer.control(prompt)))
        elif message := self._where(live, user, turn.control):
            click = self.discord.click(user, message, turn.control)
        else:
            return False
        _, table, number = prompt.split(":")
        attempt = Attempt(int(table, 16), int(number), picks, click)
        self.attempts.append(attempt)
        turn.clicks.append(attempt)
        said = await heard(click)
        if click.modal or (click.answer and click.answer.control(f"{prompt}:confirm")):
            turn.asking = click
        elif said.startswith("This move is not yours"):  # everybody is told of a secret move
            turn.done = True
        elif said.startswith("🚫"):
            turn.control, turn.picks = self.chance.choice(turn.offered), ()
        elif not attempt.confirmed:
            await asyncio.sleep(0.5)  # to read why
        return True

    def _pick(self, modal: Json) -> tuple[str, ...]:
        (group,) = (part for part in walk(modal["components"]) if "options" in part)
        options = [option["value"] for option in group["options"]]
        return tuple(self.chance.sample(options, group.get("min_values", 1)))

    def _where(self, live: Message, user: int, control: str) -> Message | None:
        """The message on which to press it, if there is one yet."""
        dms = [dm for dm in self.discord.world.inbox(user).messages.values() if control in dm.controls]
        if dms and self.chance.random() < self.by_dm:
            return dms[-1]
        dm_comes = self.kind.pace == "slow" or QUESTING in live.text
        if (self.by_dm == 1 and dm_comes) or not self.discord.takes_clicks(self.channel):
            return None
        return live


def _awaited(live: Message) -> list[int]:
    return [int(user) for user in re.findall(r"<@(\d+)>", live.text.partition("\n")[0])]


async def heard(made: Interaction) -> str:
    """Its answer, or nothing once a person would have given up."""
    with suppress(TimeoutError):
        await asyncio.wait_for(made.answered.wait(), _PATIENCE_SECONDS)
    return made.said
