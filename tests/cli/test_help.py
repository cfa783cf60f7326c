import subprocess
import sys

SLOW_TO_IMPORT = {"alembic", "fastapi", "jinja2", "numba", "numpy", "rich", "sqlalchemy", "uvicorn"}


def test_help_lists_the_commands_and_loads_nothing_slow():
    command = [sys.executable, "-X", "utf8", "-X", "importtime", "-m", "omahakit", "--help"]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=60)
    assert done.returncode == 0
    assert {"serve", "showdown", "replay"} <= set(done.stdout.split())
    imported = {line.rpartition("|")[2].strip().split(".")[0] for line in done.stderr.splitlines()}
    assert "typer" in imported
    assert not imported & SLOW_TO_IMPORT
