"""Set-ups and games that bring every rule into play. They are built from the rules' own words.

A game's seed is its set-up, so a new rule adds games and changes none.
"""

from functools import cache
from itertools import combinations

from bot.engine.dealing import refusals, set_up
from bot.engine.registry import AVALON, EXTENDED
from bot.engine.state import EVIL_SEATS
from tests.scenario import Scenario, every_topic, random_game

# What a rule may need beside it, in the order in which they are tried.
COMPANY = (("merlin",), (), ("merlin", "percival", "morgana"))


def variants(rule):
    """The ways to choose a rule: its characters alone, and with each of its options."""
    characters = tuple(character.key for character in rule.characters if not character.fills_seats)
    with_options = [(*characters, option) for option in rule.options]
    return [characters, *with_options] if characters else with_options


VARIANTS = [words for rule in AVALON.rules for words in variants(rule)]


def setups_with(*words):
    """A set-up with these characters and options for each table size that can have one, smallest first."""
    characters = [word for word in words if word in AVALON.characters]
    options = [word for word in words if word in AVALON.options]
    for players in EVIL_SEATS:
        tried = (set_up(AVALON.key, players, {*more, *characters}, options) for more in COMPANY)
        if setup := next((setup for setup in tried if not refusals(setup)), None):
            yield setup


def single_rule_setups():
    """Each rule at its smallest and its largest table, and the extended ruleset at every size."""
    for words in VARIANTS:
        setups = list(setups_with(*words))
        assert setups, f"No set-up has {words}. Add what they need to COMPANY."
        yield from (setups[0], setups[-1])
    yield from (set_up(EXTENDED.key, players) for players in EVIL_SEATS)


def paired_setups():
    """Every two rules that can be played together."""
    for first, second in combinations(VARIANTS, 2):
        if setup := next(setups_with(*first, *second), None):
            yield setup


def seed_of(setup, number):
    return " ".join(map(str, (number, setup.ruleset, setup.players, *setup.cast, *setup.options)))


def games_of(setups, numbers):
    """For each number, one game of each set-up, as a list of its states."""
    setups = list(setups)
    for number in numbers:
        for setup in setups:
            yield list(random_game(seed_of(setup, number), setup))


def play_samples():
    yield from games_of(single_rule_setups(), range(3))
    yield from games_of(paired_setups(), range(1))
    # Talk answers no prompt, so random play makes none.
    yield [Scenario().do(0, "claim", 1, "good").state]
    yield [every_topic().state]


@cache
def sample_games():
    return list(play_samples())
