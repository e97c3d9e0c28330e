"""The world in Discord's JSON, with the fields that discord.py reads."""

import discord

from rig.world import BOT_ID, Channel, Interaction, Json, Message

_WHEN = "2020-01-01T00:00:00+00:00"
_ALLOWED = discord.Permissions.all_channel().value
_COMMAND, _CLICK = 2, 3


def user(user_id: int) -> Json:
    name = "Avalon" if user_id == BOT_ID else f"Player {user_id % 10000}"
    return {"id": str(user_id), "username": name, "discriminator": "0", "avatar": None}


def application() -> Json:
    return {
        "id": str(BOT_ID),
        "name": "Avalon",
        "description": "",
        "icon": None,
        "bot_public": False,
        "bot_require_code_grant": False,
        "owner": user(1),
        "verify_key": "",
        "flags": 0,
    }


def channel(place: Channel) -> Json:
    if place.recipient:
        return {"id": str(place.id), "type": 1, "recipients": [user(place.recipient)]}
    text = {"id": str(place.id), "type": 0, "guild_id": str(place.server), "name": "avalon", "position": 0}
    if not place.thread:
        return text
    return text | {
        "type": 11,
        "parent_id": str(place.server),
        "owner_id": "1",
        "message_count": 0,
        "member_count": 0,
        "thread_metadata": {
            "archived": place.archived,
            "auto_archive_duration": 60,
            "archive_timestamp": _WHEN,
        },
    }


def server(server_id: int, channels: list[Channel]) -> Json:
    return {
        "id": str(server_id),
        "name": "Friends",
        "unavailable": False,
        "member_count": 6,
        "roles": [{"id": str(server_id), "name": "@everyone", "permissions": str(_ALLOWED)}],
        "channels": [channel(place) for place in channels if not place.thread],
        "threads": [channel(place) for place in channels if place.thread and not place.archived],
    }


def message(sent: Message) -> Json:
    return {
        "id": str(sent.id),
        "channel_id": str(sent.channel.id),
        "type": 0,
        "author": user(BOT_ID),
        "content": sent.content,
        "components": sent.components,
        "flags": sent.flags,
    }


def interaction(made: Interaction) -> Json:
    place = made.channel
    payload: Json = {
        "id": str(made.id),
        "type": _CLICK if made.message else _COMMAND,
        "token": str(made.id),
        "version": 1,
        "application_id": str(BOT_ID),
        "attachment_size_limit": 10 * 2**20,
        "app_permissions": str(0 if place.forbidden else _ALLOWED),
        "locale": "en-US",
        "channel": channel(place),
        "data": made.data,
    }
    if made.message:
        payload["message"] = message(made.message)
    if place.server is None:
        return payload | {"user": user(made.user)}
    member = {"user": user(made.user), "roles": [], "flags": 0, "joined_at": _WHEN, "permissions": "0"}
    return payload | {"guild_id": str(place.server), "member": member}
