"""The sample's collection of hands."""

from tests.history.samples import phh
from tests.support.client import Browser
from tests.support.clubs import ok
from tests.support.uploads import answer, collect


def collection(browsers: dict[str, Browser], table: str) -> tuple[str, str]:
    """Ann's, which Bob's device may open too. Gives its id, and that of a link to one hand."""
    ann = browsers["Ann"].http
    path = collect(ann, {"hand.phh": phh().encode()})
    ok(ann.post(f"{path}/tables/{table}", json={}))
    hand = answer(ann, f"{path}/hands")["hands"][0]
    ok(ann.post(f"{path}/hands/{hand['id']}/note", json={"note": "Too thin?", "tags": ["River"]}))
    names = [{"site": "omahakit", "name": "Bob"}]
    ok(ann.post(f"{path}/people", json={"person": "Robert", "names": names}))
    # One link is used, and the other is left waiting.
    used, _ = (ok(ann.post(f"{path}/devices/link"))["url"] for _ in range(2))
    ok(browsers["Bob"].http.post(f"{path}/devices", json={"token": used.partition("#device=")[2]}))
    shared = ok(ann.post(f"{path}/hands/{hand['id']}/share"))["url"]
    return path.rpartition("/")[2], shared.rpartition("/")[2]
