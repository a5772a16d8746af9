"""Builders for tests of what runs inside containers."""

from tests.builders import manifest, run


def container(script=None, name="main", image="busybox:1.36", mounts=None, **fields):
    command = {"command": ["sh", "-c", script]} if script else {}
    mounted = [{"name": volume, "mountPath": path} for volume, path in (mounts or {}).items()]
    return {"name": name, "image": image, "volumeMounts": mounted, **command, **fields}


def pod_of(*containers, name="app", volumes=None, **spec):
    listed = [{"name": volume, **source} for volume, source in (volumes or {}).items()]
    spec = {"containers": list(containers), "volumes": listed, "restartPolicy": "Never", **spec}
    return manifest("Pod", name, {"labels": {"app": name}}, spec=spec)


def started(*objects, **keys):
    return run(version=2, objects=list(objects), **keys)


def state_of(simulation, pod="app"):
    """The first container's reason, or "Running"; and its exit code."""
    (found,) = (item for item in simulation.api.store.all("Pod") if item["metadata"]["name"] == pod)
    ((state, details),) = found["status"]["containerStatuses"][0]["state"].items()
    return details.get("reason", state.title()), details.get("exitCode")


def cost_of(simulation, line):
    before = simulation.api.budget.spent
    assert not simulation.run(line).refused
    return simulation.api.budget.spent - before
