"""Scripts and templates say only lines of the catalogue, and all of those."""

import re
from html.parser import HTMLParser
from pathlib import Path

import pytest
from jinja2 import Environment, nodes
from pygments.lexers.javascript import JavascriptLexer
from pygments.token import String

import omahakit
from omahakit.text import ENGLISH
from omahakit.web.languages.script_lines import keys_in
from scripts.translations import blanks_of

WEB = Path(omahakit.__file__).parent / "web"
SCRIPTS = {path: path.read_text("utf-8") for path in WEB.glob("static/**/*.js")}
TEMPLATES = {path: path.read_text("utf-8") for path in WEB.glob("templates/**/*.html")}
LINES = ENGLISH.page_lines

# A word with a capital that is no card, or a small word that no list of classes has.
PROSE = re.compile(
    r"^\W*(?![AKQJT][cdhs](?: \S\S?)*$)[A-Z][a-z]+(?:[ .,:?!…’]|-[a-z]|$)"
    r"|(?:^| )(?:the|an?|of|to|is|are|and|or|for|with|your?|not?|has|in|on|at|by) +(?:[a-z]|$)"
)
NOT_PROSE = {
    *("Enter", "Escape", "Backspace", "Delete", "Tab", "Home", "End"),
    # What browsers and the protocol call things.
    *("Accept", "Files", "Notification", "no proof"),
    *("Omaha", "Parquet", "Android", "Windows", "Mac", "Linux", "Edge", "Firefox"),
    *("Chrome", "Safari", "Open Hand History"),
}
CLASS_BLOCK = re.compile(r"\{% block width %\}.*?\{% endblock %\}")
# What only a programmer reads.
FOR_PROGRAMMERS = re.compile(r'(?:new Error|console\.\w+|matchMedia)\(\s*(?:"[^"]*"|`[^`]*`)')


def english_in_script(source):
    before = ""
    for kind, text in JavascriptLexer().get_tokens(FOR_PROGRAMMERS.sub("", source)):
        words = text.strip('"')
        is_words = kind in String.Double or kind in String.Backtick
        # An event's key is compared with a name, and is not shown.
        if is_words and before not in ("===", "!==") and PROSE.search(words):
            yield from {words} - NOT_PROSE
        before = text.strip() or before


class Shown(HTMLParser):
    """The words that a person sees or hears, apart from code."""

    def __init__(self):
        super().__init__()
        self.words, self.in_code = [], 0

    def handle_starttag(self, tag, attributes):
        self.in_code += tag in ("code", "pre", "kbd", "script", "style")
        read = ("title", "alt", "placeholder", "aria-label", "label")
        self.words += [value for name, value in attributes if name in read and value]

    def handle_endtag(self, tag):
        self.in_code -= tag in ("code", "pre", "kbd", "script", "style")

    def handle_data(self, text):
        if not self.in_code:
            self.words.append(text)


def english_in_template(source):
    tree, shown = Environment().parse(CLASS_BLOCK.sub("", source)), Shown()
    shown.feed("0".join(each.data for each in tree.find_all(nodes.TemplateData)))
    spelled = [each.value for each in tree.find_all(nodes.Const) if isinstance(each.value, str)]
    seen = [text for text in shown.words if re.search(r"[a-z]{3}", text.replace("omahakit", ""))]
    return {text.strip() for text in (*seen, *filter(PROSE.search, spelled))} - NOT_PROSE


def test_no_script_holds_english():
    found = {path.name: [*english_in_script(source)] for path, source in SCRIPTS.items()}
    assert {name: words for name, words in found.items() if words} == {}


def test_no_template_holds_english():
    found = {path.name: english_in_template(source) for path, source in TEMPLATES.items()}
    assert {name: words for name, words in found.items() if words} == {}


@pytest.mark.parametrize(
    ("find", "source"),
    [
        (english_in_script, 'el("button", { class: "button primary" }, "Fold");'),
        (english_in_script, "toast(`${name} is out`);"),
        (english_in_script, 'if (a) throw new Error(`The ${b} is gone`); say("wait for it");'),
        (english_in_template, '<p class="muted small">{{ t("a.b") }} wins</p><code>serve</code>'),
        (english_in_template, '<input name="board" placeholder="Any cards">'),
        (english_in_template, '{{ field("name", "Your name") }}'),
    ],
)
def test_english_is_found(find, source):
    assert len([*find(source)]) == 1


def template_calls():
    for source in TEMPLATES.values():
        for call in Environment().parse(source).find_all(nodes.Call):
            if getattr(call.node, "name", "") == "t" and isinstance(call.args[0], nodes.Const):
                yield call.args[0].value, {each.key for each in call.kwargs}


def script_calls():
    """Those whose key and arguments are written in place."""
    for source in SCRIPTS.values():
        for call in re.finditer(r'\b(?:t|rich)\(\s*"([\w.-]+)"\s*(?:\)|,\s*\{)', source):
            own, depth = "", int(call[0].endswith("{"))
            for letter in source[call.end() : call.end() + 1000]:
                if not depth:
                    break
                depth += (letter in "([{") - (letter in ")]}")
                own += letter * (depth == 1)
            if "..." not in own:
                yield call[1], set(re.findall(r"(?:^|,)\s*(\w+)\s*(?=[:,]|$)", own))


def test_each_line_that_a_page_says_is_there_with_its_blanks():
    calls = [*template_calls(), *script_calls()]
    assert len(calls) > 1000
    assert {key for key, _ in calls} - LINES.keys() == set()
    for key, given in calls:
        counted = set() if isinstance(LINES[key], str) else {"count"}
        assert blanks_of(LINES[key]) | counted <= given, key


def test_each_line_of_the_pages_is_said():
    said = set().union(*map(keys_in, SCRIPTS.values()))
    for source in TEMPLATES.values():
        for each in Environment().parse(source).find_all(nodes.Const):
            text = str(each.value)
            # A template may begin a key, and add its end with ~.
            begun = re.fullmatch(r"\w+\.(?:[\w.]*[._])?", text)
            said |= {key for key in LINES if key.startswith(text)} if begun else {text}
    assert LINES.keys() - said == set()
