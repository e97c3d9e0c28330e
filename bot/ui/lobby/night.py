"""A game night: the offer of several tables, and their scores."""

from collections import Counter
from collections.abc import Collection, Sequence

from bot.engine.dealing import refusals
from bot.engine.state import EVIL_SEATS, FEWEST_PLAYERS
from bot.model.lobby.crowd import Score
from bot.model.lobby.night import Night
from bot.model.public import PublicTable
from bot.ui.catalogue import Catalogue
from bot.ui.controls import control_id
from bot.ui.lobby.controls import Lobby, OfferTables, StartTables
from bot.ui.people.names import some_of
from bot.ui.play.status import MARKS
from bot.ui.screen import Menu, Option, Screen, button, lines, row, screen

_MOST_SCORES = 12


def offer(table: PublicTable, night: Night, ready: Collection[int], say: Catalogue) -> Screen:
    """`ready` are the ids of those who can be dealt in now."""
    count, sizes = len(ready), night.sizes(len(ready))
    unready = [person for person in table.everybody if person.user_id not in ready]
    faults = {say.refusal(f): None for size in sizes for f in refusals(table.choice.setup(size, table.id))}
    ways = {Night(size).sizes(count): size for size in (*EVIL_SEATS, 0, night.size)}
    options = tuple(
        Option(_tables(way, say), str(size), say("night-sit-out", count=count - sum(way)), way == sizes)
        for way, size in sorted(ways.items(), key=lambda each: each[1])
        if way
    )
    fill = 0 < count < FEWEST_PLAYERS
    start = StartTables(night.size, night.by_rating, fill)
    mix = "rating" if night.by_rating else "new"
    return screen(
        lines(
            say("night-offer", count=count),
            f"**{_tables(sizes, say)}**" if sizes else None,
            say("night-sit-out", count=count - sum(sizes)) if sizes else None,
            say("night-unready", names=some_of(unready, say)) if unready else None,
            *(f"⛔ {fault}" for fault in faults),
            None
            if sizes
            else say("refusal-too_few_for_a_table", count=count, size=night.size or FEWEST_PLAYERS),
        ),
        Menu(control_id(table.id, OfferTables(night.size, night.by_rating)), say("night-size"), options)
        if options
        else None,
        say(f"night-mix-{mix}") if len(sizes) > 1 else None,
        row(
            button(say, table.id, start, "fill" if fill else "start-tables", "primary", count=len(sizes))
            if fill or (sizes and not faults)
            else None,
            button(say, table.id, OfferTables(night.size, not night.by_rating), f"not-{mix}")
            if len(sizes) > 1
            else None,
        ),
        None if table.night else row(button(say, table.id, Lobby.START_ONE, "one-table")),
    )


def _tables(sizes: Sequence[int], say: Catalogue) -> str:
    return " + ".join(say("night-tables", count=count, size=size) for size, count in Counter(sizes).items())


def started(games: Sequence[PublicTable], user_id: int, say: Catalogue) -> Screen:
    own = (game for game in games if game.seat_of(user_id) is not None)
    return screen(
        lines(
            say("lobby-started"), *(say("night-own-table", channel=f"<#{game.channel_id}>") for game in own)
        )
    )


def scores(table: PublicTable, say: Catalogue) -> str:
    """Those that are over give way to those that run."""
    shown = sorted(table.crowd.scores, key=lambda score: score.over)[:_MOST_SCORES]
    return lines(*(_score(score, say) for score in table.crowd.scores if score in shown))


def _score(score: Score, say: Catalogue) -> str:
    ending = say(f"history-{score.reason}") if score.reason else say("picture-no-result")
    return say(
        "night-score",
        channel=f"<#{score.channel_id}>",
        track="".join(MARKS[result] for result in score.results) + "⏳" * (not score.over),
        state=ending if score.over else say("night-players", count=score.players),
    )
