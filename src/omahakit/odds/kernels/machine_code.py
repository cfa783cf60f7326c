"""Keeping a kernel's machine code between runs, and loading it."""

import os
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple
from uuid import uuid4

import llvmlite
from llvmlite import binding as llvm

SYMBOL = "omahakit_kernel"
_FOLDER = Path(__file__).parent
_DIGEST = sha256().digest_size
# Code lasts only as long as the engine that loaded it.
_engines: list[Any] = []


class Code(NamedTuple):
    # How many numbers the kernel gives.
    results: int
    object_file: bytes


def target_machine() -> Any:
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    target = llvm.Target.from_triple(llvm.get_process_triple())
    # MCJIT relocates only these.
    relocation = {"x86": "static", "ppc": "pic"}.get(target.name[:3], "default")
    return target.create_target_machine(*_processor(), reloc=relocation, jit=True)


def load(code: Code) -> int:
    """The address to call."""
    engine = llvm.create_mcjit_compiler(llvm.parse_assembly(""), target_machine())
    engine.add_object_file(llvm.ObjectFileRef.from_data(code.object_file))
    engine.finalize_object()
    _engines.append(engine)
    return int(engine.get_function_address(SYMBOL))


def is_stored(kernel: str) -> bool:
    return any(any(folder.glob(f"{kernel}-{_fingerprint()}-*.code")) for folder in _folders())


def read(kernel: str, kinds: str) -> Code | None:
    for folder in _folders():
        with suppress(OSError):
            stored = (folder / _file_name(kernel, kinds)).read_bytes()
            digest, body = stored[:_DIGEST], stored[_DIGEST:]
            # To run a damaged file would crash.
            if digest == sha256(body).digest():
                return Code(body[0], body[1:])
    return None


def store(kernel: str, kinds: str, code: Code) -> None:
    """In the first folder that can be written, if any can."""
    body = bytes([code.results]) + code.object_file
    for folder in _folders():
        path = folder / _file_name(kernel, kinds)
        draft = path.with_suffix(f".{uuid4().hex}")
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            draft.write_bytes(sha256(body).digest() + body)
            draft.replace(path)
            return
        with suppress(OSError):
            draft.unlink()


def _folders() -> Iterator[Path]:
    if chosen := os.environ.get("NUMBA_CACHE_DIR"):
        yield Path(chosen) / "omahakit"
        if os.access(chosen, os.W_OK | os.X_OK):
            return
    yield _FOLDER / "__pycache__"
    from platformdirs import user_cache_path

    yield user_cache_path("omahakit", appauthor=False)


def _file_name(kernel: str, kinds: str) -> str:
    return f"{kernel}-{_fingerprint()}-{sha256(kinds.encode()).hexdigest()[:10]}.code"


@cache
def _fingerprint() -> str:
    digest = sha256(f"{llvmlite.__version__} {llvm.get_process_triple()} {_processor()}".encode())
    for source in sorted(_FOLDER.glob("*.py")):
        digest.update(source.read_bytes())
    return digest.hexdigest()[:16]


def _processor() -> tuple[str, str]:
    """Its name and features, which Numba's variables override here as they do there."""
    if name := os.environ.get("NUMBA_CPU_NAME"):
        return name, os.environ.get("NUMBA_CPU_FEATURES", "")
    try:
        features = llvm.get_host_cpu_features().flatten()
    except RuntimeError:
        features = ""
    return llvm.get_host_cpu_name(), os.environ.get("NUMBA_CPU_FEATURES", features)
