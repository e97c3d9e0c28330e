"""The list of past games, and a game's export."""

from collections.abc import Sequence

from bot.model.public import PublicTable
from bot.ui.catalogue import Catalogue
from bot.ui.controls import NO_TABLE, control_id
from bot.ui.league.controls import ExportGames
from bot.ui.past.controls import History, Past
from bot.ui.people.names import Names
from bot.ui.screen import File, Menu, Option, Screen, button, lines, row, screen, timestamp


def export(table_id: int, record: bytes, say: Catalogue) -> Screen:
    return screen(say("export-ready"), File(f"avalon-{table_id:x}.json", record))


def export_all(records: bytes, count: int, part: int, older: int | None, say: Catalogue) -> Screen:
    return screen(
        say("games-file", count=count),
        File(f"avalon-games-{part + 1}.jsonl.gz", records),
        row(button(say, NO_TABLE, ExportGames(older), "older-games")) if older else None,
    )


def history(
    games: Sequence[PublicTable], first: int, older: int | None, newer: int | None, say: Catalogue
) -> Screen:
    told, options = [], []
    for number, table in enumerate(games, first):
        assert table.outcome and table.ended_at
        result = say(f"history-{table.outcome.reason}")
        result = say("history-void", result=result) if table.voided else result
        when = timestamp(table.ended_at, "f")
        names = Names(table.seats, say, table).of_all_holders()
        players = ", ".join(
            names.marked(n) if seat.knight else names[n] for n, seat in enumerate(table.seats)
        )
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
        # No date: a menu cannot show one in its reader's time.
        options.append(Option(f"{number}. {result}", f"{table.id:x}"))
    turns = (("older", older), ("newer", newer))
    return screen(
        say("history-title"),
        lines(*told) or say("history-none"),
        Menu(control_id(NO_TABLE, Past.PAST_GAME), say("history-pick"), tuple(options)) if options else None,
        row(*(button(say, NO_TABLE, History(page), label) for label, page in turns if page is not None)),
    )
