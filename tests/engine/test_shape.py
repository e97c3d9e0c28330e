"""Knowledge of a single rule stays in that rule's file."""

import ast
import re
import sys
from pathlib import Path

import pytest

import bot
from bot.engine.registry import KINDS, RULES

BOT = Path(bot.__file__).parent
WORDS = {word for rule in RULES for word in rule.words}
# A record's keys name its decks, and a preset is a list of characters.
CORE = [
    path
    for path in (BOT / "engine").glob("*.py")
    if path.name not in ("order.py", "registry.py", "presets.py", "record.py")
]
ABOVE = []
for package in ("tables", "delivery", "cogs", "ui"):
    ABOVE += (BOT / package).rglob("*.py")


def rule_words(source):
    return WORDS & set(re.findall(r"\w+", source.lower()))


def kind_keys(source):
    literals = {node.value for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Constant)}
    keys = {kind.key for kind in KINDS}
    return literals & {f"{prefix}{key}" for key in keys for prefix in ("", "event-", "prompt-")}


def optional_rules(source):
    imported = set()
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            imported |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            imported |= {node.module, *(f"{node.module}.{alias.name}" for alias in node.names)}
    modules = {name for name in imported if name.startswith("bot.engine.rules.") and name in sys.modules}
    in_every_game = ("assassination", "briefing", "loyalty", "proposals", "quests")
    return {name for name in modules if name.removeprefix("bot.engine.rules.") not in in_every_game}


def replay_labels(source):
    nodes = ast.walk(ast.parse(source))
    return {node.attr for node in nodes if isinstance(node, ast.Attribute)} & {"fact", "label_for"}


def found_by(check, paths):
    assert len(paths) > 5
    return {str(path.relative_to(BOT)): found for path in paths if (found := check(path.read_text("utf-8")))}


def test_the_core_names_no_rule():
    assert found_by(rule_words, CORE) == {}


@pytest.mark.parametrize(
    ("check", "fault"),
    [
        (rule_words, "# Only for the Cleric."),
        (kind_keys, "decisive = question.move == 'king_returns'"),
        (optional_rules, "from bot.engine.rules import lady"),
        (optional_rules, "from bot.engine.rules.plots.held import AMBUSH"),
        (replay_labels, "known = event.fact == 'evil'"),
    ],
)
def test_the_layers_above_name_no_rule(check, fault):
    assert check(fault)
    assert found_by(check, ABOVE) == {}
