"""The table's page and its files, which browsers keep; and what a home screen needs."""

import re
import struct
from urllib.parse import urljoin

import pytest


@pytest.fixture
def http(server, browser):
    return browser(server).http


def linked(http, **form):
    table_id = http.post("/api/tables", json={"name": "Ann", "form": form}).json()["id"]
    return re.findall(r'"(/static/v/[^"]+)"', http.get(f"/t/{table_id}").text)


def test_the_files_of_a_table_are_compressed_kept_and_the_same_as_at_their_fixed_addresses(http):
    urls = linked(http)
    assert any("+" in url for url in urls)
    for url in urls:
        reply = http.get(url)
        assert reply.headers["content-encoding"] == "gzip"
        assert "immutable" in reply.headers["cache-control"]
        folder, names, suffix = re.fullmatch(r"/static/v/\w+/(.+)/(.+)\.(\w+)", url).groups()
        parts = (http.get(f"/static/{folder}/{name}.{suffix}").text for name in names.split("+"))
        assert reply.text == "".join(parts)
    plain = http.get(urls[0], headers={"Accept-Encoding": "identity"})
    assert "content-encoding" not in plain.headers and plain.text == http.get(urls[0]).text


def test_a_table_preloads_only_what_its_kind_needs_at_once(http):
    cash, ledger = (" ".join(linked(http, kind=kind)) for kind in ("online", "ledger"))
    assert "felt/seat.js" in cash and "ledger/dock.js" in ledger
    assert "ledger/dock.js" not in cash and "room/menu.js" not in cash + ledger


def test_another_versions_address_is_not_kept_and_an_unknown_file_is_not_found(http):
    assert http.get("/static/v/old/js/look.js").headers["cache-control"] == "no-store"
    for path in ("js/none.js", "css/base+none.css", "%2e%2e/app.py", ""):
        assert http.get(f"/static/v/old/{path}").status_code == 404


def test_the_manifest_has_icons_of_the_sizes_that_it_gives(http):
    url = re.search(r'rel="manifest" href="([^"]+)"', http.get("/").text)[1]
    manifest = http.get(url).json()
    assert (manifest["display"], manifest["start_url"]) == ("standalone", "/")
    assert {icon["sizes"] for icon in manifest["icons"]} >= {"192x192", "512x512"}
    for icon in manifest["icons"]:
        png = http.get(urljoin(url, icon["src"])).content
        assert "{}x{}".format(*struct.unpack(">II", png[16:24])) == icon["sizes"]
