import re
from pathlib import Path

from bot.engine.record import play_record, read_record

ROOT = Path(__file__).parents[1]


def example(page, language):
    return re.search(f"```{language}\n(.*?)```", (ROOT / "docs" / page).read_text("utf-8"), re.S)[1]


def test_the_engine_example_runs():
    names = {}
    exec(example("architecture.md", "python"), names)
    assert names["events"][0].kind == "proposed"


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
