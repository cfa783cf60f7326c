"""names.txt lists every tag, field and value that is stored. None may be renamed."""

from pathlib import Path

import msgspec.inspect as shapes

from omahakit.club.model import events as of_clubs
from omahakit.club.model.games import Sheet
from omahakit.club.model.state import State as ClubState
from omahakit.director.model import events as directed
from omahakit.director.model.state import State as DirectorState
from omahakit.table import events
from omahakit.table.model.state import State

LISTED = Path(__file__).with_name("names.txt")


def names(path, shape, seen):
    """A shape's fields are listed under the first path that leads to it."""
    if isinstance(shape, shapes.StructType | shapes.DataclassType | shapes.NamedTupleType):
        if shape.cls not in seen:
            seen.add(shape.cls)
            path += f"<{shape.tag}>" if getattr(shape, "tag", None) else ""
            yield path
            for field in shape.fields:
                yield from names(f"{path}.{field.encode_name}", field.type, seen)
        else:
            yield path
    elif isinstance(shape, shapes.UnionType):
        for each in shape.types:
            yield from names(path, each, seen)
    elif isinstance(shape, shapes.LiteralType):
        yield from (f"{path} = {value}" for value in shape.values)
    elif isinstance(shape, shapes.EnumType):
        yield from (f"{path} = {member.value}" for member in shape.cls)
    elif inner := getattr(shape, "item_type", None) or getattr(shape, "value_type", None):
        yield from names(path, inner, seen)
    else:
        yield path


def stored_names():
    seen = set()
    found = set(names("snapshot", shapes.type_info(State), seen))
    for kind in events.EVENT_TYPES:
        found.update(names("event ", shapes.type_info(kind), seen))
    found.update(names("director's snapshot", shapes.type_info(DirectorState), seen))
    for kind in directed.EVENT_TYPES:
        found.update(names("director's event ", shapes.type_info(kind), seen))
    found.update(names("club's snapshot", shapes.type_info(ClubState), seen))
    found.update(names("club's report", shapes.type_info(Sheet), seen))
    for kind in of_clubs.EVENT_TYPES:
        found.update(names("club's event ", shapes.type_info(kind), seen))
    return found


def test_the_list_is_what_is_stored():
    found, listed = stored_names(), set(LISTED.read_text("utf-8").splitlines())
    assert not listed - found, "users' databases hold these"
    assert not found - listed, f"add these to {LISTED.name}, and see docs/architecture.md"


def test_no_tag_is_taken_from_a_class_name():
    source = Path(events.__file__).read_text("utf-8")
    for kind in events.EVENT_TYPES:
        assert f'tag="{kind.__struct_config__.tag}"' in source
