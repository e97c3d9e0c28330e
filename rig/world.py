"""What the simulated Discord holds: channels, messages and interactions."""

import asyncio
import itertools
import math
import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from discord.utils import DISCORD_EPOCH

Json = dict[str, Any]

BOT_ID, OWNER_ID = 10**17, 10**17 + 1
TOKEN = "rig.only.token"
EPHEMERAL, SILENT, V2 = 1 << 6, 1 << 12, 1 << 15  # flags of a message

_serial = itertools.count()


def snowflake() -> int:
    return (int(time.time() * 1000) - DISCORD_EPOCH) << 22 | next(_serial) % 2**22


def server_id(number: int) -> int:
    """Consecutive numbers fall on consecutive shards."""
    return (2**36 + number) << 22


def walk(components: list[Json]) -> Iterator[Json]:
    for component in components:
        yield component
        yield from walk(component.get("components", []))
        yield from walk([component[key] for key in ("component", "accessory") if key in component])


class Rejected(Exception):
    """Discord's answer to a call that it will not carry out."""

    def __init__(self, status: int, code: int, message: str = "Refused", **more: object) -> None:
        self.status, self.body = status, {"code": code, "message": message, **more}


class Attachment(NamedTuple):
    id: int
    name: str
    size: int


@dataclass(eq=False)
class Channel:
    server: int | None  # None for a DM
    recipient: int | None = None
    thread: bool = False
    parent: int | None = None  # of a thread that the bot made
    name: str = "avalon"
    archived: bool = False
    locked: bool = False
    shut_out: bool = False  # a private thread that the bot has not been added to
    forbidden: bool = False
    lacks: tuple[str, ...] = ()  # permissions of the bot, by discord.py's names
    refuses_uploads: tuple[int, int] | None = None  # with this status and code
    id: int = field(default_factory=snowflake)
    messages: dict[int, "Message"] = field(default_factory=dict)
    nonces: dict[str, tuple[float, "Message"]] = field(default_factory=dict)
    repeats: int = 0  # posts made again after their nonce had expired
    ever_said: set[str] = field(default_factory=set)  # edited and deleted texts too
    flaws: list[str] = field(default_factory=list)  # what Discord accepted, but is wrong
    changed: asyncio.Event = field(default_factory=asyncio.Event)


@dataclass(eq=False)
class Message:
    channel: Channel
    flags: int = 0
    content: str = ""
    components: list[Json] = field(default_factory=list)
    embeds: list[Json] = field(default_factory=list)
    files: tuple[Attachment, ...] = ()
    mentions: tuple[int, ...] = ()  # those who are highlighted
    id: int = field(default_factory=snowflake)
    posted_at: float = field(default_factory=time.monotonic)
    old: bool = False  # over an hour, and out of edits
    notified: tuple[int, ...] = ()  # whose phones rang when it was posted
    push: str = ""  # what those phones showed
    push_has_picture: bool = False  # phones preview an attachment or an embed's image
    text: str = ""
    controls: dict[str, Json] = field(default_factory=dict)  # by custom id
    selected: dict[tuple[int, str], tuple[str, ...]] = field(default_factory=dict)  # by user and menu

    @property
    def private(self) -> bool:
        return bool(self.flags & EPHEMERAL)

    def control(self, start: str | tuple[str, ...], end: str = "") -> str | None:
        return next((key for key in self.controls if key.startswith(start) and key.endswith(end)), None)


@dataclass(eq=False)
class Interaction:
    user: int
    channel: Channel
    data: Json
    message: Message | None  # the one clicked; after a deferred command, its placeholder
    id: int = field(default_factory=snowflake)
    made_at: float = field(default_factory=time.monotonic)
    by_moderator: bool = False
    acknowledged_at: float | None = None
    answered_at: float | None = None
    answer: Message | None = None
    modal: Json | None = None  # if that was the answer
    said: str = ""  # the answer's text; a later click may edit its message
    answered: asyncio.Event = field(default_factory=asyncio.Event)

    @property
    def ms_to_acknowledge(self) -> float:
        return 1000 * ((self.acknowledged_at or math.inf) - self.made_at)

    @property
    def ms_to_answer(self) -> float:
        return 1000 * ((self.answered_at or math.inf) - self.made_at)

    @property
    def submits(self) -> bool:
        return "components" in self.data

    def open_modal(self, modal: Json) -> None:
        texts = (part.get("content", "") for part in walk(modal["components"]))
        self.modal, self.said = modal, "\n".join((modal["title"], *texts))
        self.answered_at = time.monotonic()
        self.answered.set()

    def answer_with(self, message: Message) -> None:
        if self.answer is None:
            self.answer, self.said, self.answered_at = message, message.text, time.monotonic()
            self.answered.set()


class World:
    def __init__(self) -> None:
        self.channels: dict[int, Channel] = {}
        self.interactions: dict[int, Interaction] = {}
        self.unavailable: set[int] = set()  # servers
        self.without_bot: set[int] = set()  # servers that have only the application's commands
        self.application: Json = {}  # what differs from a sound one
        self.gone: set[int] = set()  # users who have left every server
        self.moderators: set[int] = set()
        self._inboxes: dict[int, Channel] = {}

    def add(self, channel: Channel) -> Channel:
        self.channels[channel.id] = channel
        return channel

    def inbox(self, user: int) -> Channel:
        if user not in self._inboxes:
            self._inboxes[user] = self.add(Channel(None, user))
        return self._inboxes[user]

    def servers(self) -> dict[int, list[Channel]]:
        found: dict[int, list[Channel]] = {}
        for channel in self.channels.values():
            if channel.server and channel.server not in self.without_bot:
                found.setdefault(channel.server, []).append(channel)
        return found
