import pytest

from bot.engine import IllegalMove, Move, apply, talk, view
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
        ("card", "success", "answer"),
        ("card", "magic"),
        ("team",),
        ("against", 0, 1, 2, 3),
        ("card", "success", "quest_2"),
        ("ask_about", 1),
        ("ask_about", 1, "seat_9"),
        ("suspect", 1, "event_999"),
        ("suspect", 1, "event_1", "event_2"),
        ("suspect", 1, "quest_1"),
        ("take_back", "event_0"),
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


def last(game):
    return f"event_{len(view(game.state).events) - 1}"


def test_only_its_speaker_takes_a_statement_back_once_and_at_the_same_prompt():
    said = last(game := Scenario().do(1, "say", "suspect", 2))
    for other in (Scenario().do(2, "say", "suspect", 1), Scenario().do(1, "say", "suspect", 2).propose()):
        with pytest.raises(IllegalMove, match="bad_statement"):
            other.do(1, "say", "take_back", said)
    assert talk.standing(game.do(1, "say", "take_back", said).state.events) == []
    with pytest.raises(IllegalMove, match="bad_statement"):
        game.do(1, "say", "take_back", said)


@pytest.mark.parametrize(
    ("first", "second", "contradicts"),
    [
        (("character", "percival"), ("character", "servant"), True),
        (("character", "percival"), ("character", "percival"), False),
        (("card", "success", "quest_2"), ("card", "fail"), True),
        (("card", "success", "quest_1"), ("card", "fail"), False),
        (("good", 3), ("evil", 3), True),  # whom it has checked
        (("good", 2), ("evil", 2), False),  # anybody may change their mind
    ],
)
def test_what_a_speaker_knows_cannot_be_told_two_ways(first, second, contradicts):
    game = Scenario(options="lady", leader=1).succeed(2).do(0, "lady", 3).do(0, "say", *first)
    events = game.do(0, "say", *second).state.events
    assert (talk.contradicted(events, len(events) - 1) is not None) == contradicts
