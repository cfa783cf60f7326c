"""The server's routes. Each module or package here has a `router` for one subject."""

from importlib import import_module
from pkgutil import iter_modules

from fastapi import APIRouter


def routers() -> list[APIRouter]:
    return [
        import_module(f"{__name__}.{subject.name}").router for subject in iter_modules(__path__)
    ]
