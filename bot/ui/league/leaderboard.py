"""The leaderboard, and running its seasons."""

from collections.abc import Mapping, Sequence

from bot.model.league import GAMES_TO_BE_LISTED, Listing, Season, Standing
from bot.model.public import PublicTable
from bot.ui.catalogue import Catalogue
from bot.ui.controls import NO_TABLE, Anywhere, control_id
from bot.ui.league.controls import (
    EndSeason,
    ExportSeason,
    League,
    LeaveLeaderboard,
    NameSeason,
    PostLeaderboard,
    Unlist,
    Void,
)
from bot.ui.people.names import person_label, person_text
from bot.ui.people.spelling import as_label, escape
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


def standings(season: Season, leaders: Sequence[Standing], say: Catalogue) -> Screen:
    """Draw what anybody may be shown of a season."""
    places = [
        say(
            "leaderboard-line",
            place=place,
            name=person_text(s.name, say),
            score=str(s.rating),
            wins=s.wins,
            games=s.games,
        )
        for place, s in enumerate(leaders, 1)
    ]
    return screen(
        lines(
            say("leaderboard-title", season=_season_name(season, say)),
            say("season-final", when=timestamp(season.ended_at, "D")) if season.ended_at else None,
        ),
        lines(*places) or say("leaderboard-nobody-listed", games=GAMES_TO_BE_LISTED),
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
    may_manage: bool,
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
        _own_line(own, listing, season, say)
        if own and listing and own.games and (own not in leaders or listing.by_choice)
        else None,
        note,
        Menu(control_id(NO_TABLE, League.PICK_SEASON), say("season-pick"), options)
        if len(options) > 1
        else None,
        row(
            button(say, NO_TABLE, PostLeaderboard(season.number)),
            button(say, NO_TABLE, ExportSeason(season.number), "csv"),
            manage,
        ),
        row(_leave_button(listing, say) if listing else None),
    )


def _leave_button(listing: Listing, say: Catalogue) -> Button:
    return button(
        say,
        NO_TABLE,
        LeaveLeaderboard(not listing.by_choice),
        "list-me" if listing.by_choice else "unlist-me",
    )


def _own_line(own: Standing, listing: Listing, season: Season, say: Catalogue) -> str:
    rating = say("leaderboard-own", rating=str(own.rating))
    if listing.by_moderator or listing.by_choice:
        return (
            f"{rating} {say('leaderboard-own-unlisted' if listing.by_moderator else 'leaderboard-own-left')}"
        )
    if own.listed or season.ended_at:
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
        options = [Option(person_label(name, say), str(user)) for user, name in names.items()]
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
        menu(listed, True),
        menu(unlisted, False),
        say("league-how-to-void"),
    )


def name_form(running: Season | None, say: Catalogue) -> Form:
    """Ask for the running season's name, or for that of a new one."""
    field = NameField(say("season-name"), "", running.name if running else "")
    return Form(
        control_id(NO_TABLE, NameSeason(running.number if running else None)),
        say("button-name-season" if running else "button-start-season"),
        say("season-rename-text" if running else "season-start-text"),
        (field,),
    )


def end_question(season: Season, say: Catalogue) -> Screen:
    end = button(say, NO_TABLE, EndSeason(season.number, True), "end-season", "danger")
    question = say("season-end-question", season=_season_name(season, say))
    return screen(question, row(end, button(say, NO_TABLE, Anywhere.CANCEL)))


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
