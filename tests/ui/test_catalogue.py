import re
from pathlib import Path

from fluent.syntax import ast, parse

import bot
from bot.engine.registry import RULESETS
from bot.ui.catalogue import LOCALES, catalogue


def test_every_file_parses():
    files = list(LOCALES.glob("*/*.ftl"))
    assert files
    for path in files:
        assert not [e for e in parse(path.read_text(encoding="utf-8")).body if isinstance(e, ast.Junk)], path


def test_every_refusal_in_the_source_has_a_text():
    source = "".join(path.read_text(encoding="utf-8") for path in Path(bot.__file__).parent.rglob("*.py"))
    keys = set(re.findall(r'(?:Refusal|IllegalMove|IllegalSetup|Advice|Problem)\(\s*"(\w+)"', source))
    texts = (LOCALES / "en").glob("*.ftl")
    defined = {key for path in texts for key in re.findall(r"^refusal-(\w+)", path.read_text("utf-8"), re.M)}
    assert len(keys) > 30
    assert keys <= defined


def test_every_character_and_option_has_a_name_and_a_line_that_fits_a_menu():
    say = catalogue()
    for ruleset in RULESETS.values():
        for word in (*ruleset.characters, *ruleset.options):
            assert say.word(word)
            assert 0 < len(say.first(f"about-{ruleset.key}-{word}.short", f"about-{word}.short")) <= 100
