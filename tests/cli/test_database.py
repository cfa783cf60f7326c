"""`--database` and `omaha copy`."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from omahakit.store import Store, TableWrite
from omahakit.store.copying import copy_all
from omahakit.store.errors import StoreError
from omahakit.store.leases import Peer
from omahakit.store.location import read_address
from tests.history.samples import phh
from tests.support.client import Browser
from tests.support.postgresql import PASSWORD, free_port, run_sql
from tests.support.server import UNTHROTTLED, Server, clean_environment, run_omaha
from tests.support.uploads import upload

RELEASED = Path(__file__).parents[1] / "stored" / "format-1" / "omahakit.db"


def omaha(*arguments, program=None, **env):
    if program:
        command, env = [*program, *arguments], clean_environment(**env)
        done = subprocess.run(command, capture_output=True, text=True, env=env, timeout=60)
    else:
        done = run_omaha(*arguments, **env)
    assert PASSWORD not in done.stdout + done.stderr
    return done


def refusal(*arguments, **options):
    done = omaha(*arguments, **options)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1), done.stderr
    return done.stderr


def test_a_database_that_cannot_be_used_is_refused_in_one_line(postgres, tmp_path):
    url, newer, foreign = (postgres.new_database() for _ in range(3))
    Store(tmp_path, newer).close()
    run_sql(newer, "UPDATE alembic_version SET version_num = '9999'")
    run_sql(foreign, "CREATE TABLE recipes (name text)")
    causes = {
        url.replace(f":{postgres.port}/", f":{free_port()}/"): "Connection refused",
        url.replace(PASSWORD, f"{PASSWORD}x"): "password authentication failed",
        f"{url}x": "does not exist",
        newer: "newer omahakit",
        foreign: "not an omahakit database",
        postgres.new_database("ENCODING LATIN1 TEMPLATE template0"): "UTF8",
    }
    for address, cause in causes.items():
        with pytest.raises(StoreError, match=cause) as raised:
            Store(tmp_path, address)
        assert PASSWORD not in str(raised.value) and "\n" not in str(raised.value)
    assert "newer omahakit" in refusal("serve", "--data", tmp_path, OMAHA_DATABASE=newer)


def test_an_address_in_the_wrong_place_is_not_repeated():
    url = f"postgresql://ann:{PASSWORD}@127.0.0.1:1/room"
    assert "extra argument" in refusal("serve", url, f"postgres:///room?password={PASSWORD}")
    assert "--database" in refusal("serve", "--data", url)


def test_a_link_that_others_could_not_use_is_refused(postgres, tmp_path):
    serve = ["serve", "--port", "0", "--data", tmp_path, "--link"]
    shared = {"OMAHA_DATABASE": postgres.new_database()}
    Store(tmp_path, shared["OMAHA_DATABASE"]).close()
    assert "share a --database" in refusal(*serve, "127.0.0.1")
    assert "must look like" in refusal(*serve, "http://127.0.0.1", **shared)
    assert "the one address" in refusal(*serve, "0.0.0.0", **shared)
    assert "another with --link" in refusal(*serve, f"127.0.0.1:{postgres.port}", **shared)


@pytest.mark.parametrize(
    "address",
    [
        "postgresql://ann:hush@hush@127.0.0.1/room",
        "postgresql://ann:12/hush@127.0.0.1/room",
        "postgresql://ann:hush%zz@127.0.0.1/room",
        "postgresql://ann:hush/room",
        "postgresql://127.0.0.1/room?pasword=hush",
        "mysql://ann:hush@127.0.0.1/room",
        "host=127.0.0.1 password=hush",
    ],
)
def test_a_malformed_address_is_not_repeated(address):
    with pytest.raises(StoreError, match="must look like") as raised:
        read_address(address)
    assert "hush" not in str(raised.value)


def test_a_missing_extra_is_named(tmp_path):
    without = "import sys; sys.modules['psycopg'] = None; from omahakit.cli import main; main()"
    arguments = ["serve", "--data", tmp_path, "--database", "postgresql://127.0.0.1:1/room"]
    assert "omahakit[postgresql]" in refusal(*arguments, program=[sys.executable, "-c", without])


def test_a_backup_of_postgresql_is_left_to_pg_dump():
    assert "pg_dump" in refusal("backup", OMAHA_DATABASE=f"postgresql://ann:{PASSWORD}@db/room")


def test_a_released_folder_moves_to_postgresql_plays_on_and_moves_back(postgres, tmp_path):
    url, old, new = postgres.new_database(), tmp_path / "old", tmp_path / "new"
    old.mkdir()
    shutil.copy(RELEASED, old)
    there = json.loads(omaha("copy", old, url, "--json").stdout)
    server = Server(tmp_path / "scratch", UNTHROTTLED, ["--database", url])
    with server, Browser(server) as ann:
        table_id = ann.create_table()
        ann.visit(table_id).do("chat", text="in PostgreSQL ♠")
        upload_id, page = upload(ann.http, {"hand.phh": phh().encode()})
        assert len(page["hands"]) == 1
    assert PASSWORD not in server.output
    # Only what can be made again from the database.
    assert [path.name for path in server.data_dir.iterdir()] == ["upload-index"]
    assert f"{there['tables'] + 1} tables" in omaha("copy", url, new).stdout
    with Store(old) as before, Store(new) as after:
        tables = before.keeping.tables()
        assert len(tables) == there["tables"] > 0
        for table in tables:
            assert after.events(table.id) == before.events(table.id)
            assert after.load(table.id) == before.load(table.id)
        assert "in PostgreSQL ♠".encode() in after.events(table_id)[-1]
        assert list(after.uploads.parts(upload_id, 0)) == [phh().encode()]


def test_a_copy_replaces_nothing_and_leaves_no_play_behind(postgres, tmp_path):
    url, folder = postgres.new_database(), tmp_path / "data"
    address = read_address(url)

    def refused(cause, source, destination):
        with pytest.raises(StoreError, match=cause):
            copy_all(source, destination)

    refused("no database in", folder, address)
    refused("nothing in", address, tmp_path / "other")
    with Store(folder) as store:
        store.append([TableWrite("a", 1, 1, [b"event"])])
        refused("another server", folder, address)
    copy_all(folder, address)
    refused("not empty", folder, address)
    with Store(folder, url) as store:
        store.leases.renew(Peer(store.leases.server_id, "127.0.0.1", 1, ""), 60)
        refused("a server is using", address, tmp_path / "other")


def test_a_copy_that_differs_is_noticed_and_not_kept(postgres, tmp_path):
    url = postgres.new_database()
    with Store(tmp_path) as store, Store(tmp_path, url):
        store.append([TableWrite("a", 1, 1, [b"event"])])
    run_sql(
        url,
        """CREATE FUNCTION spoil() RETURNS trigger LANGUAGE plpgsql
               AS $$ BEGIN NEW.body = 'evenT'; RETURN NEW; END $$;
           CREATE TRIGGER spoil BEFORE INSERT ON events FOR EACH ROW EXECUTE FUNCTION spoil()""",
    )
    done = omaha("copy", tmp_path, url)
    assert done.returncode == 1 and "events differs" in done.stderr
    assert run_sql(url, "SELECT * FROM events") == []
