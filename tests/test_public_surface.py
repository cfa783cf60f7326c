"""public_surface.txt lists what programs may rely on. A released line is never removed."""

import inspect
import re
from enum import Enum
from pathlib import Path
from typing import get_args, get_type_hints

import msgspec.inspect as shapes
import pytest
import typer

import omahakit
from omahakit.cli import app
from omahakit.director.commands import AnyCommand as LobbyCommand
from omahakit.server import messages
from omahakit.server.tournament import GetReport
from omahakit.store import Store
from omahakit.table.view.proof import DealNews
from omahakit.web.app import create_app
from omahakit.web.front import Front
from omahakit.web.histories.receiving import Manifest
from omahakit.web.settings import ServerSettings
from tests.support.http_surface import reply_fields
from tests.support.server import UNTHROTTLED, Server

LISTED = Path(__file__).with_name("public_surface.txt")
# As docs/library.md says, programs are given these and never make one.
GIVEN = ("Collection", "HandEnding", "ParsedHand", "Solution")
# As docs/reference/routes.md says, only our own pages may rely on the fields of these routes.
FOR_OUR_PAGES = re.compile(
    r"/api/(clubs/{club_id}/(?!join$|standings$).+|clubs/{club_id}|games/.+|solver/.+|chip-case"
    r"|tournaments/preview|collections/{collection_id}(?!/files$).*)"
)


def arguments(name, function):
    """Each by name and position, as a caller may use either."""
    parameters = [p for p in inspect.signature(function).parameters.values() if p.name != "self"]
    for position, p in enumerate(parameters):
        how = "keyword" if p.kind is p.KEYWORD_ONLY else position
        yield f"python {name}({how}: {p.name}{'' if p.default is p.empty else '?'})"


def classes_in(hint):
    if inspect.isclass(hint) and hint.__module__.startswith("omahakit"):
        yield hint
    for inner in get_args(hint):
        yield from classes_in(inner)


def hints(thing):
    try:
        return get_type_hints(thing.fget if isinstance(thing, property) else thing)
    except NameError:
        # NumPy's types are imported only for type checkers, and lead to no class of ours.
        return {}


def members(kind, seen):
    """A class's attributes, and those of the results that they lead to."""
    if kind in seen:
        return
    seen.add(kind)
    own = {name: value for name, value in vars(kind).items() if not name.startswith("_")}
    fields = {name: hint for name, hint in hints(kind).items() if not name.startswith("_")}
    reached = list(fields.values())
    yield from (f"python {kind.__name__}.{name}" for name in {*own, *fields})
    for name, value in own.items():
        if inspect.isfunction(value := getattr(value, "__func__", value)):
            yield from arguments(f"{kind.__name__}.{name}", value)
        if inspect.isfunction(value) or isinstance(value, property):
            reached.append(hints(value).get("return"))
    for hint in reached:
        for inner in classes_in(hint):
            yield from members(inner, seen)


def library():
    seen = set()
    for name in omahakit.__all__:
        thing = getattr(omahakit, name)
        yield f"python {name}"
        if inspect.isfunction(thing):
            yield from arguments(name, thing)
            for result in classes_in(thing.__annotations__["return"]):
                yield from members(result, seen)
        elif inspect.isclass(thing):
            yield from members(thing, seen)
            if inspect.isfunction(thing.__init__) and not (
                issubclass(thing, Enum) or name in GIVEN
            ):
                yield from arguments(name, thing.__init__)
    hands, board = ["AsAhKsKh", "JdTd9c8c"], "2c3c4c5c6c"
    solution = omahakit.solve(hands, board, pot=10, stack=10)
    for made in (omahakit.Range("AA"), omahakit.equity(hands, board), solution, solution.node()):
        yield from (f"python {type(made).__name__}.{n}" for n in vars(made) if n[0] != "_")
    yield from (f"python bots.{name}" for name in omahakit.bots.__all__)
    from omahakit.bots import environment

    yield from arguments("bots.environment.env", environment.env)


def commands():
    for name, command in typer.main.get_command(app).commands.items():
        yield f"command {name}"
        for parameter in command.params:
            flags = [flag for flag in parameter.opts if flag.startswith("-")]
            flags += [f"${parameter.envvar}"] if parameter.envvar else []
            yield from (f"command {name} {flag}" for flag in flags)


def routes(routers):
    for route in routers:
        if inner := getattr(route, "original_router", None):
            yield from routes(inner.routes)
        elif hasattr(route, "endpoint"):
            methods = getattr(route, "methods", {"SOCKET"}) - {"HEAD"}
            yield from (f"route {method} {route.path}" for method in methods)
            if FOR_OUR_PAGES.fullmatch(route.path):
                continue
            source = inspect.getsource(route.endpoint)
            for name in re.findall(r"read_json\(request, (\w+)\)", source):
                body = shapes.type_info(route.endpoint.__globals__[name])
                yield from fields(f"body POST {route.path} ", body)


def fields(path, shape):
    if isinstance(shape, shapes.StructType):
        path += f"<{shape.tag}>" if shape.tag else ""
        yield path
        for field in shape.fields:
            yield from fields(f"{path}.{field.encode_name}", field.type)
    elif isinstance(shape, shapes.UnionType):
        for each in shape.types:
            yield from fields(path, each)
    elif isinstance(shape, shapes.LiteralType):
        yield from (f"{path} = {value}" for value in shape.values)
    elif inner := getattr(shape, "item_type", None):
        yield from fields(path, inner)
    else:
        yield path


def surface(folder):
    with Server(folder, UNTHROTTLED) as server:
        replies = reply_fields(server)
    with Store(folder) as store:
        return {
            *replies,
            *fields("body POST /api/uploads ", shapes.type_info(Manifest)),
            *library(),
            *commands(),
            *routes(create_app(store, ServerSettings(), Front(ServerSettings())).routes),
            *fields("socket in ", shapes.type_info(messages.Incoming)),
            *fields("socket out ", shapes.type_info(messages.Update | messages.Reply | DealNews)),
            *fields("lobby in ", shapes.type_info(LobbyCommand | GetReport)),
            *fields("lobby out ", shapes.type_info(messages.LobbyUpdate)),
            *(f"socket close {code.value}" for code in messages.CloseCode),
        }


def test_the_list_is_the_public_surface(tmp_path):
    pytest.importorskip("pettingzoo")
    found, listed = surface(tmp_path), set(LISTED.read_text("utf-8").splitlines())
    assert not listed - found, "programs may rely on these"
    assert not found - listed, f"make these private, or add them to {LISTED.name} for good"


def test_the_package_is_marked_as_typed():
    assert Path(omahakit.__file__).with_name("py.typed").is_file()
