"""The world in Discord's JSON, with the fields that discord.py reads."""

import discord

from rig.world import BOT_ID, OWNER_ID, Channel, Interaction, Json, Message

_WHEN = "2020-01-01T00:00:00+00:00"
_ALLOWED = discord.Permissions.all_channel().value
_COMMAND, _CLICK, _SUBMIT = 2, 3, 5


def user(user_id: int) -> Json:
    name = "Avalon" if user_id == BOT_ID else f"Player {user_id % 10000}"
    return {"id": str(user_id), "username": name, "discriminator": "0", "avatar": f"{user_id:032x}"}


def member(user_id: int) -> Json:
    return {"user": user(user_id), "roles": [], "flags": 0, "joined_at": _WHEN}


def _lacking(place: Channel) -> int:
    return _ALLOWED if place.forbidden else discord.Permissions(**dict.fromkeys(place.lacks, True)).value


def application() -> Json:
    return {
        "id": str(BOT_ID),
        "name": "Avalon",
        "description": "",
        "icon": None,
        "bot_public": False,
        "bot_require_code_grant": False,
        "owner": user(OWNER_ID),
        "verify_key": "",
        "flags": 0,
    }


def channel(place: Channel) -> Json:
    if place.recipient:
        return {"id": str(place.id), "type": 1, "recipients": [user(place.recipient)]}
    text = {"id": str(place.id), "type": 0, "guild_id": str(place.server), "name": place.name, "position": 0}
    if not place.thread:
        denied = {"id": str(place.server), "type": 0, "allow": "0", "deny": str(_lacking(place))}
        return text | {"permission_overwrites": [denied] if _lacking(place) else []}
    return text | {
        "type": 12 if place.shut_out else 11,
        "parent_id": str(place.parent or place.server),
        "owner_id": str(BOT_ID if place.parent else OWNER_ID),
        "message_count": 0,
        "member_count": 0,
        "thread_metadata": {
            "archived": place.archived,
            "locked": place.locked,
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
        "owner_id": str(OWNER_ID),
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
        "embeds": sent.embeds,
        "flags": sent.flags,
        "mentions": [user(user_id) for user_id in sent.mentions],
        "attachments": [
            {"id": str(file.id), "filename": file.name, "size": file.size, "url": "", "proxy_url": ""}
            for file in sent.files
        ],
    }


def typed(author: int, place: Channel, text: str) -> Json:
    """Without Message Content, a server's message comes with its text only if it mentions the bot."""
    mentions = (BOT_ID,) if f"<@{BOT_ID}>" in text else ()
    sent = message(Message(place, content=text if mentions or place.recipient else "", mentions=mentions))
    in_server = {"guild_id": str(place.server), "member": member(author)} if place.server else {}
    return sent | in_server | {"author": user(author)}


def interaction(made: Interaction) -> Json:
    place = made.channel
    payload: Json = {
        "id": str(made.id),
        "type": _SUBMIT if made.submits else _CLICK if made.message else _COMMAND,
        "token": str(made.id),
        "version": 1,
        "application_id": str(BOT_ID),
        "attachment_size_limit": 10 * 2**20,
        "app_permissions": str(_ALLOWED & ~_lacking(place)),
        "locale": "en-US",
        "channel": channel(place),
        "data": made.data,
    }
    if made.message:
        payload["message"] = message(made.message)
    if place.server is None:
        return payload | {"user": user(made.user)}
    clicker = member(made.user) | {"permissions": str(_ALLOWED if made.by_moderator else 0)}
    return payload | {"guild_id": str(place.server), "member": clicker}
