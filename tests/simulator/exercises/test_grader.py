import json
from dataclasses import replace

import pytest

from simulator.exercises.catalog import expanded
from simulator.exercises.exercise import read_exercise
from simulator.exercises.grader import Finding, grade
from simulator.exercises.shorthand import steps_of
from simulator.limits import WEB
from simulator.messages import Message
from simulator.scenario_file import scenario_from_data
from simulator.scheduler.replay import explain_cycle
from simulator.simulation import simulate

START = {
    "like": "two-workers",
    "nodes": [{"name": "node01", "labels": {"disk": "ssd"}}],
    "objects": [{"pod": "old", "node": "node02", "cpu": 2, "memory": "4Gi"}],
}
WEB_APP = {"deployment": "web", "cpu": "500m"}
BINDING = "apiVersion: v1\nkind: Binding\nmetadata: {name: web}\ntarget: {name: node01}"
ON_SSD = {"spec": {"nodeSelector": {"disk": "ssd"}}}


def graded(steps, check, rules=(), start=START, limits=WEB):
    scenario = scenario_from_data(expanded({**start, "steps": steps_of(steps, "default")}))
    exercise = read_exercise({"task": "Do it.", "checks": [{"title": "It holds", **check}], "rules": list(rules)})
    return grade(simulate(scenario, limits), exercise), scenario


def web(**check):
    return {"of": "deployment/web", **check}


SLEEPER = {"image": "busybox", "container": {"command": ["sleep", "3600"]}}

CASES = {
    # rule: (steps, check, whether it passes, what it says)
    "a missing object": ([], web(running=1), False, "There is no Deployment web in the namespace default."),
    "a bare pod is not the workload's": (
        [{"apply": WEB_APP | {"replicas": 0}}, {"apply": {"pod": "web"}}],
        web(running=1),
        False,
        "0 Running, not 1",
    ),
    "a Pending pod gives its message": ([{"apply": WEB_APP | {"cpu": 9}}], web(running=1), False, "2 Insufficient cpu"),
    "a stalled rollout names the new pod's trouble": (
        [{"apply": WEB_APP}, "kubectl set resources deployment web --requests=cpu=9"],
        web(running=1),
        False,
        "has 1 Running. Its rollout has not finished, so pods of an earlier template remain. web-",
    ),
    "a rollout whose pods are refused": (
        [{"apply": WEB_APP}, {"patch": "deployment/web", "spec": {"priorityClassName": "gone"}}],
        web(running=1, has={"pod": {"priorityClassName": "gone"}}),
        False,
        "no PriorityClass with name gone was found.",
    ),
    "a paused rollout": (
        [{"apply": WEB_APP}, "kubectl rollout pause deployment web", {"patch": "deployment/web", **ON_SSD}],
        web(running=1),
        False,
        "Its rollout is paused",
    ),
    "an old pod's request is put down to the rollout": (
        [{"apply": WEB_APP}, "kubectl set resources deployment web --requests=cpu=9"],
        web(requests={"cpu": [9, 9]}),
        False,
        "requests cpu: 500m. The rollout of web has not finished.",
    ),
    "a pass says what was tried, and names its subject once": (
        [{"apply": WEB_APP | ON_SSD}],
        web(ahead=[{"recreate": 2}], running=2, counts=[2]),
        True,
        "the grader asked for 2 new replicas. Deployment web has 2 Running. It has 2 on node01.",
    ),
    "each step of a look-ahead has its sentence": (
        [{"apply": WEB_APP}],
        web(ahead=[{"node": {"name": "big", "labels": {"a": "b"}}}, "true", {"recreate": 1}], running=1),
        True,
        "the grader added big (a=b). Then it ran “true”. Then it asked for 1 new replica. Deployment web has",
    ),
    "either of two spellings": (
        [{"apply": WEB_APP | ON_SSD}],
        web(has_any=[{"x": 1}, {"pod": ON_SSD["spec"]}]),
        True,
        "disk: ssd",
    ),
    "neither of them": (
        [{"apply": WEB_APP}],
        web(has_any=[{"spec": {"replicas": 2}}, {"x": 1}]),
        False,
        "spec.replicas is 1.",
    ),
    "a new pod is waited for, though an old one keeps crashing": (
        [
            {"apply": WEB_APP | {"image": "busybox"}},
            "sleep 60",
            {
                "apply": WEB_APP
                | {"container": {"readinessProbe": {"tcpSocket": {"port": 80}, "initialDelaySeconds": 5}}}
            },
        ],
        web(running=1),
        True,
        "the grader waited two minutes",
    ),
    "a probe's port may have a name": (
        [
            {
                "apply": WEB_APP
                | {
                    "container": {
                        "ports": [{"name": "web", "containerPort": 80}],
                        "livenessProbe": {"httpGet": {"port": "web"}},
                    }
                }
            }
        ],
        web(has={"pod": {"containers": [{"livenessProbe": {"httpGet": {"port": 81}}}]}}),
        False,
        "spec.template.spec.containers[0].livenessProbe.httpGet.port is 80.",
    ),
    "a schedule compares by its times": (
        ["kubectl create cronjob often --image=busybox --schedule='0,30 * * * *'"],
        {"of": "cronjob/often", "has": {"spec": {"schedule": "*/30 * * * *"}}},
        True,
        "schedule: */30 * * * *",
    ),
    "a step with a caption fails by that name": (
        [],
        {"ahead": ["true", {"caption": "read a file", "run": "cat none"}], "prints": "text"},
        False,
        "ran “true”. Then it read a file. That failed: cat: none: No such file or directory",
    ),
    "quotes in what was printed stay": ([], {"ahead": ["echo '\"a\"'"], "prints": "b"}, False, 'It printed: "a"'),
    "a pod that keeps crashing does not run": (
        [{"apply": WEB_APP | {"image": "busybox"}}, "sleep 60"],
        web(running=1),
        False,
        "is on node01, but is not running: CrashLoopBackOff.",
    ),
    "nor does one whose image cannot be pulled": (
        [{"apply": WEB_APP | {"image": "nginx:1.277"}}, "sleep 60"],
        web(running=1),
        False,
        "is on node01, but is not running: ImagePullBackOff.",
    ),
    "nor one that is not ready": (
        [{"apply": WEB_APP | {"container": {"readinessProbe": {"tcpSocket": {"port": 81}}}}}],
        web(running=1),
        False,
        "is on node01, but is not ready.",
    ),
    "a pod that was broken in place is disturbed": (
        ["kubectl set image pod/old old=nginx:1.277"],
        {"of": "pod/old", "undisturbed": True},
        False,
        "old is on node02, but is not running",
    ),
    "one on a silent node is not": (
        ["ssh node02 systemctl stop kubelet", "sleep 60"],
        {"of": "pod/old", "undisturbed": True},
        True,
        "still run",
    ),
    "a pod that is slow to stop is gone before it is made again": (
        [{"apply": WEB_APP | SLEEPER | ON_SSD | {"cpu": 3}}],
        web(fits=["node01"]),
        True,
        "fits only node01.",
    ),
    "a new token volume is no change": (
        [{"replace": START["objects"][0]}],
        {"of": "pod/old", "unchanged": True},
        True,
        "As at the start.",
    ),
    "nodeName is a shortcut": ([{"apply": WEB_APP | {"node": "node01"}}], web(running=1), False, "nodeName by hand"),
    "so is a Binding": (
        [
            {"apply": {"pod": "web", "spec": {"schedulerName": "none"}}},
            {"write": "b.yaml", "text": BINDING},
            "kubectl create -f b.yaml",
        ],
        {"of": "pod/web", "running": 1},
        False,
        "nodeName by hand",
    ),
    "the exercise's own pinned pod is not": ([], {"of": "pod/old", "running": 1}, True, "Pod old is Running."),
    "landing there is not being held there": (
        [{"apply": WEB_APP}],
        web(fits=["node01"]),
        False,
        "keeps a new pod off node02",
    ),
    "a rule holds it there": ([{"apply": WEB_APP | ON_SSD}], web(fits=["node01"]), True, "fits only node01."),
    "too narrow a rule": ([{"apply": WEB_APP | ON_SSD}], web(fits=["node01", "node02"]), False, "cannot use node02"),
    "a bare pod is made again": (
        [{"apply": {"pod": "web", **ON_SSD}}],
        {"of": "pod/web", "fits": ["node01"]},
        True,
        "node01",
    ),
    "an obstacle removed for a moment": (
        ["kubectl cordon node02", {"apply": WEB_APP}, "kubectl uncordon node02"],
        web(fits=["node01"]),
        False,
        "node02",
    ),
    "the learner's namespace and ssh do not matter": (
        [{"apply": WEB_APP | ON_SSD}, "kubectl config set-context --current --namespace=x", "ssh node01"],
        web(fits=["node01"]),
        True,
        "node01",
    ),
    "a tie is no preference": (
        ["kubectl delete pod old", {"apply": WEB_APP}],
        web(favours=["node01"]),
        False,
        "node01, node02 tie",
    ),
    "one more replica": (
        [{"apply": WEB_APP | {"replicas": 2}}],
        web(ahead=[{"recreate": 3}], running=2, pending=1),
        False,
        "3 Running, not 2",
    ),
    "quantities compare by amount": (
        [{"apply": WEB_APP}],
        web(has={"pod": {"containers": [{"resources": {"requests": {"cpu": 0.5}}}]}}),
        True,
        "has requests.cpu: 0.5.",
    ),
    "a field that differs": ([{"apply": WEB_APP}], web(has={"spec": {"replicas": 2}}), False, "spec.replicas is 1."),
    "null means unset": ([{"apply": WEB_APP | ON_SSD}], web(has={"pod": {"nodeSelector": None}}), False, "{disk: ssd}"),
    "a range": ([{"apply": WEB_APP}], web(between={"spec.replicas": [2, 5]}), False, "spec.replicas is 1."),
    "keeping away": ([{"apply": WEB_APP | ON_SSD}], web(away_from="pod/old"), True, "Each pod is away from old."),
    "a change that was put back": (
        ["kubectl taint node node01 a:NoSchedule", "kubectl taint node node01 a-"],
        {"of": "nodes", "unchanged": True},
        True,
        "start",
    ),
    "an added node": ([{"node": {"name": "big"}}], {"of": "nodes", "unchanged": True}, False, "Node big was added."),
    "a pod made again was disturbed": (
        [{"replace": {"pod": "old", "node": "node02"}}],
        {"of": "pod/old", "undisturbed": True},
        False,
        "old was removed",
    ),
    "an image in full is unchanged": (
        ["kubectl set image pod old old=docker.io/library/nginx:1.27"],
        {"of": "pod/old", "unchanged": True},
        True,
        "start",
    ),
    "another registry is another image": (
        [{"apply": WEB_APP | {"image": "example.com/nginx:1.27"}}],
        web(has={"pod": {"containers": [{"image": "nginx:1.27"}]}}),
        False,
        "example.com/nginx:1.27",
    ),
    "a label is no quantity": (
        ["kubectl label node node01 size=1000m"],
        {"of": "node/node01", "has": {"metadata": {"labels": {"size": 1}}}},
        False,
        "size is 1000m",
    ),
    "what must not be there": (
        [],
        {"of": "nodes", "lacks": {"metadata": {"labels": {"disk": "ssd"}}}},
        False,
        "Node node01 has disk: ssd.",
    ),
    "what must not be left out": (
        [],
        {"of": "nodes", "lacks": {"status": {"capacity": None}}},
        True,
        "No capacity is missing.",
    ),
    "no limit": ([{"apply": WEB_APP}], web(limits={"cpu": [1, 1]}), False, "has no limit for cpu."),
    "any pod placed by hand": (
        [{"apply": {"pod": "spare", "node": "node01"}}],
        {"of": "pods", "scheduled": True},
        False,
        "spare got its nodeName by hand",
    ),
    "lines in any order": (
        ["echo b > a.txt; echo ' a ' >> a.txt"],
        {"file": "~/a.txt", "lines": ["a", "b"]},
        True,
        "b ⏎ a",
    ),
    "lines in order": (
        ["echo b > a.txt; echo a >> a.txt"],
        {"file": "a.txt", "ordered_lines": ["a", "b"]},
        False,
        "b ⏎ a",
    ),
    "a look-ahead that fails": (
        [],
        {"ahead": ["kubectl get pod x"], "prints": "x"},
        False,
        "“kubectl get pod x” failed",
    ),
}


@pytest.mark.parametrize(("steps", "check", "passes", "found"), CASES.values(), ids=CASES)
def test_check(steps, check, passes, found):
    (finding,) = graded(steps, check)[0].findings

    assert found in finding.found
    assert finding.passed == passes
    assert isinstance(finding.found, Message)


def test_in_version_1_any_bound_pod_runs():
    result, _ = graded([{"apply": WEB_APP | {"image": "busybox"}}], web(running=1), start=START | {"version": 1})

    assert result.complete


def test_other_seeds_find_out_luck():
    empty = {"like": "two-workers"}
    findings = [
        graded([{"apply": WEB_APP}], web(nodes=[node], seeds=8), start=empty)[0].findings[0]
        for node in ("node01", "node02")
    ]

    assert [finding.passed for finding in findings] == [False, False]
    assert sorted("It held by luck" in finding.found for finding in findings) == [False, True]


def test_a_broken_rule_forfeits_the_points():
    rule = {"title": "old stays", "of": "pod/old", "undisturbed": True}
    kept, _ = graded([{"apply": WEB_APP}], web(running=1, points=3), [rule])
    broken, _ = graded(["kubectl delete pod old", {"apply": WEB_APP}], web(running=1, points=3), [rule])

    assert (kept.earned, kept.possible, kept.complete) == (3, 3, True)
    assert (broken.earned, broken.forfeited, broken.complete) == (0, True, False)


def test_evidence_replays_to_the_cycle_and_survives_storage():
    result, scenario = graded([{"apply": WEB_APP}], web(ahead=[{"node": {"name": "node09"}}], fits=["node01"]))
    seed, steps, moment = Finding.from_data(result.findings[0].to_data()).evidence

    replayed = simulate(replace(scenario, seed=seed).then(*steps))

    assert replayed.timeline[moment.step].cycles[moment.cycle].pod.name.startswith("web-")
    assert moment.step == len(replayed.timeline) - 1 > len(scenario.steps)


def test_a_selector_that_admits_too_much_is_shown_on_such_a_node():
    any_disk = {"node_affinity": [{"match": ["disk Exists"]}]}
    result, scenario = graded([{"apply": WEB_APP | any_disk}], web(selects="disk=ssd"))
    _, steps, moment = result.findings[0].evidence

    replayed = simulate(scenario.then(*steps))

    cycle = replayed.timeline[moment.step].cycles[moment.cycle]
    assert explain_cycle(replayed.api, cycle, None).feasible == ("node01", "new-node")
    assert replayed.api.store.node("new-node")["metadata"]["labels"]["disk"] == "other"


def test_rules_with_too_many_cases_meet_the_limit():
    terms = [{"weight": 1, "match": [f"key-{number} Exists"]} for number in range(40)]
    steps = [{"apply": WEB_APP | {"node_affinity": terms}}]

    result, _ = graded(steps, web(prefers=["disk=ssd"]), limits=replace(WEB, step_work=500_000))

    assert "could not be checked" in result.findings[0].found


def test_look_aheads_share_one_budget():
    steps, costly = [{"apply": WEB_APP}], web(ahead=[{"recreate": 50}], running=50)
    _, once = graded([*steps, "kubectl scale deployment web --replicas=50"], costly)
    spent = simulate(once).api.budget.spent
    result, _ = graded(steps, costly, [{"title": "Again", **costly}] * 10, limits=replace(WEB, total_work=3 * spent))

    assert "limit" not in result.findings[0].found
    assert "Podium's limit" in result.findings[-1].found


def test_a_finding_stored_as_english_text_is_read():
    stored = ["It holds", 2, False, "web is on node02.", [0, ["kubectl get pods"], [3, 0]]]

    finding = Finding.from_data(stored)

    assert (finding.found, finding.evidence.moment.step) == ("web is on node02.", 3)
    assert json.loads(json.dumps(finding.to_data())) == stored
