"""A table's pace and its lengths, in words."""

from bot.model.seats.clock import PACES, Lengths, Pace
from bot.ui.catalogue import Catalogue
from bot.ui.screen import Menu, Option


def pace_menu(chosen: Pace, lengths: Lengths, custom_id: str, say: Catalogue) -> Menu:
    options = (
        Option(say(f"pace-{pace}"), pace, say(f"pace-{pace}.about", **_numbers(lengths)), pace == chosen)
        for pace in PACES
    )
    return Menu(custom_id, say("settings-pace"), tuple(options))


def pace_line(pace: Pace, lengths: Lengths, say: Catalogue) -> str:
    key = f"pace-{pace}.lengths"
    name = say(f"pace-{pace}")
    return say("lobby-pace", pace=f"{name} ({say(key, **_numbers(lengths))})" if say.has(key) else name)


def duration(count: int, say: Catalogue, *, hours: bool) -> str:
    return say("hours" if hours else "minutes", count=count)


def added_time(pace: Pace, lengths: Lengths, say: Catalogue) -> str:
    return duration(lengths.added(pace), say, hours=pace == "slow")


def _numbers(lengths: Lengths) -> dict[str, int]:
    return {"discussed": lengths.discussed, "other": lengths.other, "hours": lengths.slow}
