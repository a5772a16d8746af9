"""Records all that `record.py` does, and what users can store since scenario version 2. It needs kubectl and helm.

In a checkout of the release: PYTHONPATH=. .venv/bin/python PATH/TO/record_version_2.py PATH/TO/tests/stored/release-N

The folder must hold the scenario files to record, among them class.yaml.
"""

import asyncio
import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from urllib.request import Request

from pictures import Stage, every_picture
from record import record, record_link, submit, take_steps

from benchmarks.clients import OPENER, Visitor, hear
from benchmarks.servers import program
from simulator.scenario_file import load_scenario

FOLDER = Path(sys.argv[1])
START = {"version": 2, "nodes": [{"name": "a"}, {"name": "b"}]}
CLIENT_LINES = (
    "kubectl create deployment web --image=nginx --replicas=2",
    "kubectl rollout status deployment web",
    "kubectl scale deployment web --replicas=3",
    "helm create shop",
    "helm install shop ./shop --wait",
    "kubectl run brief --image=busybox --restart=Never -- sleep 3",
    "kubectl wait pod/brief --for=jsonpath={.status.phase}=Succeeded",
)
DRILL = "drill-1-easy-7"


def record_work(visitor, ref):
    file = visitor.request(f"/bench/{ref}/download").decode()
    return {"ref": ref, "file": file, "frames": every_picture(visitor, ref, len(load_scenario(file).steps))}


def record_files(visitor):
    """`saved` is the file as its link gives it back, with a digest."""
    links = {path.name: record_link(visitor, path) for path in sorted(FOLDER.glob("*.yaml"))}
    return {name: link | {"saved": visitor.request(f"/s/{link['id']}.yaml").decode()} for name, link in links.items()}


def record_history(visitor):
    """A copy of a large start, with two steps undone. The frames are those from before Undo."""
    lines = ["kubectl run kept --image=nginx", "kubectl run undone --image=nginx", "kubectl cordon alder"]
    state = take_steps(visitor, visitor.upload((FOLDER / "snapshot.yaml").read_text()), lines, 0)
    work = record_work(visitor, state["ref"])
    state = visitor.post(f"/bench/{state['ref']}/do/rewind", revision=state["revision"], step=state["steps"] - 2)
    return work | {"revision": state["revision"], "steps": state["steps"]}


def record_clients(visitor):
    made = json.loads(visitor.request("/api/clusters", json.dumps(START).encode()))
    page = visitor.request(made["url"].removeprefix(visitor.url), headers={"Accept": "text/html"}).decode()
    ref = re.search(r"workspace-\w{20}", page)[0]
    with tempfile.TemporaryDirectory() as home:
        Path(home, "config").write_text(made["kubeconfig"])
        for name, *arguments in map(str.split, CLIENT_LINES):
            environment = {"KUBECONFIG": f"{home}/config", "HOME": home}
            subprocess.run([program(name), *arguments], cwd=home, env=environment, check=True)
    api = made["server"].removeprefix(visitor.url)
    pods = json.loads(visitor.request(f"{api}/api/v1/pods"))["items"]
    placed = {pod["metadata"]["name"]: pod["spec"]["nodeName"] for pod in pods}
    return record_work(visitor, ref) | {"api": api, "pods": placed}


def record_outline(visitor):
    """A class in preparation, with one slide added, and another added and undone."""
    page = submit(visitor, "/teach/new", title="In preparation", cluster="two-workers")
    path = re.search(r"/w/\w+/prepare", page)[0]
    for slide in ("A slide that stays", "A slide that was undone"):
        submit(visitor, f"{path}/save?kind=slide", slide=slide)
    submit(visitor, f"{path}/history")
    return {"path": path, "kept": "A slide that stays", "undone": "A slide that was undone"}


def upload_workspace(visitor, path):
    """Its ref. A link from the API would hide the notes and the exercise's checks."""
    form = f'--x\r\nContent-Disposition: form-data; name="upload"; filename="a"\r\n\r\n{path.read_text()}\r\n--x--'
    headers = visitor.headers | {"Content-Type": "multipart/form-data; boundary=x"}
    with OPENER.open(Request(f"{visitor.url}/scenarios/upload", form.encode(), headers)) as response:
        return "workspace-" + response.headers["HX-Redirect"].rpartition("/")[2]


def latest_frame(presenter, code):
    async def listen():
        async with presenter.connect(code) as socket:
            while "frame" not in (message := await hear(socket)):
                pass
        return message

    return asyncio.run(listen())


def record_slides(presenter):
    """class.yaml, played to its last slide. Two students vote in each poll, and one tries each exercise."""
    code = presenter.post("/rooms", ref=upload_workspace(presenter, FOLDER / "class.yaml"))["code"]
    students, seen, frame = [Visitor(presenter.url), Visitor(presenter.url)], set(), None
    submit(students[0], f"/r/{code}/nickname", nickname="小明")
    while frame != (frame := presenter.drive(code, "forward")):
        now = latest_frame(presenter, code)
        if (poll := now["poll"]) and poll["token"] not in seen:
            seen.add(poll["token"])
            for student, choice in zip(students, poll["choices"], strict=False):
                student.post(f"/r/{code}/vote", poll=poll["token"], choice=choice)
        if now["exercise"] and (exercise := json.dumps(now["exercise"])) not in seen:
            seen.add(exercise)
            attempt = re.search(r"/attempts/(\w+)/check", submit(students[1], f"/r/{code}/attempt"))[1]
            take_steps(students[1], f"attempt-{attempt}", ["kubectl cordon only"])
            submit(students[1], f"/attempts/{attempt}/check")
    return {
        "code": code,
        "student": students[0].headers,
        "nickname": "小明",
        "slide": Stage(presenter.request(f"/r/{code}")).element.of_class("slide")[0].text.strip(),
        "results": presenter.request(f"/r/{code}/results.csv").decode("utf-8-sig"),
    }


def record_drill(visitor):
    """Checked once while broken, and then repaired but not checked again."""
    diagnosis = subprocess.check_output([sys.executable, "manage.py", "drill", DRILL, "--diagnosis"], text=True)
    repair = diagnosis.rpartition("$ ")[2].strip()
    attempt = re.search(r"/attempts/(\w+)/check", submit(visitor, f"/drills/{DRILL}"))[1]
    submit(visitor, f"/attempts/{attempt}/hint")
    submit(visitor, f"/attempts/{attempt}/check")
    take_steps(visitor, f"attempt-{attempt}", ["kubectl get pods -A", repair])
    page = visitor.request(f"/attempts/{attempt}").decode()
    return {"id": DRILL, "attempt": attempt, "pods": sorted(set(re.findall(r"booking-\w+-\w{5}", page)))}


if __name__ == "__main__":
    record(
        FOLDER,
        files=record_files,
        history=record_history,
        clients=record_clients,
        outline=record_outline,
        slides=record_slides,
        drill=record_drill,
    )
