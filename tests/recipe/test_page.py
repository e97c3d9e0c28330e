import pytest

from tests.recipe.page import carry_out, python

pytestmark = pytest.mark.long

# All of these files, and of the slower ones the cases that the examples add.
WHOLE = """tests/recipe/examples.py tests/engine/test_kinds.py tests/engine/test_shape.py
tests/frozen/test_keys.py tests/ui/test_catalogue.py tests/test_docs.py""".split()
IN_PART = """tests/engine/test_secrecy.py tests/ui/test_every_kind.py tests/play/test_every_rule.py
tests/computer/test_play.py tests/help/test_explaining.py""".split()
CASES = ["coward", "seer", "peek", "settings_offer_every_rule", "no_text_at_a_table"]


def test_both_examples_work_as_the_page_gives_them(tmp_path):
    copy = tmp_path / "copy"
    assert carry_out(copy) == {
        *(f"bot/engine/rules/{name}.py" for name in ("coward", "seer")),
        *(f"bot/ui/locales/en/{name}.ftl" for name in ("coward", "seer")),
        "bot/engine/registry.py",
        "bot/engine/order.py",
        "docs/rules.md",
    }
    chosen = " or ".join([*(path.rpartition("/")[2] for path in WHOLE), *CASES])
    chosen = f"({chosen}) and not hungarian_has_every_english_key"  # the page writes English alone
    python(copy, "-m", "pytest", "-q", f"--basetemp={tmp_path / 'inner'}", "-k", chosen, *WHOLE, *IN_PART)
