import json
from pathlib import Path

import pytest

from tests.support.server import run_omaha

VECTOR = Path(__file__).parents[2] / "docs" / "deal-proof.json"


def test_a_proof_holds_however_it_was_saved(tmp_path):
    paths = [tmp_path / encoding for encoding in ("utf-8", "utf-8-sig", "utf-16")]
    for path in paths:
        path.write_text(VECTOR.read_text(), path.name, newline="\r\n")
    done = run_omaha("verify", "--json", *paths)
    assert (done.returncode, done.stderr) == (0, "")
    found = {"hand": 7, "holds": True, "faults": [], "seal": json.loads(VECTOR.read_text())["seal"]}
    found |= {"cards": 11, "seeds": ["Ann", "Cy"], "missing_seeds": ["Ben"]}
    assert [*map(json.loads, done.stdout.splitlines())] == [{"file": str(p)} | found for p in paths]


def test_status_1_names_what_does_not_hold(tmp_path):
    proof = json.loads(VECTOR.read_text())
    proof["boards"][1][4]["card"] = "Ah"
    (path := tmp_path / "changed.json").write_text(json.dumps(proof))
    done = run_omaha("verify", path, VECTOR)
    assert done.returncode == 1
    assert "DOES NOT HOLD\n  Ah on board 2 is not the card that was committed to\n" in done.stdout
    assert "hand 7 holds" in done.stdout and "pledged but missing: Ben" in done.stdout


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not a proof"),
        ("[" * 100_000, "not a proof"),
        (" " * 1_000_001, "at most 1,000 KB"),
        ('{"message": "This hand has no proof"}', "missing required field"),
        (VECTOR.read_text().replace("deal-1", "deal-2"), "scheme"),
    ],
    ids=["empty", "nested", "large", "a refusal", "another scheme"],
)
def test_what_is_no_proof_gives_status_2(tmp_path, text, cause):
    (path := tmp_path / "a.json").write_text(text)
    done = run_omaha("verify", path)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr and "a.json" in done.stderr and done.stderr.count("\n") == 1
