"""`omaha verify`"""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

from omahakit.cli.options import expand_home
from omahakit.cli.output import counted, one_line
from omahakit.errors import OmahaError
from omahakit.text import ENGLISH, say

if TYPE_CHECKING:
    from omahakit.proof.shapes import Proof

MOST_KILOBYTES = 1000


def verify(
    paths: Annotated[list[Path], Argument(metavar="FILE", help="Proofs, as downloaded.")],
    as_json: Annotated[bool, Option("--json", help="Print a line of JSON for each proof.")] = False,
) -> None:
    """Check proofs of deals, with no server."""
    from omahakit.proof.checking import faults_in, placed_cards

    proofs, failed = [_read(path) for path in paths], False
    for path, proof in zip(paths, proofs, strict=True):
        faults = [*map(ENGLISH, faults_in(proof))]
        cards = len({each.slot for each in placed_cards(proof)})
        seeded = [each.name for each in proof.seeds if each.seed]
        missing = [each.name for each in proof.seeds if not each.seed]
        failed |= bool(faults)
        if as_json:
            found = {"holds": not faults, "faults": faults, "seal": proof.seal, "cards": cards}
            seeds = {"seeds": seeded, "missing_seeds": missing}
            print(json.dumps({"file": str(path), "hand": proof.hand} | found | seeds))
            continue
        print(one_line(f"{path}: hand {proof.hand} {'DOES NOT HOLD' if faults else 'holds'}"))
        for line in faults or _summary(proof.seal, cards, seeded, missing):
            print(f"  {one_line(line)}")
    if failed:
        raise Exit(1)


def _read(path: Path) -> "Proof":
    from omahakit.proof.checking import read_proof

    with expand_home(path).open("rb") as file:
        data = file.read(1000 * MOST_KILOBYTES + 1)
    try:
        if len(data) > 1000 * MOST_KILOBYTES:
            raise OmahaError(say("proof.too_large", kilobytes=MOST_KILOBYTES))
        return read_proof(data)
    except OmahaError as error:
        raise OmahaError(f"{path}: {error}") from None


def _summary(seal: str, cards: int, seeded: list[str], missing: list[str]) -> list[str]:
    lines = [f"{counted(cards, 'card')} checked against the seal {seal}"]
    if seeded:
        lines.append(f"seeds from {', '.join(seeded)}")
    else:
        lines.append("no seeds, so the server alone chose the order")
    return [*lines, f"pledged but missing: {', '.join(missing)}"] if missing else lines
