"""Screens as Discord's messages.

A Components V2 message gives an empty push notification, so whatever notifies somebody is a classic message.
"""

import asyncio
import hashlib
import io
import re
from typing import Any, NamedTuple

import discord
import msgspec
from discord import ui

from bot.delivery.avatars import AVATARS
from bot.process import worker
from bot.process.logs import log_failure
from bot.ui.people.spelling import LONGEST
from bot.ui.pictures.portraits import members_in
from bot.ui.screen import (
    MOST_NOTIFYING_TEXT,
    Block,
    Button,
    Divider,
    File,
    Form,
    Link,
    Menu,
    NameField,
    Picks,
    Picture,
    Row,
    Screen,
    length,
    lines,
)

_DRAWING_SECONDS = 40  # queue included
_SUBTEXT = re.compile("^-# ", re.MULTILINE)  # which an embed may show as typed


class Shown(msgspec.Struct, frozen=True, omit_defaults=True):
    """What an edit must know of its message. By default it is in Components V2, or is to become so."""

    classic: bool = False
    pictures: str = ""  # their digest, if they are known
    attachment_ids: tuple[int, ...] = ()

    @classmethod
    def of(cls, sent: discord.Message, screen: Screen) -> "Shown":
        if sent.flags.components_v2:
            return cls()
        if not sent.attachments:
            return cls(classic=True)
        return cls(True, _digest(screen), tuple(attachment.id for attachment in sent.attachments))


class Kept(NamedTuple):
    """Stands in for a discord.Attachment, of which an edit needs only the id."""

    id: int

    def to_dict(self) -> dict[str, str]:
        return {"id": str(self.id)}


async def post(screen: Screen, *, quiet: bool = False) -> dict[str, Any]:
    """Give the arguments for a new message. A quiet one still highlights those whom it mentions."""
    # A lock screen previews the pictures of a new message, so a discreet one gets them only by an edit.
    screen, files = await _draw(screen.without_pictures() if screen.discreet else screen)
    body = _classic(screen) if screen.alert or screen.pings else _components_v2(screen)
    return body | {"files": files, "silent": quiet}


async def edit(screen: Screen, shown: Shown) -> dict[str, Any]:
    """Give the arguments for an edit, which must list every file that the message is to have."""
    if shown.pictures == _digest(screen):
        return _classic(screen) | {"attachments": [Kept(number) for number in shown.attachment_ids]}
    screen, files = await _draw(screen)
    body = _classic(screen) if shown.classic else _components_v2(screen) | {"content": None, "embeds": []}
    return body | {"attachments": files}


async def private_answer(screen: Screen, *, new: bool) -> dict[str, Any]:
    screen, files = await _draw(screen, worker.answers)
    if not new:
        return _components_v2(screen) | {"attachments": files}
    return _components_v2(screen) | {"ephemeral": True} | ({"files": files} if files else {})


def modal(form: Form) -> ui.Modal:
    built = ui.Modal(title=form.title, custom_id=form.id)
    built.add_item(ui.TextDisplay(form.text))
    for question in form.questions:
        built.add_item(
            ui.Label(text=question.label, description=question.note or None, component=_field(question))
        )
    built.stop()
    return built


def _field(question: Picks | NameField) -> ui.Item[Any]:
    if isinstance(question, NameField):
        return ui.TextInput(custom_id=question.key, default=question.value or None, max_length=LONGEST)
    options, count = question.options, question.count
    if question.any_number:
        boxes = [discord.CheckboxGroupOption(label=o.label, value=o.value, default=o.chosen) for o in options]
        return ui.CheckboxGroup(
            custom_id=question.key, options=boxes, min_values=0, max_values=len(boxes), required=False
        )
    if count == 1 and len(options) > 1:  # a radio group takes at least two
        radios = [discord.RadioGroupOption(label=o.label, value=o.value, default=o.chosen) for o in options]
        return ui.RadioGroup(custom_id=question.key, options=radios)
    boxes = [discord.CheckboxGroupOption(label=o.label, value=o.value) for o in options]
    return ui.CheckboxGroup(custom_id=question.key, options=boxes, min_values=count, max_values=count)


def picked(interaction: discord.Interaction, key: str = "picks") -> list[str]:
    """Read the values that were chosen in a menu, or given to one question of a form."""
    data: Any = interaction.data
    for part in data.get("components", ()):
        if "component" in part and part["component"]["custom_id"] == key:
            data = part["component"]
    return [data["value"]] if data.get("value") else list(data.get("values", ()))


def shows(sent: discord.Message, arguments: dict[str, Any]) -> bool:
    """Whether a message has the text and the controls of these arguments."""
    wanted = [(arguments.get("content") or "").strip(), *(e.description for e in arguments.get("embeds", ()))]
    wanted += _outline({"components": arguments["view"].to_components()})
    found = [sent.content.strip(), *(embed.description for embed in sent.embeds)]
    return wanted == found + _outline({"components": [part.to_dict() for part in sent.components]})


def has_any(message: discord.Message, custom_ids: set[str]) -> bool:
    return any(custom_ids.intersection(_outline(part.to_dict())) for part in message.components)


def has_control(interaction: discord.Interaction) -> bool:
    """Whether the clicked control is still on its message. A slow client can click one that has gone."""
    assert interaction.message and interaction.data
    return has_any(interaction.message, {str(interaction.data.get("custom_id"))})


def _outline(component: Any) -> list[str]:
    """List a component's texts and custom ids."""
    own = [component[key].strip() for key in ("content", "custom_id") if key in component]
    return own + [part for child in component.get("components", ()) for part in _outline(child)]


def _digest(screen: Screen) -> str:
    return hashlib.blake2s(msgspec.json.encode(screen.pictures), digest_size=8).hexdigest()


async def _draw(screen: Screen, queue: worker.Queue = worker.posts) -> tuple[Screen, list[discord.File]]:
    """Make the files to upload. If a picture cannot be drawn, the screen comes back without any."""
    # A discord.File can be sent only once, so each call makes its own.
    files, pictures = [discord.File(io.BytesIO(file.data), file.name) for file in screen.files], []
    try:
        for picture in screen.pictures:
            avatars = {member: AVATARS[member] for member in members_in(picture.drawing) if member in AVATARS}
            async with asyncio.timeout(_DRAWING_SECONDS):
                data = await queue.run(picture.encode, avatars)
            pictures.append(discord.File(io.BytesIO(data), picture.name, description=picture.alt))
    except Exception as error:
        log_failure("drawing a picture", error)
        return screen.without_pictures(), files
    return screen, files + pictures


def _classic(screen: Screen) -> dict[str, Any]:
    """Build a classic message. A DM gets an embed, which keeps its text out of the notification."""
    # A channel gets none, as that takes a permission.
    texts = [block for block in screen.blocks if isinstance(block, str)]
    view = ui.View(timeout=None)
    for number, row in enumerate(block for block in screen.blocks if isinstance(block, Row)):
        for button in row.buttons:
            view.add_item(_button(button, number))
    if screen.discreet:
        description = _SUBTEXT.sub("", "\n\n".join(texts))
        embeds = [discord.Embed(description=description)] if description else []
        return _body(screen, view) | {"content": screen.alert, "embeds": embeds}
    content = lines(screen.alert, *texts)
    while length(content) > MOST_NOTIFYING_TEXT:
        content = content.rpartition("\n")[0]
    return _body(screen, view) | {"content": content}


def _components_v2(screen: Screen) -> dict[str, Any]:
    blocks = (screen.alert, *screen.blocks) if screen.alert else screen.blocks
    view = ui.LayoutView(timeout=None)
    view.add_item(ui.Container(*map(_component, blocks), accent_colour=screen.accent))
    return _body(screen, view)


def _body(screen: Screen, view: ui.View | ui.LayoutView) -> dict[str, Any]:
    # A stopped view is drawn but not kept; clicks are routed by their ids.
    view.stop()
    # An edit forgets whom the message could mention, so each call says it anew.
    mentions = discord.AllowedMentions.none()
    mentions.users = [discord.Object(user_id) for user_id in screen.pings] or False
    return {"view": view, "allowed_mentions": mentions}


def _button(button: Button | Link, row: int | None = None) -> ui.Button[Any]:
    if isinstance(button, Link):
        return ui.Button(label=button.label, url=button.url, row=row)
    return ui.Button(
        label=button.label, custom_id=button.id, style=discord.ButtonStyle[button.style], row=row
    )


def _component(block: Block) -> ui.Item[Any]:
    if isinstance(block, Row):
        return ui.ActionRow(*map(_button, block.buttons))
    if isinstance(block, Menu):
        options = [
            discord.SelectOption(label=o.label, value=o.value, description=o.description, default=o.chosen)
            for o in block.options
        ]
        return ui.ActionRow(
            ui.Select(
                custom_id=block.id,
                placeholder=block.placeholder,
                options=options,
                required=block.fewest > 0,  # Discord has refused a required menu that takes no pick
                min_values=block.fewest,
                max_values=block.most,
            )
        )
    if isinstance(block, File):
        return ui.File(f"attachment://{block.name}")
    if isinstance(block, Picture):
        return ui.MediaGallery(discord.MediaGalleryItem(f"attachment://{block.name}", description=block.alt))
    if isinstance(block, Divider):
        return ui.Separator()
    return ui.TextDisplay(block)
