"""The quota, expiry and deleting, with other servers on the same PostgreSQL."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from tests.cli.test_storage import ids, storage
from tests.support.client import COOKIE, eventually
from tests.support.postgresql import run_sql
from tests.support.server import UNTHROTTLED, Server
from tests.support.uploads import post_files
from tests.web.test_keeping import close_code, history


@pytest.fixture(scope="module")
def url(postgres):
    return postgres.new_database()


@pytest.fixture(scope="module")
def servers(url, tmp_path_factory):
    env = UNTHROTTLED | {"OMAHA_DATABASE": url, "OMAHA_UPLOAD_QUOTA": "1"}
    with ExitStack() as stack:
        both = [stack.enter_context(Server(tmp_path_factory.mktemp("data"), env)) for _ in "ab"]
        yield both
    assert not [server.output for server in both if "Traceback" in server.output]


@pytest.fixture
def ann(servers, browser):
    """One browser, as each server sees it."""
    here, there = map(browser, servers)
    there.http.cookies.set(COOKIE, here.secret, domain="127.0.0.1")
    return here, there


def assert_gone(table_id, tab, ann, url):
    assert close_code(tab.socket) in (1012, 4404)
    for each in ann:
        assert close_code(each.socket(table_id)) == 4404
        assert each.http.get(f"/api/tables/{table_id}/night").status_code == 404
    for table in ("events", "headings", "members"):
        assert not run_sql(url, f"SELECT 1 FROM {table} WHERE table_id = %s", table_id)


def ended_table(browser):
    table_id = browser.create_table()
    tab = browser.visit(table_id)
    tab.do("end_game")
    assert browser.http.get(f"/api/tables/{table_id}/night").status_code == 200
    return table_id, tab


def test_a_host_deletes_a_table_that_another_server_runs(ann, url):
    table_id, tab = ended_table(ann[0])
    assert ann[1].http.post(f"/api/tables/{table_id}/delete").status_code == 200
    assert_gone(table_id, tab, ann, url)


def test_a_server_expires_a_table_that_another_runs(ann, url, own_server):
    table_id, tab = ended_table(ann[0])
    playing = ann[0].create_table()
    third = own_server(OMAHA_DATABASE=url, OMAHA_KEEP_DAYS="0.000001")
    eventually(lambda: "for its age" in third.output)
    assert_gone(table_id, tab, ann, url)
    assert [table["id"] for table in ann[1].http.get("/api/tables").json()] == [playing]


def test_the_command_deletes_a_table_that_is_being_written_to(ann, url, tmp_path):
    table_id = ann[0].create_table(bots=3, sit=False)
    tab = ann[0].visit(table_id)
    tab.wait_for(lambda view: view["hand"])
    upload = post_files(ann[0].http, history(1)).json()["id"]
    assert ann[1].http.get(f"/api/uploads/{upload}/hands").status_code == 200
    done = storage(tmp_path, "--database", url, "--json", "--delete", "--force", table_id, upload)
    assert ids(done) == [table_id, upload]
    assert_gone(table_id, tab, ann, url)
    assert ann[1].http.get(f"/api/uploads/{upload}/hands").status_code == 404


def test_the_quota_is_one_for_all_servers(ann, url):
    with ThreadPoolExecutor() as pool:
        replies = list(pool.map(lambda each: post_files(each.http, history(400)), ann * 2))
    statuses = [reply.status_code for reply in replies]
    # Two that are listed in the same instant may both give way.
    assert set(statuses) == {201, 507} and statuses.count(201) <= 2
    assert len(run_sql(url, "SELECT DISTINCT upload_id FROM upload_parts")) == statuses.count(201)
