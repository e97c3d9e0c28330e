"""What a post or an edit makes of a message, and the limits on messages and modals."""

import re

from rig.world import SILENT, V2, Attachment, Channel, Interaction, Json, Message, Rejected, walk

_ROW, _MENU, _LABEL, _TEXT, _RADIO_GROUP, _CHECKBOX_GROUP = 1, 3, 18, 10, 21, 22
_MENTION = re.compile(r"<@(\d+)>")


def send(channel: Channel, body: Json, uploads: tuple[Attachment, ...]) -> Message:
    message = Message(channel, body.get("flags", 0))
    edit(message, body, uploads)
    if not message.private:
        channel.messages[message.id] = message
        if not message.flags & SILENT:
            message.notified = (channel.recipient,) if channel.recipient else message.mentions
        message.push = message.content
        message.push_has_picture = bool(uploads) or any(
            e.keys() & {"image", "thumbnail"} for e in message.embeds
        )
        if message.notified and not message.push:
            channel.flaws.append("A push notification had no text")
    return message


def edit(message: Message, body: Json, uploads: tuple[Attachment, ...]) -> None:
    """A field that is left out stays as it was. Mentions are worked out anew."""
    channel, flags = message.channel, message.flags | body.get("flags", 0) & V2
    if uploads and channel.refuses_uploads:
        raise Rejected(*channel.refuses_uploads)
    content = body.get("content", message.content) or ""
    embeds = body.get("embeds", message.embeds) or []
    components = body.get("components", message.components) or []
    listed = {str(file["id"]) for file in body.get("attachments") or ()}
    kept = tuple(file for file in message.files if "attachments" not in body or str(file.id) in listed)
    parts = list(walk(components))
    (_check_v2 if flags & V2 else _check_classic)(content, embeds, components)
    _check_controls(parts)
    named = _named_files(parts, embeds)
    _require(named <= {file.name for file in kept + uploads}, "attachment:// names no file")
    if not named <= {file.name for file in uploads} and "attachments" not in body:
        channel.flaws.append("attachment:// named a file that was neither uploaded nor listed")

    message.flags, message.content, message.components = flags, content, components
    message.embeds = [] if "embed_links" in channel.lacks else embeds
    message.files = kept + uploads
    said = [content, *(part.get("content", "") for part in parts)]
    message.text = "\n".join(filter(None, (*said, *_texts(message.embeds))))
    message.controls = {part["custom_id"]: part for part in parts if "custom_id" in part}
    message.selected.clear()
    _mention(message, "\n".join(said), body.get("allowed_mentions"))
    if not message.private:
        channel.ever_said.add(message.text)
        channel.changed.set()


def _mention(message: Message, text: str, allowed: Json | None) -> None:
    written = tuple(dict.fromkeys(map(int, _MENTION.findall(text))))
    if allowed is None or "users" in allowed.get("parse", ()):
        message.mentions = written
    else:
        message.mentions = tuple(user for user in written if user in map(int, allowed.get("users", ())))
    if message.mentions != written and not message.private:
        message.channel.flaws.append("A mention was not allowed, so it lost its highlight and maybe its name")


def _texts(embeds: list[Json]) -> list[str]:
    return [embed[key] for embed in embeds for key in ("title", "description") if key in embed]


def _named_files(parts: list[Json], embeds: list[Json]) -> set[str]:
    media = [item["media"] for part in parts for item in part.get("items", ())]
    media += [part["file"] for part in parts if "file" in part]
    media += [embed["image"] for embed in embeds if "image" in embed]
    return {each["url"].removeprefix("attachment://") for each in media}


def _check_v2(content: str, embeds: list[Json], components: list[Json]) -> None:
    parts = list(walk(components))
    _require(not content and not embeds, "Components V2 excludes content and embeds")
    _require(len(parts) <= 40, "over 40 components")
    _require(sum(len(part.get("content", "")) for part in parts) <= 4000, "over 4000 characters")


def _check_classic(content: str, embeds: list[Json], rows: list[Json]) -> None:
    _require(len(content) <= 2000, "over 2000 characters")
    _require(len(rows) <= 5 and all(row["type"] == _ROW for row in rows), "not five rows or fewer")
    _require(len(embeds) <= 10 and sum(map(len, _texts(embeds))) <= 6000, "too much in embeds")
    _require(all(len(embed.get("description", "")) <= 4096 for embed in embeds), "too long a description")


def _check_controls(parts: list[Json]) -> None:
    ids = [part["custom_id"] for part in parts if "custom_id" in part]
    _require(len(set(ids)) == len(ids) and all(0 < len(each) <= 100 for each in ids), "a bad custom id")
    _require(all(0 < len(part["components"]) <= 5 for part in parts if part["type"] == _ROW), "a bad row")
    labels = [option["label"] for part in parts for option in part.get("options", ())]
    _require(all(0 < len(label) <= 100 for label in labels), "a bad option")
    menus = [part for part in parts if part["type"] == _MENU and part.get("required")]
    _require(all(menu.get("min_values", 1) > 0 for menu in menus), "a required menu that takes no pick")


def check_modal(modal: Json, made: Interaction) -> None:
    _require(not made.submits, "a modal cannot answer a modal")
    _require(0 < len(modal["title"]) <= 45 and 0 < len(modal["custom_id"]) <= 100, "a bad title or id")
    _require(0 < len(modal["components"]) <= 5, "not one to five components")
    _require(all(part["type"] in (_ROW, _LABEL, _TEXT) for part in modal["components"]), "a bare input")
    parts = list(walk(modal["components"]))
    _check_controls(parts)
    for part in parts:
        _require(not part.get("disabled"), "a disabled input")
        if part["type"] == _LABEL:
            _require(0 < len(part["label"]) <= 45 and len(part.get("description", "")) <= 100, "a bad label")
        elif part["type"] == _RADIO_GROUP:
            _require(2 <= len(part["options"]) <= 10, "not two to ten options")
        elif part["type"] == _CHECKBOX_GROUP:
            _require(1 <= len(part["options"]) <= 10, "not one to ten options")
            _require(part.get("max_values", 1) <= len(part["options"]), "more picks than options")


def filled_in(part: Json, values: tuple[str, ...]) -> Json:
    """A component of a modal, as a client submits it."""
    own: Json = {key: part[key] for key in ("type", "custom_id") if key in part}
    if part["type"] == _LABEL:
        return own | {"component": filled_in(part["component"], values)}
    if part["type"] == _TEXT:
        return own
    return own | ({"value": values[0]} if part["type"] == _RADIO_GROUP else {"values": values})


def _require(holds: bool, otherwise: str) -> None:
    if not holds:
        raise Rejected(400, 50035, f"Invalid Form Body: {otherwise}")
