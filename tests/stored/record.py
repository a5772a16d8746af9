"""Records what users can store with a release, through that release's own server.

In a checkout of the release: PYTHONPATH=. .venv/bin/python PATH/TO/record.py PATH/TO/tests/stored/release-N

A folder whose name ends in -postgresql gets a dump of PostgreSQL, with only a few of the examples.
Since the second release, run `record_version_2.py` instead: it records this and more.
"""

import asyncio
import gzip
import json
import re
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path
from urllib.parse import urlencode

from pictures import Stage, every_picture, placements_of

from benchmarks.clients import Visitor, hear
from benchmarks.servers import ROOT, Podium, program, shared_servers

GALLERY = sorted((ROOT / "playground/scenarios/gallery").glob("*.yaml"))
LESSON, EXERCISE = "a-pods-way", "list-open-nodes"


def submit(visitor, path, **fields):
    return visitor.request(path, urlencode(fields).encode()).decode()


def take_steps(visitor, ref, steps, revision=1):
    return visitor.post(f"/bench/{ref}/do/steps", revision=revision, steps=json.dumps(steps))


def record_link(visitor, path):
    ref = visitor.upload(path.read_text())
    link = ref.removeprefix("link-")
    steps = json.loads(visitor.request(f"/s/{link}.json"))["steps"]
    return {"id": link, "placements": placements_of(steps), "frames": every_picture(visitor, ref, len(steps))}


def record_workspace(visitor):
    """A file saved from the editor, and `kubectl edit` with the text that its editor saved."""
    pod = "apiVersion: v1\nkind: Pod\nmetadata: {name: written}\nspec: {containers: [{name: main, image: nginx}]}\n"
    steps = [{"write": "written.yaml", "text": pod}, "kubectl apply -f written.yaml"]
    state = take_steps(visitor, "example-prefer-ssd", [*steps, "kubectl create deployment edited --image=nginx"], 0)
    state = visitor.post(
        f"/bench/{state['ref']}/do/type", revision=state["revision"], typed="kubectl edit deployment edited"
    )
    saved = state["edit"]["text"].replace("image: nginx", "image: nginx:1.28").replace("replicas: 1", "replicas: 2")
    state = take_steps(visitor, state["ref"], [{"run": state["edit"]["line"], "saved": saved}], state["revision"])
    return {
        "url": state["url"],
        "ref": state["ref"],
        "file": visitor.request(f"/bench/{state['ref']}/download").decode(),
        "frames": every_picture(visitor, state["ref"], state["steps"]),
    }


def record_class(presenter):
    code = presenter.present(GALLERY[0].read_text())
    frame = presenter.drive(code, "ask")

    async def open_poll():
        async with presenter.connect(code) as socket:
            return (await hear(socket, frame=frame))["poll"]

    poll = asyncio.run(open_poll())
    votes = []
    for choice in (poll["choices"][0], poll["choices"][1], poll["choices"][1]):
        student = Visitor(presenter.url)
        student.post(f"/r/{code}/vote", poll=poll["token"], choice=choice)
        votes.append({"headers": student.headers, "choice": choice})
    picture = Stage(presenter.request(f"/r/{code}")).picture()
    return {"code": code, "frame": frame, "poll": poll, "votes": votes, "picture": picture}


def record_progress(visitor):
    """The first part of a lesson answered, and an exercise solved after a hint."""
    listing = subprocess.check_output([sys.executable, ROOT / "manage.py", "exercises", "--json"])
    solution = next(item for item in json.loads(listing) if item["id"] == EXERCISE)["solutions"][0]
    submit(visitor, f"/lessons/{LESSON}/1", choice=0)
    attempt = re.search(r"/attempts/(\w+)/check", submit(visitor, f"/practice/{EXERCISE}"))[1]
    submit(visitor, f"/attempts/{attempt}/hint")
    take_steps(visitor, f"attempt-{attempt}", solution)
    submit(visitor, f"/attempts/{attempt}/check")
    return {"lesson": LESSON, "answered": 1, "attempt": attempt}


def record_exam(visitor):
    """Its first task is begun."""
    page = submit(visitor, "/exam")
    exam, ref = re.search(r"/exam/(\w+)/finish", page)[1], re.search(r"attempt-\w{20}", page)[0]
    take_steps(visitor, ref, [line := "kubectl create namespace begun"])
    return {"id": exam, "tasks": len(set(re.findall(rf"/exam/{exam}/(\d+)", page))), "line": line}


@contextmanager
def saving_sqlite(folder):
    with tempfile.TemporaryDirectory() as data, Podium(Path(data)) as server:
        yield server
        with closing(sqlite3.connect(Path(data, "podium.sqlite3"))) as database:
            database.execute("VACUUM INTO ?", [f"{data}/copy"])
        (folder / "podium.sqlite3.gz").write_bytes(gzip.compress(Path(data, "copy").read_bytes()))


@contextmanager
def saving_postgresql(folder):
    with tempfile.TemporaryDirectory() as data, shared_servers() as (postgres, _):
        with Podium(Path(data), DATABASE_URL=postgres.url) as server:
            yield server
        dump = subprocess.check_output([program("pg_dump"), postgres.url])
        (folder / "podium.sql.gz").write_bytes(gzip.compress(dump))


def record(folder, **more_parts):
    """Each further part is a function that takes the visitor, and gives that part of the index."""
    saving, examples = (saving_postgresql, GALLERY[:3]) if "postgresql" in folder.name else (saving_sqlite, GALLERY)
    folder.mkdir(exist_ok=True)
    with saving(folder) as server:
        visitor = Visitor(server.url)
        index = {
            "headers": visitor.headers,
            "links": {path.stem: record_link(visitor, path) for path in examples},
            "workspace": record_workspace(visitor),
            "class": record_class(visitor),
            "progress": record_progress(visitor),
            **{name: record_part(visitor) for name, record_part in more_parts.items()},
            "exam": record_exam(visitor),  # last, since a running exam closes other pages
        }
    (folder / "index.json.gz").write_bytes(gzip.compress(json.dumps(index, indent=1).encode()))


if __name__ == "__main__":
    record(Path(sys.argv[1]))
