"""Who is behind a request, as the tables see it."""

from bot.cogs.request import Request
from bot.model.people import Actor


def actor_of(request: Request) -> Actor:
    return Actor(request.user_id, request.as_seat.name, request.now, request.moderator, request.language)
