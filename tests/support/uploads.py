"""Uploading histories as the page does."""

import json

from tests.support.client import eventually


def post_files(http, files, password="", to="/api/uploads", **options):
    """`files` maps names to bytes."""
    listed = [{"name": name, "size": len(content)} for name, content in files.items()]
    manifest = json.dumps({"files": listed, "password": password}).encode()
    return http.post(to, content=b"".join([manifest, b"\n", *files.values()]), **options)


def upload(http, files):
    """The upload's id and its first page, once it has all been read."""
    reply = post_files(http, files)
    assert reply.status_code == 201, reply.text
    path = f"/api/uploads/{reply.json()['id']}/hands"
    eventually(lambda: http.get(path).json()["progress"] == 1)
    return reply.json()["id"], http.get(path).json()


def collect(http, files):
    """Add files to this browser's collection. Gives its path in the API."""
    path = f"/api/collections/{http.post('/api/collections').raise_for_status().json()['id']}"
    post_files(http, files, to=f"{path}/files").raise_for_status()
    return path


def answer(http, path):
    """Once the server's index has every file."""
    eventually(lambda: http.get(path).status_code != 202)
    return http.get(path).raise_for_status().json()
