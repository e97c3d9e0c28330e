import pytest

from bot.engine import IllegalMove, Move, apply
from bot.engine.record import play_record, read_record, write_record
from tests.scenario import Scenario, every_topic


def test_talk_changes_nothing_but_the_events():
    before = Scenario().propose().do(1, "vote", "reject").state
    after, (event,) = apply(before, Move(1, "say", ("character", "merlin")))
    assert (after.prompt, after.answers) == (before.prompt, before.answers)
    assert (event.audience, event.actor, event.words) == ("table", 1, ("character", "merlin"))


def test_saying_a_side_is_a_claim():
    assert Scenario().do(0, "say", "evil", 2).state == Scenario().do(0, "claim", 2, "evil").state


def test_a_record_keeps_talk():
    game = Scenario()
    text = write_record(game.state.deal, [Move(2, "say", ("team", 3, 2))]).decode()
    assert [*play_record(read_record(text.replace("team", "TEAM")))][-1] == game.do(
        2, "say", "team", 2, 3
    ).state


@pytest.mark.parametrize(
    "picks",
    [
        (),
        ("hello",),
        (3,),
        ("character", "oberon"),
        ("character", "merlin", 1),
        ("character", "merlin", "answer"),
        ("card", "magic"),
        ("team", 0, 1),
        ("team", 0, 1, 1),
        ("team", 0, 1, 9),
        ("ask_trust", 0),
        ("ask_trust", 1, 2),
        ("suspect", -1),
        ("explain", 1),
    ],
)
def test_a_statement_that_does_not_fit_is_refused(picks):
    with pytest.raises(IllegalMove, match="bad_statement"):
        every_topic().do(0, "say", *picks)


def test_nobody_speaks_of_what_has_not_happened_or_from_no_seat():
    early = [(Scenario(), ("card", "success")), (Scenario(), ("ask_vote", 1)), (Scenario(), ("explain",))]
    for game, picks in (*early, (Scenario().succeed(3), ("team", 0, 1))):
        with pytest.raises(IllegalMove, match="nothing_to_say"):
            game.do(0, "say", *picks)
    with pytest.raises(IllegalMove, match="bad_statement"):
        Scenario().do(5, "say", "character", "merlin")
