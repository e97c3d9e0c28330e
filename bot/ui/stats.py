"""Stats, the leaderboard and past games."""

from collections import Counter
from collections.abc import Sequence
from datetime import UTC, datetime

from bot.engine.dealing import SIDES
from bot.model.stats import Standing, Tally
from bot.model.table import Table
from bot.ui.catalogue import Catalogue
from bot.ui.names import Names, clean, escape
from bot.ui.screen import Button, Menu, Option, Screen, control, lines, row, screen, timestamp


def stats(name: str, tallies: Sequence[Tally], say: Catalogue) -> Screen:
    title = say("stats-title", name=escape(clean(name)))
    if not tallies:
        return screen(title, say("stats-none"))
    games: Counter[str | None] = Counter()
    wins: Counter[str | None] = Counter()
    for tally in tallies:
        for key in ("all", tally.side, tally.character, tally.dagger, tally.result):
            games[key] += tally.games
            wins[key] += tally.games * (tally.result == "win")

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
            say("stats-dagger", count=games["hit"], of=games["hit"] + games["missed"]),
            say("stats-merlin", count=games["survived"], of=games["survived"] + games["found"]),
        ),
        lines(say("stats-characters"), *(line(say.word(key), key) for key in characters)),
    )


def leaderboard(standings: Sequence[Standing], say: Catalogue) -> Screen:
    places = [
        say(
            "leaderboard-line",
            place=place,
            name=escape(clean(s.name)),
            score=round(s.score, 1),
            games=s.games,
        )
        for place, s in enumerate(standings, 1)
    ]
    return screen(
        say("leaderboard-title"), lines(*places) or say("leaderboard-none"), say("leaderboard-note")
    )


def history(
    games: Sequence[Table], first: int, older: int | None, newer: int | None, say: Catalogue
) -> Screen:
    told, options = [], []
    for number, table in enumerate(games, first):
        assert table.game and table.game.outcome and table.ended_at
        result = say(f"history-{table.game.outcome.reason}")
        when = timestamp(table.ended_at, "f")
        players = Names(table.seats, say).listed(range(len(table.seats)))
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
    turns = (("button-earlier", older), ("button-later", newer))
    return screen(
        say("history-title"),
        lines(*told) or say("history-none"),
        Menu(control("past", 0), say("history-pick"), tuple(options)) if options else None,
        row(*(Button(say(label), control("history", 0, page)) for label, page in turns if page is not None)),
    )
