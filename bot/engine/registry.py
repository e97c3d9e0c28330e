"""Every rule of every ruleset.

Menus list characters in this order, and the dagger goes to the first Evil character here that is in play.
"""

from functools import lru_cache

from bot.engine.kinds import ASKED, CLAIMED, DECOY, SAID, EventKind, MoveKind
from bot.engine.order import ORDER
from bot.engine.rule import Ruleset
from bot.engine.rulebook import Rulebook
from bot.engine.rules import (
    assassin,
    assassination,
    briefing,
    brute,
    cleric,
    excalibur,
    hitberon,
    lady,
    lady_of_the_sea,
    lancelots,
    lovers,
    loyalty,
    lunatic,
    merlin,
    messengers,
    mordred,
    no_fifth_vote,
    oberon,
    percival,
    plain,
    proposals,
    quests,
    ref_of_the_rain,
    revealer,
    rogues,
    sire_of_the_sea,
    sorcerers,
    trapper,
    trickster,
    troublemaker,
    untrustworthy,
    wraith,
)
from bot.engine.rules.extended import arthur, betrayers, colgrevance, guinevere
from bot.engine.rules.extended import lancelots as extended_lancelots
from bot.engine.rules.extended import lovers as extended_lovers
from bot.engine.rules.extended import percival as extended_percival
from bot.engine.rules.plots import deck as plots
from bot.engine.state import Event, Question, Setup

_EVERY_GAME = (briefing.RULE, proposals.RULE, quests.RULE, assassination.RULE, loyalty.RULE)

AVALON = Ruleset(
    "avalon",
    (
        *_EVERY_GAME,
        merlin.RULE,
        assassin.RULE,
        mordred.RULE,
        percival.RULE,
        cleric.RULE,
        troublemaker.RULE,
        untrustworthy.RULE,
        trickster.RULE,
        lunatic.RULE,
        brute.RULE,
        revealer.RULE,
        messengers.RULE,
        lovers.RULE,
        sorcerers.RULE,
        hitberon.RULE,
        oberon.RULE,
        wraith.RULE,
        rogues.GOOD,
        rogues.EVIL,
        rogues.EITHER,
        lancelots.RULE,
        plain.RULE,
        lady.RULE,
        lady_of_the_sea.RULE,
        ref_of_the_rain.RULE,
        sire_of_the_sea.RULE,
        excalibur.RULE,
        trapper.RULE,
        plots.RULE,
        no_fifth_vote.RULE,
    ),
)

EXTENDED = Ruleset(
    "extended",
    (
        *_EVERY_GAME,
        merlin.RULE,
        mordred.RULE,
        extended_percival.RULE,
        extended_lovers.RULE,
        extended_lancelots.RULE,
        guinevere.RULE,
        arthur.RULE,
        betrayers.AGRAVAINE,
        colgrevance.RULE,
        betrayers.OBERON,
        no_fifth_vote.RULE,
    ),
    secret_cast=True,
)

RULESETS = {ruleset.key: ruleset for ruleset in (AVALON, EXTENDED)}
RULES = tuple(dict.fromkeys(rule for ruleset in RULESETS.values() for rule in ruleset.rules))
HOUSE_RULES: tuple[str, ...] = tuple(word for rule in RULES if rule.house_rule for word in rule.options)
STEPS = {step.key: step for rule in RULES for step in rule.steps}
CARDS = {card.key: card for rule in RULES for card in rule.cards}
KINDS = tuple(dict.fromkeys((ASKED, CLAIMED, SAID, DECOY, *(kind for rule in RULES for kind in rule.kinds))))
EVENTS = {kind.key: kind for kind in KINDS if isinstance(kind, EventKind)}
MOVES = {kind.key: kind for kind in KINDS if isinstance(kind, MoveKind)}


def kind_of(event: Event) -> EventKind:
    return EVENTS[event.kind]


def move_of(question: Question) -> MoveKind:
    return MOVES[question.move]


@lru_cache(maxsize=1024)
def rulebook(setup: Setup) -> Rulebook:
    return Rulebook(setup, RULESETS[setup.ruleset], ORDER)
