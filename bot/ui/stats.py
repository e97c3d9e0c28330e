"""Stats, the leaderboard and past games."""

from collections import Counter
from collections.abc import Sequence
from datetime import UTC, datetime

from bot.engine.dealing import SIDES
from bot.model.public import PublicTable
from bot.model.stats import FOUND, HIT, MISSED, SURVIVED, Standing, Tally
from bot.ui.catalogue import Catalogue
from bot.ui.controls import (
    NO_TABLE,
    History,
    Verb,
    control_id,
)
from bot.ui.names import Names
from bot.ui.screen import File, Menu, Option, Screen, button, lines, row, screen, timestamp
from bot.ui.spelling import as_text


def stats(name: str, tallies: Sequence[Tally], say: Catalogue) -> Screen:
    title = say("stats-title", name=as_text(name) or say("notice-somebody"))
    if not tallies:
        return screen(title, say("stats-none"))
    games: Counter[str | None] = Counter()
    wins: Counter[str | None] = Counter()
    for tally in tallies:
        for key in ("all", tally.side, tally.character, tally.dagger, tally.result):
            games[key] += tally.games
            if tally.result == "win":
                wins[key] += tally.games

    def line(label: str, key: str) -> str:
        return say(
            "stats-line", label=label, games=games[key], wins=wins[key], share=f"{wins[key] / games[key]:.0%}"
        )

    characters = sorted({tally.character for tally in tallies}, key=lambda key: (-games[key], key))
    return screen(
        title,
        lines(
            line(say("stats-all"), "all"),
            *(line(say(f"side-{side}"), side) for side in SIDES if games[side]),
            say("stats-partial", count=games["partial"]) if games["partial"] else None,
            say("stats-dagger", count=games[HIT], of=games[HIT] + games[MISSED]),
            say("stats-survived", count=games[SURVIVED], of=games[SURVIVED] + games[FOUND]),
        ),
        lines(say("stats-characters"), *(line(say.word(key), key) for key in characters)),
    )


def export(table_id: int, record: bytes, say: Catalogue) -> Screen:
    return screen(say("export-ready"), File(f"avalon-{table_id:x}.json", record))


def leaderboard(standings: Sequence[Standing], say: Catalogue) -> Screen:
    places = [
        say(
            "leaderboard-line",
            place=place,
            name=as_text(s.name) or say("notice-somebody"),
            score=round(s.score, 1),
            games=s.games,
        )
        for place, s in enumerate(standings, 1)
    ]
    return screen(
        say("leaderboard-title"), lines(*places) or say("leaderboard-none"), say("leaderboard-note")
    )


def history(
    games: Sequence[PublicTable], first: int, older: int | None, newer: int | None, say: Catalogue
) -> Screen:
    told, options = [], []
    for number, table in enumerate(games, first):
        assert table.outcome and table.ended_at
        result = say(f"history-{table.outcome.reason}")
        when = timestamp(table.ended_at, "f")
        players = ", ".join(map(Names(table.seats, say).marked, range(len(table.seats))))
        told.append(
            say(
                "history-line",
                number=number,
                result=result,
                when=when,
                channel=f"<#{table.channel_id}>",
                players=players,
            )
        )
        day = datetime.fromtimestamp(table.ended_at, UTC).date().isoformat()
        options.append(Option(f"{number}. {result}", f"{table.id:x}", day))
    turns = (("older", older), ("newer", newer))
    return screen(
        say("history-title"),
        lines(*told) or say("history-none"),
        Menu(control_id(NO_TABLE, Verb.PAST_GAME), say("history-pick"), tuple(options)) if options else None,
        row(*(button(say, NO_TABLE, History(page), label) for label, page in turns if page is not None)),
    )
