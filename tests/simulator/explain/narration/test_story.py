import pytest

from simulator.explain.narration.frames import LAST, Frame, parse_frame
from simulator.explain.narration.moments import cycle_at, cycle_frames, last_cycle_frame, next_cycle_frame
from simulator.explain.narration.source_lines import origin_of
from simulator.explain.narration.story import tell
from simulator.kube.objects import ZONE
from tests.builders import deployment, manifest, pod, pod_key, run
from tests.stage_scenarios import APPLY, WEB_YAML, line_of, many, needs_a_label, preempts, prefers_ssd


def stories(simulation, step):
    story = tell(simulation, Frame(step, 0))
    while True:
        yield story
        if not story.next or story.next.step != step:
            return
        story = tell(simulation, story.next)


def headlines(simulation, step=None):
    step = len(simulation.timeline) - 1 if step is None else step
    return [beat.headline for story in stories(simulation, step) for beat in story.beats]


def cycle_frame(simulation, step, index=0):
    return cycle_frames(simulation, step)[index][0]


def first_cycle(data):
    simulation = run(**data)
    return tell(simulation, cycle_frame(simulation, 1))


FRAMES = {
    "a step at rest": ("3", Frame(3, LAST, 0)),
    "a moment": ("3.1", Frame(3, 1, 0)),
    "a beat": ("3.1.2", Frame(3, 1, 2)),
    "nothing": ("", None),
    "negative": ("-1", None),
    "too deep": ("1.2.3.4", None),
    "digits of another script": ("٣", None),
    "endless": ("9" * 5000, None),
}


@pytest.mark.parametrize(("text", "frame"), FRAMES.values(), ids=FRAMES)
def test_frames(text, frame):
    assert parse_frame(text) == frame
    assert frame is None or parse_frame(str(frame)) == frame


def test_only_filters_that_strike_and_plugins_that_score_get_a_beat():
    story = first_cycle(prefers_ssd(APPLY))

    assert [(beat.phase, beat.progress) for beat in story.beats] == [
        ("queue", ""),
        ("filter", "4 → 3"),
        ("filter", "4 → 2"),
        *(("score", f"{count} of 5") for count in range(2, 6)),  # the two that favour no node share a beat
        ("bind", ""),
    ]
    assert story.beats[2].headline.startswith("NodeResourcesFit strikes out worker-1: The pod requests 1 CPU")
    assert story.beats[2].headline.endswith("free. That leaves 2 nodes.")
    assert story.beats[-2].headline == (
        "NodeAffinity gives worker-3 the most, 200 points: It matches disk=ssd. worker-3 now leads by 163."
    )


def test_the_last_bars_add_up_to_the_schedulers_totals():
    story = first_cycle(prefers_ssd(APPLY))

    rows = story.beats[-1].scores.rows
    assert [(row.node, row.total) for row in rows] == [
        (node, story.detail.total(node)) for node in ("worker-3", "worker-2")
    ]
    assert all(row.total == sum(points.weighted for points in row.points.values()) for row in rows)


CYCLES = {
    "a tie": (many(3, 1), "the same points. It is a tie: n0, n1 and n2 have"),
    "the same award to another node": (many(3, 2), "gets as many."),
    "luck breaks it": (many(3, 1), "by luck: 3 nodes tied"),
    "one node left": (many(1, 1), "scoring is skipped"),
    "no node left": (needs_a_label(), "stays Pending: every node is struck out, 1 by"),
    "no nodes at all": (many(0, 1), "the cluster has no nodes"),
    "preemption": (preempts(), "It would fit on node01 without `low`"),
    "the nominated node": (preempts(), "nominated for node01, so that node is tried first"),
    "nodes never looked at": (many(150, 1), "stops at 100 nodes that fit, and never looks at the other 50"),
}


@pytest.mark.parametrize(("data", "words"), CYCLES.values(), ids=CYCLES)
def test_cycles(data, words):
    assert words in "\n".join(headlines(run(**data)))


def test_a_hard_spread_rule_shows_its_counts_with_the_filter():
    rule = {
        "maxSkew": 1,
        "topologyKey": ZONE,
        "whenUnsatisfiable": "DoNotSchedule",
        "labelSelector": {"matchLabels": {"app": "web"}},
    }
    simulation = run(**many(3, 2, topologySpreadConstraints=[rule]))

    [table] = tell(simulation, cycle_frame(simulation, 1, 1)).beats[1].spread
    assert sorted(table.counts.values()) == [0, 0, 1]


RUNNING = {"objects": [pod("db", nodeName="node01", requests={"cpu": "1"})]}
STOP = "ssh node01 sudo systemctl stop kubelet"
QUOTA = manifest("ResourceQuota", "cap", spec={"hard": {"pods": "1"}})
CHANGES = {
    "label": (["k label node node01 disk=ssd"], "node01 is labelled `disk=ssd`."),
    "unlabel": (["k label node node01 a=b", "k label node node01 a-"], "node01 is no longer labelled `a=b`."),
    "many nodes at once": (["k label nodes --all a=b"], "2 nodes are labelled `a=b`."),
    "taint": (["k taint node node02 a:NoSchedule"], "node02 gets the taint `a:NoSchedule`."),
    "NoExecute": (["k taint node node01 a:NoExecute"], "`db` is evicted from node01: it does not tolerate"),
    "cordon": (["k cordon node01"], "node01 is cordoned"),
    "uncordon": (["k cordon node01", "k uncordon node01"], "node01 is uncordoned"),
    "drain": (["k drain node01 --force"], "`db` is evicted from node01."),
    "delete": (["k delete pod db"], "`db` is deleted from node01."),
    "new node": ([{"node": {"name": "node03"}}], "node03 joins the cluster."),
    "resize": ([{"node": {"name": "node01", "cpu": 8}}], "node01 now has 8 CPU."),
    "pressure": ([{"node": {"name": "node01", "pressure": ["disk"]}}], "node01 is short of disk space"),
    "pressure evicts": (
        [{"node": {"name": "node01", "pressure": ["memory"]}}, "sleep 1"],
        "The kubelet on node01 evicts `db`.",
    ),
    "silent kubelet": ([STOP], "The kubelet on node01 goes silent."),
    "NotReady": ([STOP, "sleep 60"], "node01 turns NotReady"),
    "rejected": (["k apply -f big.yaml"], "The kubelet on node01 rejects `big` with `OutOfcpu`."),
    "gate": (["k apply -f gated.yaml"], "leaves it alone while it has the gate `hold`"),
    "scale down": (["k apply -f web.yaml", "k scale deploy web --replicas=1"], "Its ReplicaSet no longer wants `web-"),
    "rollout": (
        ["k apply -f web.yaml", "k set image deploy/web main=nginx:2"],
        "Deployment `web` has a new pod template.",
    ),
    "quota": (["k apply -f quota.yaml -f web.yaml"], "Deployment `web` has fewer pods than it wants."),
    "looking": (["k get pods"], "This step changes no object in the cluster."),
    "an annotation": (["k annotate node node01 a=b"], "Node `node01` is changed, and no pod moves."),
    "new data": (
        ["k create cm theme --from-literal=a=b", """k patch cm theme -p '{"data": {"a": "c"}}'"""],
        "ConfigMap `theme` has new data. That restarts no pod.",
    ),
    "no runtime": (["ssh node01 systemctl stop containerd"], "its kubelet reports that it cannot run pods"),
    "a slip": (["k get pod nope"], "The command failed, and no pod moves."),
    "waiting": (["sleep 90"], "The clock moved on by 1m 30s."),
}
FILES = {
    "big.yaml": pod("big", nodeName="node01", requests={"cpu": "9"}),
    "gated.yaml": pod("gated", schedulingGates=[{"name": "hold"}]),
    "web.yaml": deployment(replicas=2),
    "quota.yaml": QUOTA,
}


@pytest.mark.parametrize(("steps", "words"), CHANGES.values(), ids=CHANGES)
def test_changes(steps, words):
    simulation = run(*steps, files=FILES, **RUNNING)

    assert words in "\n".join(line for step in range(1, len(steps) + 1) for line in headlines(simulation, step))


def test_a_drain_empties_the_node_pod_by_pod():
    simulation = run("k drain node01 --force", objects=[pod(name, nodeName="node01") for name in "abc"])

    assert headlines(simulation)[1:4] == [
        f"`{name}` is evicted from node01. It has no controller, so nothing brings it back." for name in "abc"
    ]


@pytest.mark.parametrize("steps", [(), ("k set image deploy/web main=nginx:2",)], ids=["creation", "rollout"])
def test_fifty_replicas_are_not_fifty_cycles_yet_each_can_be_replayed(steps):
    simulation = run(**many(3, 50, *steps))
    step = len(simulation.timeline) - 1

    played = list(stories(simulation, step))
    assert sum(bool(story.detail) for story in played) == 2
    assert sum(len(story.beats) for story in played) < 40
    assert ("older pods are deleted" in " ".join(headlines(simulation))) == bool(steps)
    cycle = simulation.timeline[step].cycles[30]
    frame = last_cycle_frame(simulation, simulation.api.get(cycle.pod), Frame(step), Frame(step))
    assert tell(simulation, frame).detail.cycle.node == cycle.node


def test_back_retraces_step():
    simulation = run(**many(3, 20, "k get pods", "k scale deploy web --replicas=1"))
    forward = [story.frame[:2] for step in range(4) for story in stories(simulation, step)]

    backward, frame = [], Frame(3)
    while frame:
        story = tell(simulation, frame)
        backward.append(story.frame[:2])
        frame = story.previous
    assert backward[::-1] == forward


def test_nothing_after_the_limit_is_told():
    simulation = run(**prefers_ssd(APPLY, "k get pods"))
    queue = cycle_frame(simulation, 1)

    story = tell(simulation, Frame(2), until=queue)
    assert ([beat.phase for beat in story.beats], story.frame, story.next) == (["queue"], queue, None)
    assert story.stops[-1] == queue.moment


def test_finding_cycles():
    simulation = run(**needs_a_label("k get pods", "k label node node01 disk=ssd"))

    retry = next_cycle_frame(simulation, Frame(1))
    assert (retry.step, cycle_at(simulation, retry).node) == (3, "node01")
    assert next_cycle_frame(simulation, Frame(3)) is None
    assert cycle_at(simulation, Frame(3, 0)) is None


def test_a_new_pod_does_not_inherit_the_cycle_of_its_namesake():
    files = {"a.yaml": pod(), "b.yaml": pod(nodeName="node01")}
    simulation = run("k apply -f a.yaml", "k delete pod web", "k apply -f b.yaml", files=files)

    assert last_cycle_frame(simulation, simulation.api.get(pod_key("web")), Frame(3), Frame(3)) is None


def test_a_verdict_leads_to_its_lines_in_the_workloads_file():
    story = first_cycle(prefers_ssd(APPLY))
    files = {
        "broken.yaml": "web: [",
        "notes.txt": "web",
        "all.yaml": "kind: Pod\nmetadata: {name: web}\n---\n" + WEB_YAML,
    }
    origin = origin_of(story.store, story.pod, files)

    lines = origin.lines_of(story.beats[-2].cause)
    assert lines.file == "all.yaml"
    assert (
        lines.first
        <= line_of(files["all.yaml"], "key: disk")
        <= lines.last
        < line_of(files["all.yaml"], "podAntiAffinity")
    )
    assert origin.lines_of(("spec", "tolerations")) is None


@pytest.mark.parametrize("applied", ["plain.yaml", "picky.yaml"])
def test_of_two_versions_of_a_workload_the_lines_come_from_the_one_applied(applied):
    files = {"picky.yaml": deployment(nodeSelector={"disk": "ssd"}), "plain.yaml": deployment()}
    simulation = run(f"k apply -f {applied}", files=files)
    story = tell(simulation, cycle_frame(simulation, 1))

    assert origin_of(story.store, story.pod, simulation.timeline[1].files).file == applied


def test_an_edited_copy_that_was_never_applied_is_not_the_source():
    simulation = run(**needs_a_label("k get pod web -o yaml | sed s/ssd/hdd/ > copy.yaml"))
    store = simulation.api.store

    assert origin_of(store, store.all("Pod")[0], simulation.timeline[-1].files).file == "web.yaml"
