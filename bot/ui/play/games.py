"""A person's tables, on every server."""

from collections.abc import Mapping, Sequence

from bot.engine.view import View
from bot.model.public import PublicTable
from bot.ui.catalogue import Catalogue
from bot.ui.screen import Screen, lines, screen, timestamp

MOST_GAMES = 20
_STATES = ("move", "secret", "taken-over", "waiting", "lobby")  # the most pressing first


def games(
    tables: Sequence[tuple[PublicTable, View | None]], places: Mapping[int, int], say: Catalogue
) -> Screen:
    """Each comes with the person's own view of its game, if that has begun. `places` is by channel."""
    ordered = sorted(tables, key=lambda each: _STATES.index(_state(*each)))
    told = [_line(table, own, say) for table, own in ordered]
    told += [say("games-place", channel=f"<#{channel}>", place=place) for channel, place in places.items()]
    more = say("games-more", count=len(told) - MOST_GAMES) if len(told) > MOST_GAMES else None
    return screen(say("games-title"), lines(*told[:MOST_GAMES], more) or say("games-none"))


def _state(table: PublicTable, own: View | None) -> str:
    if own is None or own.question is None or own.seat is None:
        return "lobby"
    if table.seats[own.seat].taken_over:
        return "taken-over"
    # As with DMs, a prompt whose addressee is a secret looks the same to everybody.
    if not own.question.asked:
        return "secret"
    return "move" if own.legal is not None and own.answer is None else "waiting"


def _line(table: PublicTable, own: View | None, say: Catalogue) -> str:
    state = _state(table, own)
    line = say(
        f"games-{state}",
        channel=say("solo-place") if table.solo else f"<#{table.channel_id}>",
        quest=own.quest if own else 0,
    )
    if state in ("move", "secret") and table.deadline and not table.paused:
        return f"{line} · ⏰ {timestamp(table.deadline)}"
    return line
