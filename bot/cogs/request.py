"""One command or click, as its handler sees it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Concatenate, ParamSpec, TypeVar

import discord

from bot.cogs.throttle import Throttle
from bot.delivery import wire
from bot.delivery.service import Delivery
from bot.engine import Refusal
from bot.engine.state import Pick
from bot.model.people import Actor
from bot.model.place import NO_SERVER, Place
from bot.model.table import Change, Table
from bot.store.people.preferences import Preferences
from bot.tables.hall import Hall
from bot.ui.catalogue import Catalogue, catalogue, language_of
from bot.ui.controls import as_pick
from bot.ui.people.spelling import clean
from bot.ui.screen import Screen, screen

Word = TypeVar("Word", bound=str)
Rest = ParamSpec("Rest")
TableChange = Callable[Concatenate[Table, Rest], Table]


@dataclass(frozen=True)
class Request:
    interaction: discord.Interaction
    hall: Hall
    delivery: Delivery
    preferences: Preferences
    throttle: Throttle
    posts: Throttle  # of what a person has the bot post
    links: bool  # whether an answer may link to a message
    named_table: int | None = None  # a control names its table; a command means its channel's

    @property
    def language(self) -> str | None:
        """The language of their client, if we have it."""
        return language_of(self.interaction.locale.value)

    @property
    def say(self) -> Catalogue:
        own = self.preferences.person(self.user_id).language or self.language
        return catalogue(own or self.preferences.server(self.interaction.guild_id).language)

    @property
    def hears_chat(self) -> bool:
        """Whether this server has all of a table's chat heard, and Discord gives its text."""
        chosen = self.preferences.server(self.interaction.guild_id).hears_chat
        return chosen and self.interaction.client.intents.message_content

    @property
    def guild_id(self) -> int:
        if self.interaction.guild_id is None:
            raise Refusal("not_a_server")
        return self.interaction.guild_id

    @property
    def user_id(self) -> int:
        return self.interaction.user.id

    @property
    def channel_id(self) -> int:
        return self.interaction.channel_id or 0

    @property
    def place(self) -> Place:
        channel = self.interaction.channel
        parent_id = (
            channel.parent_id if isinstance(channel, discord.Thread) and not channel.is_private() else None
        )
        return Place(self.interaction.guild_id or NO_SERVER, self.channel_id, parent_id)

    @property
    def name(self) -> str:
        return self.interaction.user.display_name

    @property
    def moderator(self) -> bool:
        return self.interaction.permissions.manage_messages

    @property
    def server_moderator(self) -> bool:
        """Whether they are one by a role, and not only in this channel; or manage the server."""
        member = self.interaction.user
        return self.manages_server or (
            isinstance(member, discord.Member) and member.guild_permissions.manage_messages
        )

    @property
    def manages_server(self) -> bool:
        return self.interaction.permissions.manage_guild

    @property
    def values(self) -> list[str]:
        """What was picked in a menu or a form."""
        return wire.picked(self.interaction)

    @property
    def picks(self) -> tuple[Pick, ...]:
        """The values as numbers and words."""
        return tuple(map(as_pick, self.values))

    def picks_for(self, key: str) -> tuple[Pick, ...]:
        """Give the answer to one of a form's several questions."""
        return tuple(map(as_pick, wire.picked(self.interaction, key)))

    @property
    def typed_name(self) -> str:
        if name := clean("".join(wire.picked(self.interaction, "name"))):
            return name
        raise Refusal("blank_name")

    @property
    def picked_user(self) -> int:
        """The one person who was picked in a menu."""
        match self.picks:
            case [int(user_id)]:
                return user_id
        raise Refusal("unknown_control")

    def picked_number(self, allowed: Iterable[int]) -> int:
        return int(self.picked_among(map(str, allowed)))

    def picked_among(self, allowed: Iterable[Word]) -> Word:
        """Give the one word that was picked in a menu."""
        for word in allowed:
            if self.values == [word]:
                return word
        raise Refusal("unknown_control")

    @property
    def table_id(self) -> int:
        return self.hall.id_in(self.channel_id) if self.named_table is None else self.named_table

    @cached_property
    def actor(self) -> Actor:
        real, now = (
            self.hall.clock(),
            self.hall.time_at(self.named_table or self.hall.find(self.channel_id) or 0),
        )
        return Actor(
            self.user_id, self.name, now, self.moderator, self.language, self.channel_id, max(real - now, 0)
        )

    async def wants_tips(self) -> bool:
        return await self.preferences.wants_tips(self.user_id, self.table_id)

    async def table(self) -> Table:
        return await self.hall.get(self.table_id)

    async def change(self, change: TableChange[Rest], *args: Rest.args, **named: Rest.kwargs) -> Table:
        return (await self.before_and_after(change, *args, **named)).after

    async def before_and_after(
        self, change: TableChange[Rest], *args: Rest.args, **named: Rest.kwargs
    ) -> Change:
        return await self.hall.before_and_after(
            self.table_id, lambda t: change(t, *args, **named), self.actor
        )

    def reply(self, key: str, **args: object) -> Screen:
        return screen(self.say(key, **args))
