"""Screens as Components V2."""

import asyncio
import io
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import discord
from discord import ui

from bot.ui.screen import Block, Divider, File, Link, Menu, Picture, Row, Screen

# One thread: more would only take turns at the interpreter away from the event loop.
_PAINTER = ThreadPoolExecutor(1, "painter")


async def message(
    screen: Screen, *, new: bool = False, ping: bool = False, same_pictures: bool = False
) -> dict[str, Any]:
    """The arguments for sending or editing. An edit forgets what was allowed before, so each says it anew.

    With `same_pictures` the message has them already, so they are neither drawn nor sent.
    """
    view = ui.LayoutView(timeout=None)
    view.add_item(ui.Container(*map(_component, screen.blocks), accent_colour=screen.accent))
    # A stopped view is drawn but not kept; clicks are routed by their ids.
    view.stop()
    mentions = discord.AllowedMentions.none()
    if ping and screen.pings:
        mentions.users = [discord.Object(user_id) for user_id in screen.pings]
    arguments: dict[str, Any] = {"view": view, "allowed_mentions": mentions}
    # A discord.File can be sent only once, so each call makes its own.
    files = [discord.File(io.BytesIO(b.data), b.name) for b in screen.blocks if isinstance(b, File)]
    if same_pictures and not files:
        return arguments
    for picture in screen.pictures:
        png = await asyncio.get_running_loop().run_in_executor(_PAINTER, picture.drawing.png)
        files.append(discord.File(io.BytesIO(png), picture.name, description=picture.alt))
    return arguments | ({"attachments": files} if not new else {"files": files} if files else {})


def shows(sent: discord.Message, view: Any) -> bool:
    return _outline(sent.components[0].to_dict()) == _outline(view.to_components()[0])


def has_control(interaction: discord.Interaction) -> bool:
    """Whether the clicked control is still on its message. A slow client can click one that has gone."""
    assert interaction.message and interaction.data
    clicked = interaction.data.get("custom_id")
    return any(clicked in _outline(part.to_dict()) for part in interaction.message.components)


def _outline(component: Any) -> list[str]:
    """A component's texts and custom ids."""
    own = [component[key].strip() for key in ("content", "custom_id") if key in component]
    return own + [part for child in component.get("components", ()) for part in _outline(child)]


def _component(block: Block) -> ui.Item[Any]:
    if isinstance(block, Row):
        return ui.ActionRow(
            *(
                ui.Button(label=button.label, url=button.url)
                if isinstance(button, Link)
                else ui.Button(
                    label=button.label, custom_id=button.id, style=discord.ButtonStyle[button.style]
                )
                for button in block.buttons
            )
        )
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
