"""A lobby's settings, its house rules, and the server's named set-ups."""

from collections.abc import Callable
from contextlib import suppress

from msgspec.structs import replace

from bot.cogs.handlers import on, opens_form
from bot.cogs.request import Request
from bot.cogs.seats import more
from bot.delivery.scenes import public
from bot.engine import Refusal
from bot.engine.dealing import refusals
from bot.engine.levels import LEVELS
from bot.engine.presets import PRESETS
from bot.engine.registry import HOUSE_RULES
from bot.engine.state import EVIL_SEATS, FEWEST_PLAYERS
from bot.model.lobby.settings import ROOMS, TableSettings, key_of
from bot.model.people import Actor
from bot.model.seats.clock import LENGTHS, PACES, LengthName
from bot.model.table import Table
from bot.store import database
from bot.store.lobby.setups import Setups
from bot.tables.lobby import lobby
from bot.tables.lobby.settings import configure
from bot.tables.seats import hosts
from bot.ui.lobby import house as house_ui
from bot.ui.lobby import settings as settings_ui
from bot.ui.lobby.controls import (
    DeleteSetup,
    Lobby,
    OverwriteSetup,
    Page,
    RemoveMore,
    SetForRating,
    SetLength,
    SetPings,
    SettingsPage,
    SetWords,
    WordMenu,
)
from bot.ui.people.spelling import as_text, clean
from bot.ui.screen import Form, Screen


@on(Lobby.SETTINGS, live=True)
async def show(request: Request, setups: Setups) -> Screen:
    table = await request.table()
    lobby.check_open(table)
    if not lobby.is_in_charge(table, request.actor):
        return more.refused(request, Refusal("host_only"), table)
    return await _shown(request, setups, table)


@on(Lobby.SET_PRESET)
async def set_preset(request: Request, setups: Setups) -> Screen:
    picked = "".join(request.values)
    if picked.startswith(settings_ui.SAVED_PREFIX):
        saved = await _with_key(request, setups, picked.removeprefix(settings_ui.SAVED_PREFIX))
        return await _set(request, setups, lambda _: saved)
    preset = request.picked_among(PRESETS)
    return await _set(request, setups, lambda t: replace(t.settings, choice=t.choice.with_preset(preset)))


@on(SettingsPage)
async def show_page(request: Request, page: Page) -> Screen:
    return _page(request, page, await _own_lobby(request))


@on(SetWords)
async def set_words(request: Request, menu: WordMenu) -> Screen:
    def switched(table: Table) -> TableSettings:
        choice = table.choice.switched(table.head_count, table.id, settings_ui.MENUS[menu], request.values)
        return replace(table.settings, choice=choice)

    return settings_ui.characters(public(await _configure(request, switched)), request.say, menu)


@on(SetForRating)
async def set_for_rating(request: Request, on: bool) -> Screen:
    return _page(request, "more", await _configure(request, lambda t: replace(t.settings, for_rating=on)))


@on(Lobby.SET_ROOM)
async def set_room(request: Request, setups: Setups) -> Screen:
    return await _set(request, setups, lambda t: replace(t.settings, room=request.picked_among(ROOMS)))


@on(Lobby.SET_PACE)
async def set_pace(request: Request, setups: Setups) -> Screen:
    return await _set(request, setups, lambda t: replace(t.settings, pace=request.picked_among(PACES)))


@on(Lobby.SET_LEVEL)
async def set_level(request: Request, setups: Setups) -> Screen:
    return await _set(request, setups, lambda t: replace(t.settings, level=request.picked_among(LEVELS)))


@on(SetPings)
async def set_pings(request: Request, on: bool) -> Screen:
    return _page(request, "more", await _configure(request, lambda t: replace(t.settings, pings=on)))


@on(Lobby.REMOVE, RemoveMore, change=hosts.remove)
@on(Lobby.READMIT, change=hosts.readmit)
async def change_player(request: Request, change: Callable[[Table, Actor, int], Table]) -> Screen:
    return _page(request, "players", await request.change(change, request.actor, request.picked_user))


@opens_form(Lobby.RESEAT)
async def ask_who_sits_where(request: Request) -> Form:
    return settings_ui.reseat_form(public(await _own_lobby(request)), request.say)


@on(Lobby.RESEAT)
async def reseat(request: Request) -> Screen:
    moved, after = ("".join(map(str, request.picks_for(key))) for key in ("moved", "after"))
    table = await request.change(hosts.as_host, request.actor, lambda own: lobby.reseat(own, moved, after))
    return _page(request, "players", table)


@on(Lobby.HOUSE_RULES)
async def house_rules(request: Request) -> Screen:
    return house_ui.house_rules(public(await _own_lobby(request)), request.say)


@on(Lobby.SET_HOUSE_RULES)
async def set_house_rules(request: Request) -> Screen:
    rules = tuple(word for word in HOUSE_RULES if word in request.values)
    table = await _configure(
        request, lambda t: replace(t.settings, choice=replace(t.choice, house_rules=rules))
    )
    return house_ui.house_rules(public(table), request.say)


@on(SetLength)
async def set_length(request: Request, name: LengthName) -> Screen:
    length = {name: request.picked_number(LENGTHS[name])}
    table = await _configure(request, lambda t: replace(t.settings, lengths=replace(t.lengths, **length)))
    return house_ui.house_rules(public(table), request.say)


@on(Lobby.SETUPS)
async def show_setups(request: Request, setups: Setups, done: str = "") -> Screen:
    table, saved = await _own_lobby(request), await setups.of(request.guild_id)
    return house_ui.setups(public(table), saved.values(), request.say, done)


@opens_form(Lobby.SAVE_SETUP)
async def ask_name(request: Request) -> Form:
    return house_ui.save_form(public(await _own_lobby(request)), request.say)


@on(Lobby.SAVE_SETUP)
async def save_or_ask(request: Request, setups: Setups) -> Screen:
    name, picked = request.typed_name, request.picks_for("picks")
    players = next((size for size in EVIL_SEATS if picked == (size,)), FEWEST_PLAYERS)
    if old := (await setups.of(request.guild_id)).get(key_of(name)):
        return house_ui.overwrite_question(
            public(await _to_save(request, players)), old, players, request.say
        )
    return await _save(request, setups, name, players)


@on(OverwriteSetup)
async def overwrite(request: Request, setups: Setups, key: str, players: int) -> Screen:
    old = await _with_key(request, setups, key.removeprefix(house_ui.KEY_PREFIX))
    return await _save(request, setups, old.choice.name, players)


async def _to_save(request: Request, players: int) -> Table:
    table = await _own_lobby(request)
    table = replace(table, choice=table.choice.as_drawn(table.head_count, table.id))
    if not table.choice.sizes and (found := refusals(table.choice.setup(players, table.id))):
        raise found[0]
    return table


async def _save(request: Request, setups: Setups, name: str, players: int) -> Screen:
    table = await _to_save(request, players)

    def update(old: TableSettings | None) -> TableSettings:
        choice = table.choice.saved_as(name, players, old.choice if old else None)
        return replace(table.settings, choice=choice)

    saved = await setups.save(request.guild_id, key_of(name), _on_the_server(request), update)
    await _configure(request, lambda _: saved)
    return await show_setups(request, setups, request.say("setup-saved", name=as_text(name)))


@on(Lobby.DELETE_SETUP)
async def ask_to_delete(request: Request, setups: Setups) -> Screen:
    table, saved = await _own_lobby(request), await _with_key(request, setups, "".join(request.values))
    return house_ui.delete_question(public(table), saved, request.say)


@on(DeleteSetup)
async def delete(request: Request, setups: Setups, key: str) -> Screen:
    await _own_lobby(request)
    await setups.delete(request.guild_id, key.removeprefix(house_ui.KEY_PREFIX), _on_the_server(request))
    return await show_setups(request, setups, request.say("setup-deleted"))


async def find(request: Request, setups: Setups, name: str) -> TableSettings:
    return await _with_key(request, setups, key_of(clean(name)))


async def names_matching(request: Request, setups: Setups, typed: str) -> dict[str, str]:
    names = (saved.choice.name for saved in (await setups.of(request.guild_id)).values())
    return {name: name for name in names if clean(typed).casefold() in name.casefold()}


async def _with_key(request: Request, setups: Setups, key: str) -> TableSettings:
    if saved := (await setups.of(request.guild_id)).get(key):
        return saved
    raise Refusal("unknown_setup")


async def _own_lobby(request: Request) -> Table:
    table = await request.table()
    lobby.check_open(table)
    lobby.check_in_charge(table, request.actor)
    return table


async def _configure(request: Request, wanted: Callable[[Table], TableSettings]) -> Table:
    def change(table: Table) -> Table:
        lobby.check_open(table)
        return configure(table, request.actor, wanted(table))

    return await request.change(change)


async def _set(request: Request, setups: Setups, wanted: Callable[[Table], TableSettings]) -> Screen:
    return await _shown(request, setups, await _configure(request, wanted))


async def _shown(request: Request, setups: Setups, table: Table) -> Screen:
    if table.over:
        return request.reply("lobby-closed")
    saved: dict[str, TableSettings] = {}
    with suppress(*database.FAILED):  # the change that this answers is stored already
        saved = await setups.of(table.place.guild_id)
    return settings_ui.settings(public(table), saved.values(), request.say)


def _page(request: Request, page: Page, table: Table) -> Screen:
    return (
        request.reply("lobby-closed") if table.over else settings_ui.PAGES[page](public(table), request.say)
    )


def _on_the_server(request: Request) -> Actor:
    """A set-up is the whole server's, so moderating one channel is not enough."""
    return replace(request.actor, moderator=request.server_moderator)
