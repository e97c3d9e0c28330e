"""The promises, checked by holding what the players saw against the database."""

import re
from collections import Counter
from collections.abc import Iterator

import sqlalchemy as sa
from msgspec.structs import replace
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.engine import apply, start
from bot.model.table import Table
from bot.store import database, schema
from bot.store.games import Games
from bot.tables.seats import clocks
from bot.ui.catalogue import catalogue
from rig.party import Party
from rig.world import TOKEN

Breach = tuple[str, str]  # the promise, and how it was broken
_PRIVATE_WORDS = re.compile(r"You are:|Your side|Your card|Your vote|What you know")
_SECRETS = re.compile(rf"{re.escape(TOKEN)}|\b(merlin|percival|morgana|assassin|servant)\b", re.I)


async def audit(
    url: sa.URL, parties: list[Party], log: list[str], minute: float, *, ended: bool = True
) -> list[Breach]:
    """With `ended`, every game should be over and its story told."""
    found = [("leak", f"The log says: {line}") for line in log if _SECRETS.search(line)]
    engine = database.connect(url)
    try:
        games = Games(engine)
        async with engine.connect() as db:
            places = (await db.execute(sa.select(schema.tables.c.id, schema.tables.c.channel_id))).all()
            movers = await _movers(db)
        by_channel: dict[int, list[int]] = {}
        for table_id, channel_id in places:
            by_channel.setdefault(channel_id, []).append(table_id)
        for party in parties:
            tables = await games.load_all(by_channel.get(party.channel.id, []))
            found += await _lost(party, tables, games)
            for table in tables:
                found += await _unseen(party, table, games, movers.get(table.id, []), minute)
            found += _leaks(party, tables)
            found += _flaws(party)
            found += _untold(party, tables) if ended else ()
    finally:
        await engine.dispose()
    return found


async def _movers(db: AsyncConnection) -> dict[int, list[str]]:
    """Who made each move, at the tables where a deadline made any."""
    moves, found = schema.moves.c, dict[int, list[str]]()
    timed_out = sa.select(moves.table_id).where(moves.mover == "deadline")
    query = sa.select(moves.table_id, moves.mover).where(moves.table_id.in_(timed_out))
    for table_id, mover in await db.execute(query.order_by(moves.version, moves.number)):
        found.setdefault(table_id, []).append(mover)
    return found


async def _unseen(party: Party, table: Table, games: Games, movers: list[str], minute: float) -> list[Breach]:
    """A deadline's prompt must have been open for its time. Half will do, as the bot ignores short stops."""
    if not (movers and table.game):
        return []
    state, found = start(table.game.deal), []
    for move, mover in zip(await games.moves(table.id), movers, strict=False):
        allowed = (clocks.allowance(replace(table, game=state, closed=None)) or 0) * minute / clocks.MINUTE
        prompt = f"act:{table.id:x}:{state.prompts}"
        seconds = party.seconds_open[prompt]
        if mover == "deadline" and seconds < allowed / 2:
            found.append(("unseen", f"A deadline moved at {prompt}, open for {seconds:.1f} s of {allowed:g}"))
        state, _ = apply(state, move)
    return found


def _flaws(party: Party) -> Iterator[Breach]:
    places = [party.channel, *map(party.discord.world.inbox, party.people)]
    for flaw, count in Counter(flaw for place in places for flaw in place.flaws).items():
        yield "flaw", f"{flaw} ({count} times)"


async def _lost(party: Party, tables: list[Table], games: Games) -> list[Breach]:
    stored, found = set(), []
    for table in tables:
        if table.game:
            state = start(table.game.deal)
            for move in await games.moves(table.id):
                user = table.seats[move.seat].user_id
                stored.add((table.id, state.prompts, user, frozenset(map(str, move.picks))))
                state, _ = apply(state, move)
            if state != table.game:
                found.append(("lost", f"The moves of table {table.id:x} do not lead to its snapshot"))
    return found + [
        ("lost", f"{made.picks} at prompt {made.prompt} of table {made.table:x}")
        for made in party.attempts
        if made.confirmed and (made.table, made.prompt, made.click.user, frozenset(made.picks)) not in stored
    ]


def _leaks(party: Party, tables: list[Table]) -> Iterator[Breach]:
    for text in party.channel.ever_said:
        if _PRIVATE_WORDS.search(text):
            yield "leak", f"In public: {text}"
    for user in party.people:
        for dm in party.discord.world.inbox(user).messages.values():
            if _PRIVATE_WORDS.search(dm.push) or _SECRETS.search(dm.push):
                yield "leak", f"On a lock screen: {dm.push}"
            if dm.push_has_picture:
                yield "leak", f"On a lock screen: a picture, with {dm.push}"
        dealt = {
            catalogue().word(table.game.deal.characters[seat])
            for table in tables
            if table.game and (seat := table.seat_of(user)) is not None
        }
        told = re.findall("You are: (.*)", "\n".join(party.discord.world.inbox(user).ever_said))
        if others := set(told) - dealt:
            yield "leak", f"A player was sent the role of {others}"


def _untold(party: Party, tables: list[Table]) -> Iterator[Breach]:
    posts = party.channel.messages.values()
    story = "\n".join(post.text for post in posts)
    owed: Counter[str] = Counter()
    for table in tables:
        if not (table.game and table.finished):
            yield "hang", f"Table {table.id:x} did not finish"
            continue
        if not any(post.control(f"rematch:{table.id:x}") for post in posts):
            yield "untold", f"The ending of table {table.id:x}"
        for event in table.game.events:
            if event.kind == "settled":
                owed[f"Quest {event.quest} {'succeeded' if event.words[0] == 'success' else 'failed'}."] += 1
            elif event.kind == "voted":
                owed[f"**{catalogue().word(event.words[0])} "] += 1
    for words, count in owed.items():
        if story.count(words) < count:
            yield "untold", f"{words} is told {story.count(words)} times of {count}"
