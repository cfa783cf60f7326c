"""The hand database's pages and routes."""

from fastapi import APIRouter

from omahakit.web.routes.collections import adding, owning, pages, questions

router = APIRouter()
for subject in (pages, owning, adding, questions):
    router.include_router(subject.router)
