import re
from pathlib import Path

from typer.main import get_command

from bot.cli import app
from bot.engine.record import play_record, read_record
from bot.engine.registry import RULESETS
from bot.settings import Settings
from tests.scenario import MOVES

ROOT = Path(__file__).parents[1]


def example(page, language):
    return re.search(f"```{language}\n(.*?)```", (ROOT / "docs" / page).read_text("utf-8"), re.S)[1]


def test_the_engine_example_runs():
    names = {}
    exec(example("architecture.md", "python"), names)
    assert names["events"][0].kind == "proposed"


def test_the_computers_example_runs():
    names = {}
    exec(example("computers.md", "python"), names)
    assert names["state"].team


def test_the_record_example_plays():
    *_, state = play_record(read_record(example("records.md", "json")))
    assert state.answers == {3: ("reject",)}


def test_links_between_pages_lead_somewhere():
    pages = [ROOT / "README.md", *ROOT.glob("docs/*.md")]
    links = [
        (page, link)
        for page in pages
        for link in re.findall(r'(?:\]\(|src=")([\w./-]+)[)"#]', page.read_text("utf-8"))
    ]
    assert links
    assert [link for page, link in links if not (page.parent / link).exists()] == []


def test_links_to_headings_lead_to_one():
    def headings(page):
        found = re.findall(r"(?m)^#+ (.*)", page.read_text("utf-8"))
        return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in found}

    links = [
        (page.parent / file if file else page, heading)
        for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]
        for file, heading in re.findall(r"\]\(([\w./-]*)#([\w-]+)\)", page.read_text("utf-8"))
    ]
    assert links
    assert [(page.name, heading) for page, heading in links if heading not in headings(page)] == []


def test_the_rules_page_has_every_word():
    page = (ROOT / "docs" / "rules.md").read_text("utf-8")
    words = {word for ruleset in RULESETS.values() for rule in ruleset.rules for word in rule.words}
    assert [word for word in (*words, *MOVES) if f"`{word}`" not in page] == []


def test_every_setting_and_subcommand_is_in_the_manual():
    manual = "".join(page.read_text("utf-8") for page in ROOT.glob("docs/*.md"))
    settings, example_file = list(map(str.upper, Settings.model_fields)), (ROOT / ".env.example").read_text()
    assert [
        name for name in settings if f"| `{name}` |" not in manual or f"{name}=" not in example_file
    ] == []
    assert [name for name in get_command(app).commands if f"avalon {name}" not in manual] == []
