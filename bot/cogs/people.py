"""A person's preferences and their erasure, and a server's settings."""

from msgspec.structs import replace

from bot.cogs.handlers import on
from bot.cogs.request import Request
from bot.delivery.avatars import AVATARS
from bot.engine import Refusal
from bot.model.people import DM_LEVELS, Server
from bot.model.seats.clock import PACES
from bot.model.table import Table
from bot.tables.upkeep import Upkeep
from bot.ui.catalogue import LANGUAGES
from bot.ui.people import preferences as personal_ui
from bot.ui.people.controls import People, ServerSetting, SetHearsChat, SetTips
from bot.ui.people.preferences import DEFAULT
from bot.ui.screen import Screen


async def prefs(
    request: Request, dms: str | None = None, language: str | None = None, tips: bool | None = None
) -> Screen:
    """Store whichever choices are given, and show them all."""
    if dms not in (None, DEFAULT, *DM_LEVELS) or language not in (None, DEFAULT, *LANGUAGES):
        raise Refusal("unknown_control")
    given = {"dms": dms, "language": language, "tips": tips}
    chosen = {name: None if value == DEFAULT else value for name, value in given.items() if value is not None}
    if chosen:
        await request.preferences.choose(request.user_id, **chosen)
    return personal_ui.prefs(request.preferences.person(request.user_id), request.say)


@on(SetTips)
async def set_tips(request: Request, on: bool) -> Screen:
    return await prefs(request, tips=on)


@on(People.PREFS_DMS)
async def pick_dms(request: Request) -> Screen:
    return await prefs(request, dms="".join(request.values))


@on(People.PREFS_LANGUAGE)
async def pick_language(request: Request) -> Screen:
    return await prefs(request, language="".join(request.values))


@on(People.PREFS_RESET)
async def reset(request: Request) -> Screen:
    await request.preferences.reset(request.user_id)
    return await prefs(request)


@on(ServerSetting, SetHearsChat)
async def server_settings(
    request: Request, language: str | None = None, pace: str | None = None, on: bool | None = None
) -> Screen:
    if not request.manages_server:
        raise Refusal("manage_server_only")
    say, old = request.say, request.preferences.server(request.guild_id)
    given = (language, pace, *request.values)
    new = Server(
        next((known for known in LANGUAGES if known in given), old.language),
        next((known for known in PACES if known in given), old.pace),
        request.hall.clock() if set(PACES) & set(given) else old.pace_set_at,
        old.hears_chat if on is None else on,
    )
    if new != old:
        await request.preferences.set_server(request.guild_id, new)

    def follow(table: Table) -> Table:
        # The lobby is where players are told, so a game that has begun does not start to be overheard.
        hears_chat = request.hears_chat and (table.hears_chat or table.game is None)
        changed = replace(table, language=new.language, hears_chat=hears_chat)
        return table if changed == table else changed

    for table in request.hall.live():
        if table.guild_id == request.guild_id:
            await request.hall.change(table.id, follow)
    return personal_ui.server_settings(
        new, say, may_hear_chat=request.interaction.client.intents.message_content
    )


async def ask_to_forget(request: Request) -> Screen:
    return personal_ui.forget_question(request.say)


@on(People.FORGET)
async def forget(request: Request, upkeep: Upkeep) -> Screen:
    done = request.reply("forget-done")  # while their language is still known
    await upkeep.erase(request.user_id)
    request.preferences.forget(request.user_id)
    AVATARS.forget(request.user_id)
    return done
