"""Uploading histories as the page does."""

import json

from tests.support.client import eventually


def post_files(http, files, password=""):
    """`files` maps names to bytes."""
    listed = [{"name": name, "size": len(content)} for name, content in files.items()]
    manifest = json.dumps({"files": listed, "password": password}).encode()
    return http.post("/api/uploads", content=b"".join([manifest, b"\n", *files.values()]))


def upload(http, files):
    """The upload's id and its first page, once it has all been read."""
    reply = post_files(http, files)
    assert reply.status_code == 201, reply.text
    path = f"/api/uploads/{reply.json()['id']}/hands"
    eventually(lambda: http.get(path).json()["progress"] == 1)
    return reply.json()["id"], http.get(path).json()
