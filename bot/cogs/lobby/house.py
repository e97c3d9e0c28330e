"""A lobby's house rules, and the server's named set-ups."""

from msgspec.structs import replace

from bot.cogs.request import Request
from bot.delivery.scenes import public
from bot.engine import Refusal
from bot.engine.dealing import refusals
from bot.engine.registry import HOUSE_RULES
from bot.engine.state import EVIL_SEATS
from bot.model.lobby.settings import SavedSetup, key_of
from bot.model.people import Actor
from bot.model.seats.clock import LENGTHS, LengthName
from bot.model.table import Table
from bot.tables.lobby import lobby
from bot.tables.seats import hosts
from bot.ui.lobby import house as house_ui
from bot.ui.people.spelling import as_text, clean
from bot.ui.screen import Form, Screen


async def _own_lobby(request: Request) -> Table:
    table = await request.table()
    lobby.check_open(table)
    lobby.check_in_charge(table, request.actor)
    return table


async def house_rules(request: Request) -> Screen:
    return house_ui.house_rules(public(await _own_lobby(request)), request.say)


async def set_house_rules(request: Request) -> Screen:
    rules = tuple(word for word in HOUSE_RULES if word in request.values)
    table = await request.change(hosts.as_host, request.actor, lobby.set_house_rules, rules)
    return house_ui.house_rules(public(table), request.say)


async def set_length(request: Request, name: LengthName) -> Screen:
    length = request.picked_number(LENGTHS[name])
    table = await request.change(hosts.as_host, request.actor, lobby.set_length, name, length)
    return house_ui.house_rules(public(table), request.say)


async def find(request: Request, name: str) -> SavedSetup:
    return await with_key(request, key_of(clean(name)))


async def with_key(request: Request, key: str) -> SavedSetup:
    if saved := (await request.setups.of(request.guild_id)).get(key):
        return saved
    raise Refusal("unknown_setup")


async def names_matching(request: Request, typed: str) -> list[str]:
    saved = await request.setups.of(request.guild_id)
    return [
        each.choice.name for each in saved.values() if clean(typed).casefold() in each.choice.name.casefold()
    ]


async def setups(request: Request, done: str = "") -> Screen:
    table, saved = await _own_lobby(request), await request.setups.of(request.guild_id)
    return house_ui.setups(public(table), saved.values(), request.say, done)


async def ask_name(request: Request) -> Form:
    return house_ui.save_form(public(await _own_lobby(request)), request.say)


async def save(request: Request) -> Screen:
    table, name, players = await _own_lobby(request), request.typed_name, request.picked_number(EVIL_SEATS)
    if found := refusals(table.choice.setup(players, table.id)):
        raise found[0]

    def update(old: SavedSetup | None) -> SavedSetup:
        choice = table.choice.saved_as(name, players, old.choice if old else None)
        return SavedSetup(choice, table.pace, table.lengths, table.for_rating)

    saved = await request.setups.save(request.guild_id, key_of(name), _on_the_server(request), update)
    await request.change(hosts.as_host, request.actor, lobby.use_setup, saved)
    return await setups(request, request.say("setup-saved", name=as_text(name)))


async def delete(request: Request) -> Screen:
    await _own_lobby(request)
    await request.setups.delete(request.guild_id, "".join(request.values), _on_the_server(request))
    return await setups(request, request.say("setup-deleted"))


def _on_the_server(request: Request) -> Actor:
    """A set-up is the whole server's, so moderating one channel is not enough."""
    return replace(request.actor, moderator=request.server_moderator)
