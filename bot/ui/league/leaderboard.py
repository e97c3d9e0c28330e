"""The leaderboard, and running its seasons."""

from collections import Counter
from collections.abc import Mapping, Sequence

from bot.model.league import GAMES_TO_BE_LISTED, Listing, Season, Standing, places
from bot.model.public import PublicTable
from bot.ui.catalogue import Catalogue
from bot.ui.controls import NO_TABLE, Anywhere, control_id
from bot.ui.league.controls import (
    EndSeason,
    ExportGames,
    ExportSeason,
    League,
    LeaveLeaderboard,
    NameSeason,
    PostLeaderboard,
    Unlist,
    Void,
)
from bot.ui.people.names import person_label, person_text
from bot.ui.people.spelling import as_label, clean, escape, looks
from bot.ui.screen import (
    GOLD,
    MOST_OPTIONS,
    Button,
    Form,
    Menu,
    NameField,
    Option,
    Screen,
    button,
    lines,
    row,
    screen,
    timestamp,
)


def signed(change: int) -> str:
    return f"{change:+}".replace("-", "−") if change else "±0"


def season_label(season: Season, say: Catalogue) -> str:
    return as_label(season.name) or say("season-numbered", number=season.number)


def _season_name(season: Season, say: Catalogue) -> str:
    return escape(season_label(season, say))


def tags(standings: Sequence[Standing]) -> list[str]:
    """Give those whose names look alike the end of their ids, and the others nothing."""
    forms = [looks(clean(each.name)) for each in standings]
    counts = Counter(form for own in forms for form in own)
    return [
        f"#{str(each.user_id)[-4:]}" if each.name and any(counts[form] > 1 for form in own) else ""
        for each, own in zip(standings, forms, strict=True)
    ]


def standings(season: Season, leaders: Sequence[Standing], say: Catalogue) -> Screen:
    """Draw what anybody may be shown of a season."""
    # With a plain space Discord would take the lines for a list, and number those of one place apart.
    told = [
        say(
            "leaderboard-line",
            place=place,
            name=person_text(s.name, say) + (f" {tag} <@{s.user_id}>" if tag else ""),
            score=str(s.rating),
            wins=s.wins,
            games=s.games,
        ).replace(" ", "\u00a0", 1)
        for place, s, tag in zip(places(leaders), leaders, tags(leaders), strict=True)
    ]
    return screen(
        lines(
            say("leaderboard-title", season=_season_name(season, say)),
            say("season-final", when=timestamp(season.ended_at, "D")) if season.ended_at else None,
        ),
        lines(*told) or say("leaderboard-nobody-listed", games=GAMES_TO_BE_LISTED),
        accent=GOLD,
    )


def leaderboard(
    season: Season | None,
    seasons: Sequence[Season],
    leaders: Sequence[Standing],
    own: Standing | None,
    listing: Listing | None,
    say: Catalogue,
    *,
    place: int | None,
    may_manage: bool,
    may_name: bool,
) -> Screen:
    manage = button(say, NO_TABLE, League.LEAGUE) if may_manage else None
    note = say("leaderboard-note", games=GAMES_TO_BE_LISTED)
    if season is None:
        return screen(say("leaderboard-none"), note, row(manage))
    options = tuple(
        Option(season_label(s, say), str(s.number), chosen=s == season) for s in seasons[:MOST_OPTIONS]
    )
    return screen(
        *standings(season, leaders, say).blocks,
        _own_line(own, listing, season, place, say) if own and listing and own.games else None,
        note,
        Menu(control_id(NO_TABLE, League.PICK_SEASON), say("season-pick"), options)
        if len(options) > 1
        else None,
        row(
            button(say, NO_TABLE, PostLeaderboard(season.number)),
            button(say, NO_TABLE, ExportSeason(season.number), "csv"),
            manage,
        ),
        row(
            _leave_button(listing, say) if listing else None,
            button(say, NO_TABLE, NameSeason(season.number), "name-season")
            if may_name and season.ended_at
            else None,
        ),
    )


def _leave_button(listing: Listing, say: Catalogue) -> Button:
    return button(
        say,
        NO_TABLE,
        LeaveLeaderboard(not listing.by_choice),
        "list-me" if listing.by_choice else "unlist-me",
    )


def _own_line(own: Standing, listing: Listing, season: Season, place: int | None, say: Catalogue) -> str:
    rating = say("leaderboard-own", rating=str(own.rating))
    if listing.by_moderator or listing.by_choice:
        return (
            f"{rating} {say('leaderboard-own-unlisted' if listing.by_moderator else 'leaderboard-own-left')}"
        )
    if place:
        return f"{rating} {say('leaderboard-own-place', place=place)}"
    if season.ended_at:
        return rating
    return f"{rating} {say('leaderboard-own-new', count=GAMES_TO_BE_LISTED - own.games)}"


def manage(
    running: Season | None,
    listed: Mapping[int, str],
    unlisted: Mapping[int, str],
    say: Catalogue,
    *,
    seasons: bool,
) -> Screen:
    """Offer to change who is listed and, with `seasons`, to start, name and end those."""

    def menu(names: Mapping[int, str], unlist: bool) -> Menu | None:
        options = [
            Option(person_label(name, say), str(user), f"#{str(user)[-4:]}") for user, name in names.items()
        ]
        placeholder = say("league-unlist" if unlist else "league-relist")
        return (
            Menu(control_id(NO_TABLE, Unlist(unlist)), placeholder, tuple(options[:MOST_OPTIONS]))
            if names
            else None
        )

    if running:
        state = say("league-running", season=_season_name(running, say))
        buttons = row(
            button(say, NO_TABLE, NameSeason(running.number), "name-season"),
            button(say, NO_TABLE, EndSeason(running.number, False), "end-season"),
        )
    else:
        state, buttons = (
            say("league-between"),
            row(button(say, NO_TABLE, NameSeason(), "start-season", "primary")),
        )
    return screen(
        say("league-title"),
        state,
        buttons if seasons else None,
        row(button(say, NO_TABLE, ExportGames(0), "export-games")),
        menu(listed, True),
        menu(unlisted, False),
        say("league-how-to-void"),
    )


def name_form(season: Season | None, say: Catalogue) -> Form:
    """Ask for a season's name, or for that of a new one."""
    field = NameField(say("season-name"), "", season.name if season else "")
    return Form(
        control_id(NO_TABLE, NameSeason(season.number if season else None)),
        say("button-name-season" if season else "button-start-season"),
        say("season-rename-text" if season else "season-start-text"),
        (field,),
    )


def end_question(season: Season, say: Catalogue, *, anybody_listed: bool) -> Screen:
    end = button(say, NO_TABLE, EndSeason(season.number, True), "end-season", "danger")
    question = say("season-end-question", season=_season_name(season, say))
    warning = None if anybody_listed else say("season-end-unlisted", games=GAMES_TO_BE_LISTED)
    return screen(lines(question, warning), row(end, button(say, NO_TABLE, Anywhere.CANCEL)))


def season_started(season: Season, by: str, say: Catalogue) -> Screen:
    return screen(
        say("season-started", by=person_text(by, say), season=_season_name(season, say)), accent=GOLD
    )


def season_ended(season: Season, leaders: Sequence[Standing], by: str, say: Catalogue) -> Screen:
    told = say("season-ended", by=person_text(by, say), season=_season_name(season, say))
    return screen(told, *standings(season, leaders, say).blocks, accent=GOLD)


def listing_changed(name: str, by: str, say: Catalogue, *, unlisted: bool) -> Screen:
    return screen(
        say(
            "told-unlisted" if unlisted else "told-relisted",
            by=person_text(by, say),
            name=person_text(name, say),
        )
    )


def void_button(table: PublicTable, say: Catalogue) -> Button:
    return button(say, table.id, Void(not table.voided), "restore" if table.voided else "void")


def unseen_game(table: PublicTable, say: Catalogue, *, may_void: bool) -> Screen:
    """For a moderator who cannot see a rated game's channel, and so gets no debrief."""
    told = say("void-unseen", when=timestamp(table.ended_at or 0, "f"))
    return screen(told, row(void_button(table, say) if may_void else None))


def void_changed(table: PublicTable, by: str, say: Catalogue) -> Screen:
    """It names no player and no result, since it may be posted away from the game's channel."""
    key = "told-void" if table.voided else "told-restored"
    told = say(key, by=person_text(by, say), when=timestamp(table.ended_at or 0, "f"))
    return screen(told, row(void_button(table, say)) if table.voided else None)
