"""Runs the `>>>` examples in the README and the docs."""

import doctest
import re
from pathlib import Path

import pytest
import typer

from omahakit.cli import app
from omahakit.engine.rules import CHOICES, PRESETS

ROOT = Path(__file__).parents[1]
BLOCK = re.compile(r"^```(?:python|pycon|py)\n(.*?)^```", re.MULTILINE | re.DOTALL)
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
WITH_EXAMPLES = [page for page in PAGES if BLOCK.search(page.read_text("utf-8"))]


def test_the_library_page_has_examples():
    assert ROOT / "docs" / "library.md" in WITH_EXAMPLES


@pytest.mark.parametrize("page", WITH_EXAMPLES, ids=lambda page: page.name)
def test_examples(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = page.read_text("utf-8")
    if "bots.environment" in text:
        pytest.importorskip("pettingzoo")
    # A page's blocks share their names, as they would for a reader who types along.
    names = {"__name__": "__main__"}
    runner = doctest.DocTestRunner(verbose=False, optionflags=doctest.ELLIPSIS)
    for block in BLOCK.finditer(text):
        line = text.count("\n", 0, block.start(1))
        if block[1].startswith(">>>"):
            session = doctest.DocTestParser().get_doctest(block[1], {}, page.name, str(page), line)
            session.globs = names
            assert not runner.run(session, clear_globs=False).failed
        else:
            # A whole program may need arguments or a server, so a test of its own runs it.
            compile("\n" * line + block[1], page, "exec")


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_leads_somewhere_and_every_page_is_linked():
    linked, broken = {PAGES[0]}, []
    for page in PAGES:
        for link in re.findall(r"\]\((?!https?:)([^)\s]+)\)", page.read_text("utf-8")):
            name, _, anchor = link.partition("#")
            target = (page.parent / name).resolve() if name else page
            linked.add(target)
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.name}: {link}")
    assert broken == []
    assert set(PAGES) <= linked


def test_the_list_of_commands_is_whole():
    text = (ROOT / "docs" / "reference" / "commands.md").read_text("utf-8")
    listed = re.findall(r"^\| `(\w+)` \|.*\.md.*\|$", text, re.MULTILINE)
    assert sorted(listed) == sorted(typer.main.get_command(app).commands)


@pytest.mark.parametrize("rule", CHOICES)
def test_the_table_of_house_rules_is_the_engines(rule):
    text = (ROOT / "docs" / "games.md").read_text("utf-8")
    (row,) = [line for line in text.splitlines() if line.startswith(f"| `{rule}` |")]
    cells = [cell.strip(" `") for cell in row.split("|")[3:-1]]
    presets = [str(getattr(preset, rule)) for preset in PRESETS.values()]
    assert [cell or cells[0] for cell in cells] == presets
