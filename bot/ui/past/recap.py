"""The recap of an evening."""

from collections.abc import Callable, Sequence

from bot.model.lobby.crowd import MOST_PEOPLE
from bot.model.past import Evening, HonourKind, Played
from bot.ui.catalogue import Catalogue
from bot.ui.controls import NO_TABLE
from bot.ui.league.leaderboard import signed
from bot.ui.past.controls import Past
from bot.ui.people.names import Names
from bot.ui.people.spelling import escape
from bot.ui.pictures.marks import alt_text
from bot.ui.pictures.portraits import Portrait
from bot.ui.pictures.recap import Entry, Recap, Score
from bot.ui.screen import GOLD, Picture, Screen, button, latest_that_fit, row, screen, timestamp

_MOST_GAMES, _MOST_PLAYERS = 12, MOST_PEOPLE  # that are drawn; the totals are of all
_MOST_LETTERS = 50  # of a list of names, which must fit a line at a size that can be read
_ICONS: dict[HonourKind, str] = {
    "liar": "masks-theater",
    "unfound": "hat-wizard",
    "dagger": "dagger",
    "judge": "scale-balanced",
}


def recap(evening: Evening, say: Catalogue) -> Screen:
    names = Names([player.seat for player in evening.players], say, drawn=True)
    sides = [played.outcome.side for played in evening.games]
    subtitle = say("recap-sum", count=len(sides), good=sides.count("good"), evil=sides.count("evil"))
    scores = tuple(
        Score(
            Portrait(place, names.drawable(place), (evening.guild_id, player.seat.user_id or 0), None, False),
            say("recap-wins", wins=player.wins, games=player.games),
            "" if player.rating_change is None else signed(player.rating_change),
            (player.rating_change or 0) >= 0,
        )
        for place, player in enumerate(evening.players[:_MOST_PLAYERS])
    )
    headings = (say("recap-games"), say("recap-players"), say("recap-honours"))
    drawing = Recap(
        say("recap-title"),
        subtitle,
        headings,
        _games(evening, names.drawable, say),
        scores,
        _honours(evening, names.drawable, say),
    )
    told = [
        *(f"{entry.title}: {entry.detail}." for entry in _games(evening, names.label, say)),
        *(
            f"{names.label(place)}: {score.wins} {score.change}".rstrip() + "."
            for place, score in enumerate(scores)
        ),
        *(f"{entry.title} ({entry.detail})." for entry in _honours(evening, names.label, say)),
    ]
    in_words = latest_that_fit([subtitle, *map(escape, told)], most=3100)
    return screen(
        say("recap-heading", when=timestamp(evening.began_at, "D")),
        Picture("recap.png", alt_text([f"{subtitle}.", *told]), drawing, in_words),
        latest_that_fit([f"-# {name}" for name in names.respelt()], most=400) or None,
        row(button(say, NO_TABLE, Past.POST_RECAP)),
        accent=GOLD,
    )


def _games(evening: Evening, name: Callable[[int], str], say: Catalogue) -> tuple[Entry, ...]:
    def entry(number: int, played: Played) -> Entry:
        winners = [*map(name, played.winners), *[say("recap-computers")] * played.computers_won]
        title = f"{number}. {say(f'history-{played.outcome.reason}')}"
        return Entry(None, played.outcome.side, title, _listed(winners, _MOST_LETTERS, say))

    return tuple(entry(number, played) for number, played in enumerate(evening.games, 1))[-_MOST_GAMES:]


def _honours(evening: Evening, name: Callable[[int], str], say: Catalogue) -> tuple[Entry, ...]:
    return tuple(
        Entry(
            _ICONS[honour.kind],
            None,
            say(
                f"honour-{honour.kind}",
                names=_listed(list(map(name, honour.holders)), _MOST_LETTERS // 2, say),
            ),
            say(f"honour-{honour.kind}.for", count=honour.score),
        )
        for honour in evening.honours
    )


def _listed(names: Sequence[str], letters: int, say: Catalogue) -> str:
    """List as many as fit, and count the rest."""
    shown = len(names)
    while shown > 1 and len(", ".join(names[:shown])) > letters:
        shown -= 1
    rest = f" +{len(names) - shown}" if shown < len(names) else ""
    return (", ".join(names[:shown]) or say("notice-somebody")) + rest
