"""Clubs: getting in, what members read and ask, and their games."""

from fastapi import APIRouter

from omahakit.web.routes.clubs import cash_books, doors, figures, games, home, importing, pages

router = APIRouter()
for subject in (cash_books, doors, figures, games, home, importing, pages):
    router.include_router(subject.router)
