import re
from functools import cache
from pathlib import Path

import pytest
from fluent.runtime.errors import FluentReferenceError
from fluent.syntax import ast, parse

import bot
from bot.engine.registry import RULESETS
from bot.ui.catalogue import LANGUAGES, LOCALES, Catalogue, catalogue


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


def nodes(pattern, kind):
    found = []
    pattern.to_json(lambda node: found.append(node) or node)
    return [node for node in found if node["type"] == kind]


@cache
def patterns(language):
    """Every text by its key, from whole files."""
    entries = [e for path in (LOCALES / language).glob("*.ftl") for e in parse(path.read_text("utf-8")).body]
    messages = [entry for entry in entries if isinstance(entry, ast.Message)]
    assert len({message.id.name for message in messages}) == len(messages), "a message is defined twice"
    values = {m.id.name: m.value for m in messages if m.value}
    return values | {f"{m.id.name}.{part.id.name}": part.value for m in messages for part in m.attributes}


def variables_by_key(language):
    return {
        key: {node["id"]["name"] for node in nodes(pattern, "VariableReference")}
        for key, pattern in patterns(language).items()
    }


def test_hungarian_has_every_english_key():
    """The host's texts are only ever shown in English."""
    hosts = set(re.findall(r"^([\w-]+) =", (LOCALES / "en" / "host.ftl").read_text("utf-8"), re.M))
    assert {key.partition(".")[0] for key in patterns("en").keys() - patterns("hu").keys()} == hosts


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_language_has_only_english_keys_with_the_same_variables(language):
    english = variables_by_key("en")
    assert english["seat"] == {"number"}
    assert [key for key, used in variables_by_key(language).items() if used != english.get(key)] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_reference_is_to_an_english_key(language):
    """A misspelt one would put its text into English unnoticed."""
    references = (node for text in patterns(language).values() for node in nodes(text, "MessageReference"))
    keys = {".".join(part["name"] for part in (n["id"], n["attribute"]) if part) for n in references}
    assert keys - patterns("en").keys() == set()


@pytest.fixture
def french(tmp_path, monkeypatch):
    """Gives a function from a file's text to a catalogue that has that file alone."""
    catalogue()  # English is read before the folder changes
    monkeypatch.setattr("bot.ui.catalogue.LOCALES", tmp_path)

    def having(text):
        (tmp_path / "fr").mkdir()
        (tmp_path / "fr" / "some.ftl").write_text(text, "utf-8")
        return Catalogue("fr")

    return having


def test_a_missing_message_or_attribute_is_given_in_english(french):
    say, english = french("about-teams = Le chef propose.\n    .short = Qui propose."), catalogue()
    assert (say("about-teams"), say("about-teams.short")) == ("Le chef propose.", "Qui propose.")
    for key in ("word-merlin", "about-teams.if-trapper-and-table"):
        assert say.has(key)
        assert say(key) == say.first("nothing", key, "about-teams") == english(key)
    for name in ("about-teams", "about-voting"):
        assert sorted(say.attributes(name)) == sorted(english.attributes(name))
    assert not say.has("nothing")
    with pytest.raises(KeyError):
        say("nothing")


def test_an_english_text_keeps_its_own_plurals(french):
    # French counts 0 as singular.
    assert "0 Fails" in french("")("picture-alt-ridden", quest=1, result="success", fails=0, team="Ann")


@pytest.mark.parametrize("missing", ["word-mordred", "about-teams.short"])
def test_a_text_that_references_a_missing_one_is_given_in_english(french, missing):
    assert french(f"about-teams = Le chef.\nword-merlin = Voir {{ {missing} }}").word("merlin") == "Merlin"


def test_a_missing_argument_fails_in_any_language(french):
    with pytest.raises(FluentReferenceError):
        french("seat = Place { $number }")("seat")


@pytest.mark.parametrize("language", LANGUAGES)
def test_menu_lines_and_command_descriptions_fit(language):
    say = catalogue(language)
    keys = [key for key in patterns(language) if re.search(r"^command-|\.short$", key)]
    assert [key for key in keys if len(say(key)) > 100] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_commands_file_reads_the_same_alone(language):
    entries = parse((LOCALES / language / "commands.ftl").read_text("utf-8")).body
    names = [entry.id.name for entry in entries if isinstance(entry, ast.Message)]
    assert list(map(catalogue(language, "commands"), names)) == list(map(catalogue(language), names))
