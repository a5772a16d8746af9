"""What one visitor can make the server store. The last line is the MB that the copies and forks added."""

import argparse
import json
import sqlite3
import sys
import tempfile
from contextlib import closing
from http import HTTPStatus
from http.client import HTTPConnection
from pathlib import Path
from urllib.error import HTTPError
from urllib.parse import urlsplit

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from benchmarks.clients import Visitor
from benchmarks.servers import Podium
from simulator.limits import MEGABYTE

MOST_UPLOADS = 20


def large_scenario(name: str) -> str:
    files = {f"{name}-{number}.txt": "x" * (MEGABYTE // 2) for number in range(38)}
    return json.dumps({"nodes": [{"name": "node"}], "files": files})


def megabytes_stored(folder: Path) -> float:
    with closing(sqlite3.connect(folder / "podium.sqlite3")) as database:
        (size,) = database.execute("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size").fetchone()
    return float(size / MEGABYTE)


def copy(visitor: Visitor, ref: str) -> None:
    """Without following the answer to the copy's page, which would carry all its files."""
    with closing(HTTPConnection(urlsplit(visitor.url).netloc)) as connection:
        connection.request("POST", f"/bench/{ref}/copy", headers=visitor.headers)
        if (status := connection.getresponse().status) != HTTPStatus.FOUND:
            sys.exit(f"A copy was answered with {status}")


def upload_until_refused(visitor: Visitor) -> str:
    for number in range(MOST_UPLOADS):
        try:
            visitor.upload(large_scenario(f"other-{number}"))
        except HTTPError as refusal:
            return f"{number} more were stored, then {refusal.status}: {json.load(refusal)['error']}"
    sys.exit(f"{MOST_UPLOADS} large uploads were all stored")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--copies", type=int, default=50, help="by its owner, and as many forks by students")
    copies = parser.parse_args().copies
    with tempfile.TemporaryDirectory() as name, Podium(folder := Path(name)) as server:
        owner = Visitor(server.url)
        ref = owner.upload(large_scenario("first"))
        print(f"one upload of 19 MB: {(uploaded := megabytes_stored(folder)):.1f} MB")
        for _ in range(copies):
            copy(owner, ref)
            Visitor(server.url).type({"ref": ref, "revision": 0}, "kubectl get nodes")
        print(f"with {copies} copies and {copies} forks: {(copied := megabytes_stored(folder)):.1f} MB")
        print(f"different uploads: {upload_until_refused(owner)}")
        print(f"in the end: {megabytes_stored(folder):.1f} MB")
    print(f"MB added by the copies and forks:\n{copied - uploaded:.2f}")


if __name__ == "__main__":
    main()
