"""What the recordings cannot hold: the order of retries, the scheduler's count, the story and an import."""

import json

import pytest

from simulator.explain.narration.happenings import happenings_of
from simulator.explain.pending.diagnosis import why_pending
from simulator.importing import import_cluster
from simulator.kube.objects import condition_of
from simulator.kube.resizing import pending_reason, running_sizes
from simulator.scenario import Step
from simulator.simulation import simulate
from tests.builders import manifest, placements, pod, pod_key, run
from tests.simulator.cluster_views import failing, output

NEW = {"new.json": pod("new", requests={"cpu": "400m"})}


def cpu_patch(cpu):
    return {"spec": {"containers": [{"name": "main", "resources": {"requests": {"cpu": cpu}}}]}}


def resize(name, cpu):
    return f"kubectl patch pod {name} --subresource=resize -p '{json.dumps(cpu_patch(cpu))}'"


def crowded(*steps, app=None, others=(), **keys):
    """A node of 2 CPUs, of which 500m are free."""
    objects = [*others, app or pod("app", requests={"cpu": "500m"}), pod("big", requests={"cpu": "1"})]
    return run(*steps, **{"version": 2, "nodes": [{"name": "n", "cpu": 2}], "objects": objects, "files": NEW, **keys})


def state(simulation, name="app"):
    item = simulation.api.get(pod_key(name))
    return pending_reason(item), running_sizes(item)["main"]["requests"]["cpu"]


def slow_to_restart(cpu):
    item = pod("app", requests={"cpu": cpu})
    policy = [{"resourceName": "cpu", "restartPolicy": "RestartContainer"}]
    item["spec"]["containers"][0] |= {"image": "busybox:1.36", "command": ["sleep", "999"], "resizePolicy": policy}
    return item


@pytest.mark.parametrize(
    ("cpu", "expected", "node"),
    [("600m", ("", "600m"), "n"), ("1500m", ("Deferred", "500m"), None), ("3", ("Infeasible", "500m"), "n")],
)
def test_the_scheduler_counts_a_deferred_size_but_not_an_infeasible_one(cpu, expected, node):
    simulation = crowded(resize("app", cpu), "kubectl apply -f new.json")

    assert (state(simulation), placements(simulation)["new"]) == (expected, node)


def test_taking_a_resize_back_frees_its_room():
    simulation = crowded(resize("app", "1500m"), "kubectl apply -f new.json", resize("app", "500m"))

    assert (state(simulation), placements(simulation)["new"]) == (("", "500m"), "n")


def test_the_more_important_of_two_deferred_resizes_gets_the_room():
    urgent = [
        manifest("PriorityClass", "high", value=9),
        pod("vip", requests={"cpu": "100m"}, priorityClassName="high"),
    ]
    simulation = crowded(resize("app", "1500m"), resize("vip", "1100m"), "kubectl delete pod big", others=urgent)

    assert (state(simulation), state(simulation, "vip")) == (("Deferred", "500m"), ("", "1100m"))


def test_a_pod_keeps_its_room_until_its_container_has_restarted():
    simulation = crowded(resize("app", "100m"), "kubectl apply -f new.json", app=slow_to_restart("1"))
    assert condition_of(simulation.api.get(pod_key("app")), "PodResizeInProgress")
    assert (state(simulation), placements(simulation)["new"]) == (("", "1"), None)

    simulation.run("sleep 40")

    assert not condition_of(simulation.api.get(pod_key("app")), "PodResizeInProgress")
    assert (state(simulation), placements(simulation)["new"]) == (("", "100m"), "n")


def test_a_restart_for_a_resize_is_no_failure():
    app = pod("app", requests={"cpu": "1"})
    app["spec"]["containers"][0]["resizePolicy"] = [{"resourceName": "cpu", "restartPolicy": "RestartContainer"}]
    simulation = crowded("sleep 9", resize("app", "100m"), app=app)

    assert simulation.api.get(pod_key("app"))["status"]["containerStatuses"][0]["restartCount"] == 1
    assert failing(simulation) == []
    assert "restarts with its new size" in " ".join(item.summary.one for item in happenings_of(simulation, 2))


def test_the_headline_names_a_resize_that_holds_the_room():
    simulation = crowded(resize("app", "1500m"), "kubectl apply -f new.json")

    assert "but for the unfinished resize of app" in why_pending(simulation, pod_key("new")).headline


def test_a_client_resizes_over_http():
    path = "/api/v1/namespaces/default/pods/app/resize"
    simulation = crowded()
    simulation.run(Step(request={"method": "PATCH", "path": path, "patchType": "strategic", "body": cpu_patch("1")}))

    assert state(simulation) == ("", "1")


def test_version_1_refuses_and_says_why():
    assert "`version: 2`" in output(crowded(version=1), resize("app", "1"))


def test_a_memory_limit_below_the_usage_gets_a_caveat():
    simulation = crowded(
        app=pod("app", requests={"memory": "50Mi"}, limits={"memory": "1Gi"}), usage={"app": {"memory": "500Mi"}}
    )
    patch = {"spec": {"containers": [{"name": "main", "resources": {"limits": {"memory": "100Mi"}}}]}}
    simulation.run(f"kubectl patch pod app --subresource=resize -p '{json.dumps(patch)}'")

    assert any("Podium lowers it at once" in notice for notice in simulation.timeline[-1].notices)


def test_the_story_tells_each_turn():
    simulation = crowded(resize("app", "1500m"), "kubectl delete pod big")
    told = [" ".join(item.summary.one for item in happenings_of(simulation, step)) for step in (1, 2)]

    assert "now requests 1.5 CPU" in told[0]
    assert "so it is `Deferred`" in told[0]
    assert "resizes app in place" in told[1].replace("`", "")


def test_an_import_keeps_a_deferred_resize_and_names_it():
    dump = output(crowded(resize("app", "1500m"), "kubectl apply -f new.json"), "kubectl get nodes,pods -o json")
    simulation = simulate(import_cluster([dump]).scenario)
    [shortage] = why_pending(simulation, pod_key("new")).detail.blockers["n"]["NodeResourcesFit"]
    assert shortage.explain().endswith("1 CPU is held for the unfinished resize of app.")

    simulation.run("kubectl delete pod big")

    assert (state(simulation), placements(simulation)["new"]) == (("", "1500m"), "n")
