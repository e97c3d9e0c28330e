"""`avalon check --channel`: trying on a real server what the bot relies on, and simulators cannot show."""

import asyncio
import io
import secrets
from collections.abc import AsyncGenerator, Awaitable, Callable
from contextlib import suppress
from typing import Any, Literal, NamedTuple

import discord
from discord import ui
from PIL import Image

from bot.delivery.errors import CALL_FAILED
from bot.delivery.wire import Kept
from bot.engine import Refusal
from bot.process.logs import describe
from bot.ui.catalogue import Catalogue

_STEP_SECONDS = 30
_PICTURE = "board.png"


class Result(NamedTuple):
    step: str
    outcome: Literal["passed", "failed", "skipped"]
    detail: str = ""


class _Skipped(Exception):
    """The step needs the message of one that failed."""


class Trial:
    """It judges by Discord's answers to its own calls: reading a message back takes a further permission."""

    def __init__(self, client: discord.Client, channel_id: int, say: Catalogue) -> None:
        assert client.user and client.application
        self._client, self._application, self._say = client, client.application, say
        self._channel = client.get_partial_messageable(channel_id)
        # It mentions itself, which disturbs nobody. The owner may not be on this server.
        self._me = client.user
        self._text = f"{self._me.mention} {say('trial-message')}"
        self._mentions = discord.AllowedMentions(everyone=False, roles=False, users=[self._me])
        self._nonce = secrets.token_hex(8)
        self._sent: dict[str, discord.Message] = {}  # by the step that sent it

    async def results(self) -> AsyncGenerator[Result, None]:
        steps = {
            "permissions": self._permissions,
            "post": self._post,
            "silent": self._silent,
            "nonce": self._repeat_nonce,
            "mention": self._keep_mention,
            "upload": self._upload,
            "picture": self._keep_picture,
            "components": self._become_components_v2,
            "dm": self._dm,
        }
        try:
            for name, step in steps.items():
                yield await self._try(name, step)
        finally:  # after Ctrl+C too
            deleted = await self._try("delete", self._delete)
        yield deleted

    async def _try(self, name: str, step: Callable[[], Awaitable[None]]) -> Result:
        try:
            await asyncio.wait_for(step(), _STEP_SECONDS)
        except _Skipped:
            return Result(name, "skipped")
        except Refusal as refusal:
            return Result(name, "failed", self._say.refusal(refusal))
        except (*CALL_FAILED, discord.InvalidData) as error:
            remedy = self._say.first(f"trial-code-{getattr(error, 'code', 0)}", "trial-code-other")
            return Result(name, "failed", f"{describe(error)}. {remedy}")
        return Result(name, "passed")

    async def _permissions(self) -> None:
        channel = await self._client.fetch_channel(self._channel.id)
        if not isinstance(
            channel, discord.TextChannel | discord.Thread | discord.VoiceChannel | discord.StageChannel
        ):
            raise Refusal("trial_channel")
        in_thread = isinstance(channel, discord.Thread)
        server = await self._client.fetch_guild(channel.guild.id, with_counts=False)
        place = await server.fetch_channel(getattr(channel, "parent_id", channel.id))
        assert isinstance(place, discord.abc.GuildChannel)
        # The base class's answer, as a text channel's would take Attach Files away with Send Messages.
        granted = discord.abc.GuildChannel.permissions_for(place, await server.fetch_member(self._me.id))
        needed = [
            "view_channel",
            "send_messages_in_threads" if in_thread else "send_messages",
            "attach_files",
        ]
        if isinstance(channel, discord.VoiceChannel | discord.StageChannel):
            needed.append("connect")
        if missing := [name for name in needed if not getattr(granted, name)]:
            raise Refusal("trial_permissions", names=", ".join(n.replace("_", " ").title() for n in missing))

    async def _post(self) -> None:
        sent = await self._send("post", nonce=self._nonce)
        _expect(sent.content == self._text and sent.components)

    async def _silent(self) -> None:
        sent = self._message_of("post")
        _expect(sent.flags.suppress_notifications and self._me in sent.mentions)

    async def _repeat_nonce(self) -> None:
        first = self._message_of("post")
        _expect((await self._send("nonce", nonce=self._nonce)).id == first.id)

    async def _keep_mention(self) -> None:
        edited = await self._message_of("post").edit(
            content=f"{self._text} ✓", allowed_mentions=self._mentions
        )
        _expect(self._me in edited.mentions)

    async def _upload(self) -> None:
        _expect((await self._send("upload", file=_picture())).attachments)

    async def _keep_picture(self) -> None:
        sent = self._message_of("upload")
        kept: list[Any] = [Kept(attachment.id) for attachment in sent.attachments]
        edited = await sent.edit(content=f"{self._text} ✓", attachments=kept, allowed_mentions=self._mentions)
        _expect(kept and [Kept(attachment.id) for attachment in edited.attachments] == kept)

    async def _become_components_v2(self) -> None:
        view = ui.LayoutView(timeout=None).add_item(ui.Container(ui.TextDisplay(self._say("trial-message"))))
        view.stop()
        edited = await self._message_of("post").edit(content=None, embeds=[], attachments=[], view=view)
        _expect(edited.flags.components_v2 and not edited.content)

    async def _dm(self) -> None:
        team = self._application.team
        owner_id = team.owner_id if team and team.owner_id else self._application.owner.id
        inbox, text = await self._client.create_dm(discord.Object(owner_id)), self._say("trial-message")
        sent = self._sent["dm"] = await inbox.send(text, embed=discord.Embed(description=text))
        _expect(sent.content == text and [embed.description for embed in sent.embeds] == [text])

    async def _delete(self) -> None:
        if not self._sent:
            raise _Skipped
        left = []
        for message in {message.id: message for message in self._sent.values()}.values():
            try:
                with suppress(discord.NotFound):  # a moderator was quicker
                    await message.delete()
            except CALL_FAILED as error:
                left.append(f"{message.id} ({describe(error)})")
        if left:
            raise Refusal("trial_left", messages=", ".join(left))

    async def _send(self, step: str, **more: Any) -> discord.Message:
        view = ui.View(timeout=None).add_item(ui.Button(label="Avalon", custom_id="check"))
        view.stop()
        self._sent[step] = await self._channel.send(
            self._text, view=view, silent=True, allowed_mentions=self._mentions, **more
        )
        return self._sent[step]

    def _message_of(self, step: str) -> discord.Message:
        if step not in self._sent:
            raise _Skipped
        return self._sent[step]


def _expect(holds: object) -> None:
    if not holds:
        raise Refusal("trial_differs")


def _picture() -> discord.File:
    png = io.BytesIO()
    Image.new("RGB", (64, 64), "steelblue").save(png, "PNG")
    png.seek(0)
    return discord.File(png, _PICTURE)
