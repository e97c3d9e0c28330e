"""A season's standings as CSV."""

import calendar
import csv
import io
import re
from collections.abc import Sequence

from bot.model.league import Season, Standing, places
from bot.ui.catalogue import Catalogue
from bot.ui.league.leaderboard import tags
from bot.ui.people.spelling import clean
from bot.ui.screen import File, Screen, screen

_MONTHS = "|".join(calendar.month_abbr[1:])
# Where a spreadsheet would see a formula, a number, a date or a truth value. Some begin a cell after `;`.
_NOT_TEXT = re.compile(rf"^(?=[\W\d]|(true|false)$|({_MONTHS})[a-z]*\W*\d)|(?<=;)(?=\W)", re.IGNORECASE)


def as_cell(name: str) -> str:
    return _NOT_TEXT.sub("'", clean(name))


def season_file(season: Season, standings: Sequence[Standing], say: Catalogue) -> Screen:
    """Those who are listed come first, and only they have a place."""
    ordered = sorted(standings, key=lambda each: not each.listed)
    rows = [
        (
            place if each.listed else "",
            f"{as_cell(each.name)} {tag}".rstrip(),
            each.rating,
            each.games,
            each.wins,
        )
        for place, each, tag in zip(places(ordered), ordered, tags(ordered), strict=True)
    ]

    def file(suffix: str, delimiter: str) -> File:
        text = io.StringIO()
        csv.writer(text, delimiter=delimiter).writerows([("place", "name", "rating", "games", "wins"), *rows])
        # The byte-order mark tells Excel that it is UTF-8.
        return File(f"avalon-season-{season.number}{suffix}.csv", text.getvalue().encode("utf-8-sig"))

    return screen(say("season-file"), file("", ","), file("-semicolons", ";"))
