"""Another version of this program, to measure beside it."""

import io
import subprocess
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parent.parent
AGAINST_HELP = "a checkout or a commit to measure too, such as 3304b77"


@contextmanager
def source_of(version: str) -> Iterator[Path]:
    """The folder to put on its PYTHONPATH. `version` is a checkout's path, or a commit."""
    if (Path(version) / "src" / "omahakit").is_dir():
        yield Path(version).resolve() / "src"
        return
    command = ["git", "-C", ROOT, "archive", "--format=zip", "--end-of-options", version, "src"]
    archive = subprocess.run(command, capture_output=True)
    if archive.returncode:
        raise SystemExit(f"{version} is neither a checkout of omahakit nor one of its commits")
    with TemporaryDirectory() as folder:
        zipfile.ZipFile(io.BytesIO(archive.stdout)).extractall(folder)
        yield Path(folder) / "src"


def beside(ours: dict[str, float], theirs: dict[str, float]) -> dict[str, object]:
    return {
        name: {
            "here": round(value, 1),
            "against": round(theirs[name], 1),
            "ratio": round(value / theirs[name], 3),
        }
        for name, value in ours.items()
    }
