"""Clubs: getting in, what members read and ask, and their games."""

from fastapi import APIRouter

from omahakit.web.routes.clubs import doors, figures, games, home, pages

router = APIRouter()
for subject in (doors, figures, games, home, pages):
    router.include_router(subject.router)
