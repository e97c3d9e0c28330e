"""The controls of stats and the leaderboard."""

from bot.ui.controls import Action, Verb


class League(Verb):
    LEAGUE = "league"
    PICK_SEASON = "season"
    POST_STATS = "post:stats"


class Void(Action, frozen=True):
    shape = "void:{voided}"
    voided: bool


class NameSeason(Action, frozen=True):
    """Both the button, and the form that it opens."""

    shape = "season:name:{number}"
    number: int | None = None  # None starts a new one


class EndSeason(Action, frozen=True):
    shape = "season:end:{number}:{confirmed}"
    number: int
    confirmed: bool


class ExportSeason(Action, frozen=True):
    shape = "season:csv:{number}"
    number: int


class Unlist(Action, frozen=True):
    shape = "unlist:{unlisted}:{user_id}"
    unlisted: bool
    user_id: int | None = None  # None for a menu


class LeaveLeaderboard(Action, frozen=True):
    shape = "season:leave:{off}"
    off: bool


class PostLeaderboard(Action, frozen=True):
    shape = "post:leaderboard:{number}"
    number: int


class ExportGames(Action, frozen=True):
    shape = "league:games:{part}"
    part: int  # from 0, the newest
