import re
from pathlib import Path

import pytest
from fluent.syntax import ast, parse

import bot
from bot.engine.registry import RULESETS
from bot.ui.catalogue import LANGUAGES, LOCALES, catalogue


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


def variables(pattern):
    nodes = []
    if pattern:
        pattern.to_json(lambda node: nodes.append(node) or node)
    return {node["id"]["name"] for node in nodes if node["type"] == "VariableReference"}


def variables_by_key(language):
    entries = [e for path in (LOCALES / language).glob("*.ftl") for e in parse(path.read_text("utf-8")).body]
    messages = [entry for entry in entries if isinstance(entry, ast.Message)]
    return {(m.id.name, part.id.name): variables(part.value) for m in messages for part in (m, *m.attributes)}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_catalogue_has_the_same_keys_and_variables(language):
    assert variables_by_key("en")["seat", "seat"] == {"number"}
    assert variables_by_key(language) == variables_by_key("en")


@pytest.mark.parametrize("language", LANGUAGES)
def test_menu_lines_and_command_descriptions_fit(language):
    say = catalogue(language)
    keys = [key if key == part else f"{key}.{part}" for key, part in variables_by_key(language)]
    assert [key for key in keys if re.search(r"^command-|\.short$", key) and len(say(key)) > 100] == []
