"""The manual's recipes for hosting, and the files that they use."""

import re
from pathlib import Path
from textwrap import dedent

ROOT = Path(__file__).parents[2]
DEPLOY = ROOT / "deploy"


def recipe(heading):
    """The blocks of commands under that heading."""
    page = (ROOT / "docs" / "internet.md").read_text("utf-8")
    (section,) = re.findall(rf"^## {heading}\n(.*?)(?=^## )", page, re.DOTALL | re.MULTILINE)
    return [dedent(block).strip() for block in re.findall(r"```sh\n(.*?)```", section, re.DOTALL)]


def changed(text, changes):
    for old, new in changes.items():
        assert old in text
        text = text.replace(old, new)
    return text
