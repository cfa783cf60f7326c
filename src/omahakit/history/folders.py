"""The files that a path stands for."""

from pathlib import Path

from omahakit.errors import OmahaError

# In a folder, other files that hold no history are passed over.
_SUFFIXES = (".phh", ".phhs")


def files_in(path: Path) -> list[tuple[Path, bool]]:
    """Each file, and whether it is meant to be a history."""
    if not path.is_dir():
        if not path.exists():
            raise OmahaError(f"{path}: no such file or folder")
        return [(path, True)]
    return [
        (file, file.suffix.lower() in _SUFFIXES)
        for file in sorted(path.rglob("*"))
        if file.is_file() and not is_hidden(file.relative_to(path))
    ]


def is_hidden(within_folder: Path) -> bool:
    return any(part[0] == "." for part in within_folder.parts)
