import re
from pathlib import Path

import bot.engine
from bot.engine.registry import RULESETS


def test_the_core_names_no_rule():
    words = {word for ruleset in RULESETS.values() for rule in ruleset.rules for word in rule.words}
    # A record's keys name its decks, and a preset is a list of characters.
    allowed = {"order.py", "registry.py", "presets.py", "record.py"}
    core = [path for path in Path(bot.engine.__file__).parent.glob("*.py") if path.name not in allowed]
    assert len(core) > 5
    assert {
        path.name for path in core if words & set(re.findall(r"\w+", path.read_text("utf-8").lower()))
    } == set()
