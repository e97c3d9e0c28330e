import inspect

import pytest

from bot.cogs import clicks  # noqa: F401 (it registers every handler)
from bot.cogs.handlers import form_for, handler_for
from bot.ui.controls import Action, Verb, control_id, parse
from bot.ui.help import controls as help
from bot.ui.league import controls as league
from bot.ui.lobby import controls as lobby
from bot.ui.past import controls as past
from bot.ui.people import controls as people
from bot.ui.play import controls as play
from bot.ui.seats import controls as seats

# Messages with these ids are in people's channels.
VERBS = """
add:1f drop:1f fill:1f join:1f leave:1f settings:1f start:1f
start:1f:without ready:1f set:1f:pace set:1f:preset set:1f:readmit
set:1f:remove end:1f export:1f more:1f rematch:1f role:1f table:1f:pace table:1f:host table:1f:keep
table:1f:leave table:1f:leave:confirm table:1f:nudge table:1f:stay table:1f:back table:1f:hosting
cancel:1f forget:1f past:1f prefs:1f prefs:1f:language prefs:1f:reset set:1f:level
house:1f set:1f:house setups:1f setups:1f:save setups:1f:delete voice:1f split:1f guess:1f league:1f season:1f
start:1f:one call:1f calls:1f hint:1f coach:1f set:1f:room reseat:1f
post:1f:recap post:1f:stats
""".split()
EVERY_VERB = [verb for verbs in Verb.__subclasses__() for verb in verbs]
ACTIONS = {
    "act:1f:3:say": play.Answer(3, "say"),
    "act:1f:3:say:approve": play.Answer(3, "say", ("approve",)),
    "act:1f:3:confirm:0:1:4": play.Answer(3, "confirm", (0, 1, 4)),
    "act:1f:3:open": play.OpenForm(3),
    "suggest:1f:3": play.Suggest(3),
    "claim:1f:0:evil": play.Claim(0, "evil"),
    "say:1f": play.Say(),
    "say:1f:ask_trust": play.Say("ask_trust"),
    "say:1f:card:2": play.Say("card", 2),
    "ask:1f": play.Ask(),
    "ask:1f:0": play.Ask(0),
    "tell:1f:3:against:0:2": play.Tell(3, ("against", 0, 2)),
    "unsay:1f:40:2": play.Unsay(40, 2),
    "server:1f:chat:1": people.SetHearsChat(True),
    "act:1f:3:hands:0": play.Hands(3, False),
    "act:1f:3:ends:1:0:2": play.HandsConfirmed(3, True, (0, 2)),
    "playon:1f:3:0": past.PlayOn(3),
    "settings:1f:players": lobby.SettingsPage("players"),
    "solo:1f:7:big_box:casual:evil": lobby.StartSolo(7, "big_box", "casual", "evil"),
    "set:1f:remove:25": lobby.RemoveMore(25),
    "tables:1f:7:1": lobby.OfferTables(7, True),
    "tables:1f:start:7:1:0": lobby.StartTables(7, True, False),
    "calls:1f:never": lobby.CallMe("never"),
    "unplan:1f:1234567890123456789": lobby.Unplan(1234567890123456789),
    "setups:1f:save:k0123:7": lobby.OverwriteSetup("k0123", 7),
    "setups:1f:delete:k0123": lobby.DeleteSetup("k0123"),
    "league:1f:games:0": league.ExportGames(0),
    "record:1f": past.Record(),
    "record:1f:0": past.Record(0),
    "debrief:1f": past.Debrief(),
    "debrief:1f:1": past.Debrief(1),
    "history:1f:2": past.History(2),
    "topic:1f:merlin": help.Topic("merlin"),
    "help:1f": help.Help(),
    "help:1f:25": help.Help(25),
    "rules:1f:cards": help.Rules("cards"),
    "server:1f:language": people.ServerSetting("language"),
    "prefs:1f:tips:0": people.SetTips(False),
    "set:1f:options": lobby.SetWords("options"),
    "set:1f:pings:0": lobby.SetPings(False),
    "table:1f:pings:1": seats.ChangePings(True),
    "table:1f:pause:1": seats.Pause(True),
    "table:1f:extend:3": seats.Extend(3),
    "table:1f:cover:3": seats.HandOver(3),
    "table:1f:cover:3:0": seats.HandOver(3, 0),
    "table:1f:take:2": seats.TakeSeat(2),
    "table:1f:agree:2:1234567890123456789": seats.AgreeToSeat(2, 1234567890123456789),
    "table:1f:abandon:0": seats.Abandon(False),
    "table:1f:next:1": seats.WaitForNext(True),
    "set:1f:length:slow": lobby.SetLength("slow"),
    "set:1f:rated:0": lobby.SetForRating(False),
    "void:1f:1": league.Void(True),
    "season:1f:name": league.NameSeason(),
    "season:1f:name:2": league.NameSeason(2),
    "season:1f:end:2:1": league.EndSeason(2, True),
    "season:1f:leave:1": league.LeaveLeaderboard(True),
    "season:1f:csv:2": league.ExportSeason(2),
    "unlist:1f:0": league.Unlist(False),
    "unlist:1f:1:1234567890123456789": league.Unlist(True, 1234567890123456789),
    "post:1f:debrief:0": past.PostDebrief(0),
    "post:1f:leaderboard:2": league.PostLeaderboard(2),
}


def test_every_id_is_read_and_written_as_it_was_posted():
    assert {type(action) for action in ACTIONS.values()} == set(Action.__subclasses__())
    assert {control_id(31, verb) for verb in EVERY_VERB} == set(VERBS)
    for verb in EVERY_VERB:
        assert parse(control_id(31, verb)) == (31, verb)
    for custom_id, action in ACTIONS.items():
        assert parse(custom_id) == (31, action)
        assert control_id(31, action) == custom_id


@pytest.mark.parametrize(
    "control", [*EVERY_VERB, *ACTIONS.values()], ids=lambda control: control_id(0, control)
)
def test_every_control_has_a_handler_that_needs_only_the_request_and_stores(control):
    handlers = list(filter(None, (handler_for(control), form_for(control))))
    assert handlers
    for handler in handlers:
        _, *rest = inspect.signature(handler).parameters.values()
        needed = [each.annotation for each in rest if each.default is each.empty]
        assert all(kind.__module__.startswith(("bot.store", "bot.tables", "bot.cogs")) for kind in needed)


@pytest.mark.parametrize(
    "custom_id",
    """join join:xyz fly:1f act:1f act:1f:3:pick act:1f:x:say act:1f:3:open:1
    table:1f:pause:2 claim:1f:0:grey""".split(),
)
def test_an_id_that_is_not_ours_is_not_read(custom_id):
    assert parse(custom_id) is None
