import subprocess
import sys

from prometheus_client.parser import text_string_to_metric_families


def test_they_are_off_and_not_even_loaded_unless_asked_for(server, browser):
    assert browser(server).http.get("/metrics").status_code == 404
    check = "import sys, omahakit.web.app; sys.exit('prometheus_client' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0


def test_they_count_what_happens_and_name_nothing(own_server, browser):
    server = own_server(OMAHA_METRICS="1")
    ann = browser(server)
    table_id = ann.create_table("Annabel")
    tab, _ = ann.visit(table_id), ann.visit(table_id)
    for _ in range(3):
        tab.do("chat", text="hello")
    assert tab.send("fold")["type"] == "refused"
    reply = browser(server).http.get("/metrics")
    assert reply.headers["content-type"].startswith("text/plain; version=")
    assert "set-cookie" not in reply.headers
    assert table_id not in reply.text and "Annabel" not in reply.text
    figures = {
        " ".join([sample.name, *sample.labels.values()]): sample.value
        for family in text_string_to_metric_families(reply.text)
        for sample in family.samples
    }
    expected = {
        "omaha_tables": 1,
        "omaha_sockets": 2,
        "omaha_action_seconds_count ok": 3,
        "omaha_action_seconds_count refused": 1,
        "omaha_commit_seconds_count": 4,
        "omaha_jobs_waiting long": 0,
        "omaha_jobs_running long": 0,
    }
    assert {name: figures[name] for name in expected} == expected
    assert figures["omaha_commit_seconds_sum"] > 0 < figures["omaha_action_seconds_sum ok"]
