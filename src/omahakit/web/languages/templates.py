"""Templates, with `t`, the reader's language and the club of a page's game."""

import re
from functools import cache, partial
from pathlib import Path
from typing import Any

import msgspec
from markupsafe import Markup
from starlette.requests import Request
from starlette.templating import Jinja2Templates

from omahakit.store.streams import club_of
from omahakit.text import LANGUAGES, Language, Message, reader
from omahakit.web.languages.script_lines import keys_of

_SCRIPT = re.compile(r'<script type="module" src="/static/(?:v/\w+/)?(js/[^"]+)"')


def page_templates(root: Path) -> Jinja2Templates:
    templates = Jinja2Templates(root / "templates", context_processors=[_about_the_visit])
    templates.env.globals["t"] = _t
    templates.env.filters["with_their_lines"] = partial(_with_their_lines, root)
    return templates


def _about_the_visit(request: Request) -> dict[str, object]:
    """`game_club` is the club of the game that the address names, if it has one."""
    clubs = (club_of(str(value)) for value in request.path_params.values())
    return {"language": reader(), "game_club": next(filter(None, clubs), "")}


def _t(key: str | Message, /, **args: Any) -> str:
    """A line of the pages, whose blanks may hold markup, or a message from the rest of the code."""
    language = reader()
    if isinstance(key, Message):
        return language(key)
    return Markup().join(language.pieces(language.page_lines[key], args))


def _with_their_lines(root: Path, head: str) -> Markup:
    """The lines come in the page itself, so that no script waits for them."""
    scripts = tuple(root / "static" / path for path in _SCRIPT.findall(head))
    return _lines_element(scripts, reader()) + Markup(head) if scripts else Markup(head)


@cache
def _lines_element(scripts: tuple[Path, ...], language: Language) -> Markup:
    subjects: dict[str, dict[str, object]] = {}
    for key in keys_of(scripts):
        subject, _, name = key.partition(".")
        subjects.setdefault(subject, {})[name] = language.page_lines[key]
    data = msgspec.json.encode({"languages": [*LANGUAGES], "lines": subjects}).decode()
    data = data.replace("<", r"\u003c")
    return Markup(f'<script type="application/json" id="words">{data}</script>')
