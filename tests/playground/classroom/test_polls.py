import json
import re

import pytest
from django.test import Client

from playground.scenarios.models import Workspace
from tests.playground.demo import DEMO, SECRET, pod

ANSWERS = {
    "one node fits": (0, ["big"]),
    "every node of a tie": (1, ["small-1", "small-2"]),
    "no node fits": (2, [""]),
}


@pytest.mark.parametrize(("played", "right"), ANSWERS.values(), ids=ANSWERS)
def test_the_right_answers(lecture, played, right):
    lecture.drive(*["skip"] * played, "ask")

    assert lecture.reveal() == right


def test_the_node_that_preemption_clears_is_right(start_class):
    files = DEMO["files"] | {"vip.yaml": pod("vip", 4, priorityClassName="system-cluster-critical")}
    lecture = start_class(DEMO | {"files": files, "steps": ["kubectl apply -f web.yaml", "kubectl apply -f vip.yaml"]})
    lecture.drive("skip", "ask")

    assert lecture.reveal() == ["big"]


def test_each_student_has_one_vote_until_the_reveal(lecture):
    ada, ben = lecture.student(), lecture.student()
    lecture.drive("ask")

    assert [lecture.vote(ada, "small-1"), lecture.vote(ada, "big"), lecture.vote(ben, "")] == [200] * 3
    assert [lecture.vote(ben, "no-such-node"), lecture.vote(Client(), "big")] == [400, 403]
    lecture.drive("forward", "back")
    assert lecture.vote(ben, "big") == 409
    assert lecture.tally == {"big": 1, "": 1}


def test_a_late_vote_does_not_land_in_the_next_poll(lecture):
    student = lecture.student()
    lecture.drive("ask")
    first = lecture.room.poll.token
    lecture.drive("skip", "ask")

    assert student.post(f"{lecture.url}/vote", {"poll": first, "choice": "big"}).status_code == 409


def test_there_is_nothing_to_ask_without_a_pod(start_class):
    lecture = start_class(DEMO | {"steps": ["true"]})

    assert "No pod" in lecture.presenter.post(f"{lecture.url}/drive/ask").json()["error"]


def all_that_a_student_gets(lecture):
    """From every route that shows a source, asking also for later frames."""
    student, ref = lecture.student(), lecture.ref
    paths = [
        lecture.url,
        f"/bench/{ref}/download",
        *(f"/bench/{ref}/panel/{name}" for name in ("nodes", "events", "steps")),
    ]
    for route in ("moment", "pod", "node", "weights", "seeds", "pending", "fixes"):
        subjects = ("name=default/web&pod=default/web&key=default/web", "name=big&other=small-1")
        paths += [
            f"/stage/{ref}/{route}?{subject}&frame={frame}&run" for subject in subjects for frame in ("1.1.9", "3")
        ]
    answers = {path: student.get(path).text for path in paths}
    answers["fork"] = student.post(f"{lecture.url}/fork", follow=True).text
    answers["share"] = student.get(re.search(r"/s/\w+\.yaml", student.post("/links/new", {"ref": ref}).text)[0]).text
    typed = {"typed": "kubectl get pods -o wide; cat where", "revision": 0, "saves": "[]"}
    answers["type"] = student.post(f"/bench/{ref}/do/type", typed).text
    answers["socket"] = json.dumps(lecture.frame)
    random_parts = rf"{lecture.code}|\b[0-9a-f]{{20}}\b|\b[0-9a-f]{{32}}\b|\b[0-9A-Za-z]{{64}}\b"
    return {name.replace(lecture.code, ""): re.sub(random_parts, "", text) for name, text in answers.items()}


def test_nothing_that_a_student_can_get_depends_on_the_answer(start_class):
    """Two classes differ only in the scheduler's scoring, so the pod goes to different nodes."""
    packing = {"name": "NodeResourcesFit", "args": {"scoringStrategy": {"type": "MostAllocated"}}}
    header = {"apiVersion": "kubescheduler.config.k8s.io/v1", "kind": "KubeSchedulerConfiguration"}
    seen, answers = [], []
    for strategy in ("MostAllocated", "LeastAllocated"):
        packing["args"]["scoringStrategy"]["type"] = strategy
        scheduler = header | {"profiles": [{"pluginConfig": [packing]}]}
        lecture = start_class(DEMO | {"scheduler": scheduler, "files": {"web.yaml": pod("web", "100m")}})
        lecture.drive("ask")
        seen.append(
            {
                name: re.sub("MostAllocated|LeastAllocated|digest: .*", "", text)
                for name, text in all_that_a_student_gets(lecture).items()
            }
        )
        answers.append(lecture.reveal())

    assert answers[0] != answers[1]
    assert [name for name in seen[0] if seen[0][name] != seen[1][name]] == []
    assert [name for name, text in seen[0].items() if SECRET in text or "upcoming" in text] == []


def test_a_fork_has_the_steps_that_are_wholly_revealed(lecture):
    student = lecture.student()
    lecture.drive("skip", "ask")

    address = student.post(f"{lecture.url}/fork").url

    steps = Workspace.objects.get(id=address.rpartition("/")[2]).scenario.steps
    assert [(step.caption, step.notes) for step in steps] == [("One pod", "")]


def test_nothing_can_be_forked_while_a_starting_pod_is_in_question(start_class):
    lecture = start_class(DEMO | {"objects": [json.loads(pod("first", 2))]}, frame="0.0")
    student = lecture.student()
    lecture.drive("ask")

    assert student.post(f"{lecture.url}/fork").status_code == 409
    assert student.get(f"/bench/{lecture.ref}/download").status_code == 409
