import pytest

from bot.cogs.clicks import handler_for, unknown
from bot.ui import controls
from bot.ui.controls import Action, Verb, control_id, parse

# Messages with these ids are in people's channels.
VERBS = """
add:1f drop:1f fill:1f join:1f leave:1f settings:1f start:1f
start:1f:without ready:1f set:1f:pace set:1f:preset set:1f:readmit
set:1f:remove end:1f export:1f more:1f rematch:1f role:1f table:1f:pace table:1f:host table:1f:keep
table:1f:leave table:1f:leave:confirm table:1f:nudge table:1f:stay table:1f:back table:1f:hosting
cancel:1f forget:1f past:1f prefs:1f prefs:1f:language prefs:1f:reset set:1f:level
house:1f set:1f:house setups:1f setups:1f:save setups:1f:delete voice:1f split:1f guess:1f league:1f season:1f
post:1f:recap post:1f:stats
""".split()
ACTIONS = {
    "act:1f:3:say": controls.Answer(3, "say"),
    "act:1f:3:say:approve": controls.Answer(3, "say", ("approve",)),
    "act:1f:3:pick": controls.Answer(3, "pick"),
    "act:1f:3:confirm:0:1:4": controls.Answer(3, "confirm", (0, 1, 4)),
    "act:1f:3:open": controls.OpenForm(3),
    "suggest:1f:3": controls.Suggest(3),
    "claim:1f:0:evil": controls.Claim(0, "evil"),
    "say:1f": controls.Say(),
    "say:1f:ask_trust": controls.Say("ask_trust"),
    "record:1f": controls.Record(),
    "record:1f:0": controls.Record(0),
    "debrief:1f": controls.Debrief(),
    "debrief:1f:1": controls.Debrief(1),
    "history:1f:2": controls.History(2),
    "help:1f": controls.Help(),
    "help:1f:25": controls.Help(25),
    "rules:1f:cards": controls.Rules("cards"),
    "server:1f:language": controls.ServerSetting("language"),
    "prefs:1f:tips:0": controls.SetTips(False),
    "set:1f:options": controls.SetWords("options"),
    "set:1f:pings:0": controls.SetPings(False),
    "table:1f:pings:1": controls.ChangePings(True),
    "table:1f:pause:1": controls.Pause(True),
    "table:1f:extend:3": controls.Extend(3),
    "table:1f:cover:3": controls.HandOver(3),
    "table:1f:cover:3:0": controls.HandOver(3, 0),
    "table:1f:take:2": controls.TakeSeat(2),
    "table:1f:agree:2:1234567890123456789": controls.AgreeToSeat(2, 1234567890123456789),
    "table:1f:abandon:0": controls.Abandon(False),
    "table:1f:next:1": controls.WaitForNext(True),
    "set:1f:length:slow": controls.SetLength("slow"),
    "set:1f:rated:0": controls.SetForRating(False),
    "void:1f:1": controls.Void(True),
    "season:1f:name": controls.NameSeason(),
    "season:1f:name:2": controls.NameSeason(2),
    "season:1f:end:2:1": controls.EndSeason(2, True),
    "season:1f:leave:1": controls.LeaveLeaderboard(True),
    "season:1f:csv:2": controls.ExportSeason(2),
    "unlist:1f:0": controls.Unlist(False),
    "unlist:1f:1:1234567890123456789": controls.Unlist(True, 1234567890123456789),
    "post:1f:debrief:0": controls.PostDebrief(0),
    "post:1f:leaderboard:2": controls.PostLeaderboard(2),
}


def test_every_id_is_read_and_written_as_it_was_posted():
    assert {type(action) for action in ACTIONS.values()} == set(Action.__subclasses__())
    assert {control_id(31, verb) for verb in Verb} == set(VERBS)
    for verb in Verb:
        assert parse(control_id(31, verb)) == (31, verb)
    for custom_id, action in ACTIONS.items():
        assert parse(custom_id) == (31, action)
        assert control_id(31, action) == custom_id


def test_every_control_that_is_answered_with_a_message_has_a_handler():
    unanswered = [control for control in (*Verb, *ACTIONS.values()) if handler_for(control) is unknown]
    assert unanswered == [controls.OpenForm(3)]


@pytest.mark.parametrize(
    "custom_id",
    "join join:xyz fly:1f act:1f act:1f:x:say act:1f:3:open:1 table:1f:pause:2 claim:1f:0:grey".split(),
)
def test_an_id_that_is_not_ours_is_not_read(custom_id):
    assert parse(custom_id) is None
