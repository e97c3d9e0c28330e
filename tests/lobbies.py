"""Acting at the hall, one layer below Discord."""

from functools import partial

from bot.model.people import Actor, Checked
from bot.model.place import Place
from bot.tables.lobby import lobby


def actor(user, now=1000.0, **more):
    return Actor(user, f"P{user}", now, **more)


def join(user):
    return partial(lobby.join, actor=actor(user))


def begin(user=0):
    return partial(lobby.begin, actor=actor(user))


async def everybody_may_sit(table, user_ids):
    return dict.fromkeys(user_ids, Checked())


async def open_lobby(hall, server, channel, user, name=None):
    host = Actor(user, name or f"P{user}", 1000.0, channel_id=channel)
    return await hall.open(hall.draft(Place(server, channel)), partial(lobby.join, actor=host), host)
