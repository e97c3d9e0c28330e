"""Typed talk. Its text is never stored or logged, and goes no further than `hear`."""

import discord
from discord.ext import commands

from bot.cogs.throttle import Throttle
from bot.delivery.scenes import scene
from bot.delivery.service import Delivery
from bot.delivery.waits import Waits
from bot.engine import Move, Refusal, talk, view
from bot.model.people import Actor
from bot.model.table import Table
from bot.process import worker
from bot.process.logs import log_failure
from bot.store import database
from bot.store.past import PastGames
from bot.store.people.preferences import Preferences
from bot.tables.hall import Hall
from bot.tables.play import playing, talking
from bot.tables.play.computers import Computers
from bot.ui.catalogue import ENGLISH, Catalogue, catalogue
from bot.ui.people.names import Names
from bot.ui.play import talk as talk_ui
from bot.ui.play.hearing import MOST_TYPED, Line, hear
from bot.ui.screen import Screen, screen

_MOST_TABLES_READ = 10


class TypedTalk(commands.Cog):
    def __init__(
        self,
        client: discord.Client,
        hall: Hall,
        delivery: Delivery,
        computers: Computers,
        preferences: Preferences,
        past: PastGames,
        waits: Waits,
    ) -> None:
        self._client, self._hall, self._delivery, self._computers = client, hall, delivery, computers
        self._preferences, self._past, self._waits = preferences, past, waits
        self._reading, self._hints = Throttle(burst=20, per_second=1), Throttle(burst=3, per_second=1 / 20)

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        table = self._hall.get_live(self._hall.find(message.channel.id) or 0)
        addressed = self._is_addressed(message)
        if message.author.bot or message.is_system() or self._waits.banned:
            return
        if not (addressed or (table and table.hears_chat)) or not self._reading.admits(message.author.id):
            return
        say = self._say(message, table)
        try:
            reply = await self._hear(message, table, say, addressed=addressed)
        except Exception as error:
            if not isinstance(error, Refusal):
                log_failure("hearing a message", error)
                error = Refusal("not_saved" if isinstance(error, database.FAILED) else "internal")
            if not (addressed and self._hints.admits(message.author.id)):
                return
            reply = screen(say.refusal(error))
        await self._delivery.post(message.channel.id, reply, str(message.id))

    def _is_addressed(self, message: discord.Message) -> bool:
        """Typing the bot's name often picks its role, and the text may then not come."""
        role = message.guild and message.guild.self_role
        return message.guild is None or self._client.user in message.mentions or role in message.role_mentions

    def _say(self, message: discord.Message, table: Table | None) -> Catalogue:
        if table:
            return catalogue(table.language)
        if message.guild:
            return catalogue(self._preferences.server(message.guild.id).language)
        return catalogue(self._preferences.person(message.author.id).language or ENGLISH)

    async def _hear(
        self, message: discord.Message, table: Table | None, say: Catalogue, *, addressed: bool
    ) -> Screen:
        if table is None:
            return await self._hear_from_afar(message, say)
        author, now = message.author, self._hall.time_at(table.id)
        actor = Actor(author.id, author.display_name, now, channel_id=message.channel.id)
        statements = [move.picks for move in await self._moves(message, table, say, addressed=addressed)]
        made = await self._hall.before_and_after(
            table.id, lambda table: talking.speak_all(table, actor, statements)[0], actor
        )
        _, refused = talking.speak_all(made.before, actor, statements)
        if refused and not made.events:
            raise refused
        public = scene(await self._computers.answer(made.after), say)
        return talk_ui.heard(
            public, talking.said_in(made), say.refusal(refused) if refused and addressed else None
        )

    async def _hear_from_afar(self, message: discord.Message, say: Catalogue) -> Screen:
        """A DM is about the writer's game that moved last."""
        tables = [] if message.guild else await self._past.live_of(message.author.id, _MOST_TABLES_READ)
        table = max(
            (table for table in tables if table.game), key=lambda table: table.active_at, default=None
        )
        if table is None:
            raise Refusal("nothing_to_hear")
        return talk_ui.to_confirm(scene(table, say), await self._moves(message, table, say, addressed=True))

    async def _moves(
        self, message: discord.Message, table: Table, say: Catalogue, *, addressed: bool
    ) -> list[Move]:
        speaker, game = playing.active_seat(table, message.author.id), playing.running(table)
        if not message.content:
            raise Refusal("no_text")
        if len(message.content) > MOST_TYPED:
            raise Refusal("typed_too_long", most=MOST_TYPED)
        names, seats = Names(table.seats, say), table.seats
        # Whichever spoke last is the likeliest to be meant.
        spoke = [game.events[at].actor or 0 for at in reversed(talk.standing(game.events))]
        knights = [seat for seat in dict.fromkeys((*spoke, *range(len(seats)))) if seats[seat].knight]
        line = Line(
            message.content,
            speaker,
            view(game),
            [names.label(seat) for seat in range(len(seats))],
            list(dict.fromkeys(filter(None, (table.language, seats[speaker].language, ENGLISH)))),
            {seat.user_id: number for number, seat in enumerate(seats) if seat.user_id is not None},
            self._you(message, table, knights),
            knights if addressed else (),
        )
        if moves := await worker.answers.run(hear, line):
            return moves
        raise Refusal("not_understood", name=names[knights[0] if knights else (speaker + 1) % len(seats)])

    def _you(self, message: discord.Message, table: Table, knights: list[int]) -> int | None:
        replied = message.reference and message.reference.resolved
        if not isinstance(replied, discord.Message):
            return None
        return (
            next(iter(knights), None)
            if replied.author == self._client.user
            else table.seat_of(replied.author.id)
        )
