"""A computer's reason is told truly, in every language."""

import pytest

from bot.engine import talk, view
from bot.model.people import Seat
from bot.tables.lobby.lobby import KNIGHTS
from bot.ui.catalogue import LANGUAGES, catalogue
from bot.ui.people.names import Names
from bot.ui.play import cited_facts
from bot.ui.play.narration import narrate
from tests.computer.test_speech import talkative_game
from tests.scenario import Scenario


@pytest.mark.parametrize(
    ("kind", "about", "fact"),
    [
        ("settled", (3,), ("fail-with", 1, {3}, ())),
        ("settled", (1, 2, 3), ("fail-with", 1, {3}, ())),
        ("settled", (1, 2), ("fail-without", 1, {1}, ())),
        ("settled", (2,), ("own-fail-without", 1, set(), ())),
        ("voted", (1,), ("rejected", 1, (1,), (0, 3))),
        ("voted", (2,), ("own-approved", 1, (2,), (0, 3))),
        ("proposed", (0,), ("picked", 1, (0,), (0, 3))),
    ],
)
def test_a_fact_says_how_its_event_bears_on_the_seats(kind, about, fact):
    events = view(Scenario().propose(0, 3).vote(ayes=[0, 2, 3]).play({3: "fail"}).state).events
    at = next(at for at, event in enumerate(events) if event.kind == kind)
    assert cited_facts.in_round(events, at, about, speaker=2) == fact


@pytest.mark.parametrize("seed", range(5))
def test_every_statement_reads_the_same_from_any_seat_and_in_every_language(seed):
    *_, state = talkative_game(seed)
    players = state.setup.players

    def told(events, language):
        say = catalogue(language)
        names = Names([Seat(None, knight) for knight in KNIGHTS[:players]], say)
        return [narrate(events, at, players, names, say) for at in talk.standing(events)]

    assert (
        told(view(state).events, "en") == told(view(state, 0).events, "en") == told(state.events, "en") != []
    )
    assert len({tuple(told(state.events, language)) for language in LANGUAGES}) == len(LANGUAGES)


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_knight_has_lines_of_its_own_for_every_mood(language):
    say, lines = catalogue(language), []
    for knight in KNIGHTS:
        voice = f"voice-{knight.split()[1].lower()}"
        assert {each.split("-")[0] for each in say.attributes(voice)} == {
            "suspect",
            "trust",
            "defend",
            "for",
            "against",
        }
        lines += [say(f"{voice}.{each}", name="Ann") for each in say.attributes(voice)]
    assert len(set(lines)) == len(lines)
