"""A person's stats, and any screen as it is posted to a channel."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from bot.engine.dealing import SIDES
from bot.model.league import FOUND, HIT, MISSED, SURVIVED, Tally
from bot.ui.catalogue import Catalogue
from bot.ui.controls import NO_TABLE
from bot.ui.league.controls import League, Unlist
from bot.ui.people.names import person_text
from bot.ui.screen import Screen, button, lines, row, screen


def stats(
    name: str, tallies: Sequence[Tally], say: Catalogue, *, own: bool, listing: Unlist | None = None
) -> Screen:
    """Only the first of its two parts lists characters, which keeps it within a message."""
    title = say("stats-title", name=person_text(name, say))
    parts = {
        "people": [tally for tally in tallies if not tally.with_computers],
        "computers": [tally for tally in tallies if tally.with_computers],
    }
    played = [part for part in parts if parts[part]]
    return screen(
        title,
        *(
            lines(say(f"stats-{part}"), _summed(parts[part], say, by_character=part == played[0]))
            for part in played
        ),
        None if tallies else say("stats-none"),
        row(
            button(say, NO_TABLE, League.POST_STATS) if own and tallies else None,
            button(say, NO_TABLE, listing, "unlist" if listing.unlisted else "relist") if listing else None,
        ),
    )


def _summed(tallies: Sequence[Tally], say: Catalogue, *, by_character: bool) -> str:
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
    return lines(
        line(say("stats-all"), "all"),
        *(line(say(f"side-{side}"), side) for side in SIDES if games[side]),
        say("stats-partial", count=games["partial"]) if games["partial"] else None,
        say("stats-dagger", count=games[HIT], of=games[HIT] + games[MISSED])
        if games[HIT] + games[MISSED]
        else None,
        say("stats-survived", count=games[SURVIVED], of=games[SURVIVED] + games[FOUND])
        if games[SURVIVED] + games[FOUND]
        else None,
        *(f"-# {line(say.word(key), key)}" for key in characters if by_character),
    )


def posted(shown: Screen, by: str, say: Catalogue) -> Screen:
    """Turn a private screen into one for the channel."""
    bare = shown.without_controls()
    return replace(bare, blocks=(*bare.blocks, say("posted-by", name=person_text(by, say))))
