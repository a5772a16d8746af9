import json

from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection


def large(size, letter="x"):
    return {"nodes": [{"name": "n"}], "files": {"large": letter * size}}


def post_upload(client, scenario):
    return client.post("/scenarios/upload", {"upload": SimpleUploadedFile("a.json", json.dumps(scenario).encode())})


def upload_workspace(client, scenario):
    """Its ref."""
    return f"workspace-{post_upload(client, scenario)['HX-Redirect'].rpartition('/')[2]}"


def type_line(client, ref, line, revision=0):
    return client.post(f"/bench/{ref}/do/type", {"typed": line, "revision": revision, "saves": "[]"})


def database_bytes():
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT (page_count - freelist_count) * page_size "
            "FROM pragma_page_count, pragma_freelist_count, pragma_page_size"
        )
        return cursor.fetchone()[0]
