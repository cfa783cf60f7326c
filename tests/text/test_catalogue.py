import ast
import re
from pathlib import Path

import msgspec
import pytest

import omahakit
from omahakit.table import commands as c
from omahakit.text import ENGLISH, Text, amount_of, say
from scripts.translations import blanks_of
from tests.support.room import Room

TREES = [ast.parse(path.read_bytes()) for path in Path(omahakit.__file__).parent.rglob("*.py")]
NODES = [node for tree in TREES for node in ast.walk(tree)]
SAID = [
    call
    for tree in TREES
    if "omahakit.text" in {getattr(node, "module", "") for node in tree.body}
    for call in ast.walk(tree)
    if isinstance(call, ast.Call) and getattr(call.func, "id", "") == "say"
]


def test_each_message_is_in_the_catalogue_and_fills_its_blanks():
    plain = [call for call in SAID if isinstance(call.args[0], ast.Constant)]
    assert len(plain) > 200
    for call in plain:
        key, given = call.args[0].value, {each.arg for each in call.keywords}
        assert blanks_of(ENGLISH.messages[key]) - {"count"} == given - {"count"}, key


def test_each_line_of_the_catalogue_is_said():
    spelled = {node.value for node in NODES if isinstance(node, ast.Constant)}
    patterns = [
        "".join(re.escape(p.value) if isinstance(p, ast.Constant) else ".+" for p in node.values)
        for node in NODES
        if isinstance(node, ast.JoinedStr)
        and isinstance(node.values[0], ast.Constant)
        and "." in node.values[0].value
    ]
    for key in {key.partition("@")[0] for key in ENGLISH.messages}:
        assert key in spelled or any(re.fullmatch(each, key) for each in patterns), key


@pytest.mark.parametrize(
    ("message", "words"),
    [
        (amount_of(123456, 2, "$"), "$1,234.56"),
        (say("level.minutes", count=1), "1 minute"),
        (say("level.minutes", count=15), "15 minutes"),
        (
            say("entries.open", ways=["A", "", "b", "c"], level=3),
            "A, b and c to the end of level 3",
        ),
        (say("sentence", text=say("log.mucks", name="{ann}")), "{ann} mucks"),
    ],
)
def test_a_stored_message_is_put_into_words(message, words):
    assert ENGLISH(msgspec.json.decode(msgspec.json.encode(message), type=Text)) == words


@pytest.mark.parametrize("kind", ["online", "ledger"])
def test_nothing_is_stored_in_english(kind):
    room = Room(kind=kind)
    if kind == "ledger":
        room.send("Ann", c.StartHand)
        room.send("Ann", c.Fold)
        room.send("Ann", c.Fold)
        room.send("Ann", c.Undo)
    else:
        room.deal()
        room.finish(c.Call)
    stored = b"".join([room.table.snapshot(), *room.stored]).decode()
    texts = set(re.findall(r':"([^"]*[A-Za-z]{3} [^"]*)"|"([A-Z][a-z]{3,})"[,}]', stored))
    tags = {type(event).__name__ for event in room.events}
    assert {"".join(text) for text in texts if "cbr" not in text[0]} - tags == {"Omaha"}
