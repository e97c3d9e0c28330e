"""Every fact that a computer cites is true."""

import re
from pathlib import Path

import pytest

from bot.engine.history import rounds
from bot.tables.lobby.lobby import _KNIGHTS
from bot.ui.catalogue import LANGUAGES, catalogue
from bot.ui.play import cited_facts
from tests.scenario import Scenario, random_game

TEXTS = Path(cited_facts.__file__).parents[1] / "locales/en/talk.ftl"


def is_true(fact, seat, team, past):
    quest = next((r for r in past if r.quest == fact.quest and r.result), None)
    failures = [r for r in past if r.result == "fail"]
    tainted, named = {s for r in failures for s in r.team}, set(fact.seats)
    at, vote = max(((at, r) for at, r in enumerate(past) if r.ayes is not None), default=(0, None))
    approved = vote and seat in vote.ayes
    before_vote = {s for r in past[:at] if r.result == "fail" for s in r.team}
    checks = {
        "failed-twice": lambda: sum(seat in r.team for r in failures) > 1,
        "led-failed": lambda: quest.result == "fail" and seat == quest.leader and seat in quest.team,
        "rode-failed": lambda: quest.result == "fail" and seat in quest.team,
        "rode-well": lambda: quest.result == "success" and seat in quest.team,
        "opposed-failed": lambda: quest.result == "fail" and seat not in quest.ayes,
        "clean": lambda: seat not in tainted,
        "company": lambda: named | {seat} == set(quest.team),
        "no-tainted": lambda: (
            not approved and quest.result == "fail" and named <= {*quest.team} & {*vote.team}
        ),
        "no-doubt": lambda: not approved and seat in vote.team,
        "no-left-out": lambda: not approved and seat not in vote.team,
        "yes-fifth": lambda: approved and vote.number == 5,
        "yes-own": lambda: approved and vote.leader == seat,
        "yes-aboard": lambda: approved and seat in vote.team,
        "yes-clean": lambda: approved and not before_vote & set(vote.team),
        "yes-chance": lambda: approved,
        "team-first": lambda: not any(r.result for r in past),
        "team-kept": lambda: quest.result == "success" and set(quest.team) <= team and not team & tainted,
        "team-clean": lambda: not team & tainted,
        "team-without": lambda: quest.result == "fail" and named <= set(quest.team) - team,
    }
    key = fact.key.removeprefix("own-")
    return key in ("doubt", "faith", "team-hunch") or checks[key]()


def test_in_random_games_every_fact_is_true_and_has_texts():
    used = set()
    games = [Scenario().reject(4).succeed(2).state, *([*random_game(seed)][-1] for seed in range(60))]
    unvoted = Scenario(options="no_fifth_vote").reject(4).propose(3).play({3: "fail"})
    games.append(unvoted.send(3).play().succeed().state)
    for seed, state in enumerate(games):
        played = [r for r in rounds(state.events) if r.ayes is not None or r.approved]
        for at, proposal in enumerate(played):
            past, team = played[:at], set(proposal.team)
            cites = (
                cited_facts.to_suspect,
                cited_facts.to_trust,
                cited_facts.to_defend,
                *[cited_facts.for_vote] * bool(past),
            )
            for seat in range(state.setup.players):
                for fact in (cited_facts.for_team(team, past), *(cite(seat, past) for cite in cites)):
                    assert is_true(fact, seat, team, past), (seed, fact)
                    used.add(fact.key)
    assert used == set(re.findall(r"^fact-(\S+) =", TEXTS.read_text("utf-8"), re.MULTILINE))
    assert all(len(catalogue().attributes(f"fact-{key}")) > 1 for key in used)


def test_a_leader_who_takes_a_failed_quests_riders_does_not_boast_of_an_earlier_one():
    game = Scenario().quest({0: "success", 1: "success"}).quest({0: "success", 1: "success", 3: "fail"})
    assert cited_facts.for_team({0, 1, 3}, rounds(game.state.events)).key == "team-hunch"


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_knight_has_lines_of_its_own_for_every_mood(language):
    say, lines = catalogue(language), []
    for knight in _KNIGHTS:
        voice = f"voice-{knight.split()[1].lower()}"
        assert {each.split("-")[0] for each in say.attributes(voice)} == {
            "suspect",
            "trust",
            "defend",
            "aside",
        }
        lines += [say(f"{voice}.{each}", name="Ann") for each in say.attributes(voice)]
    assert len(set(lines)) == len(lines)
