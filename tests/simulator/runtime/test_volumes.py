import pytest

from tests.builders import manifest
from tests.simulator.cluster_views import printed
from tests.simulator.runtime.containers import container, pod_of, started, state_of

SETTINGS = manifest("ConfigMap", "settings", data={"mode": "old", "run.sh": "#!/bin/sh\necho ran $1\n"})
FROM_SETTINGS = {"settings": {"configMap": {"name": "settings"}}}


def test_a_mounted_config_map_follows_after_a_minute_but_a_sub_path_never():
    main = container("sleep 1d", mounts={"settings": "/all"})
    main["volumeMounts"].append({"name": "settings", "mountPath": "/etc/mode", "subPath": "mode"})
    simulation = started(SETTINGS, pod_of(main, volumes=FROM_SETTINGS))
    simulation.run("""kubectl patch configmap settings -p '{"data":{"mode":"new"}}'""")

    assert printed(simulation, "kubectl exec app -- cat /all/mode /etc/mode") == "oldold"
    assert printed(simulation, "sleep 60; kubectl exec app -- cat /all/mode /etc/mode") == "newold"


@pytest.mark.parametrize(("mode", "state"), [(0o644, ("StartError", 128)), (0o755, ("Completed", 0))])
def test_a_mounted_script_runs_only_if_its_mode_allows(mode, state):
    main = container(command=["/scripts/run.sh", "well"], mounts={"settings": "/scripts"})
    volumes = {"settings": {"configMap": {"name": "settings", "defaultMode": mode}}}

    assert state_of(started(SETTINGS, pod_of(main, volumes=volumes))) == state


def test_the_downward_api_follows_labels():
    items = [{"path": "labels", "fieldRef": {"fieldPath": "metadata.labels"}}]
    simulation = started(
        pod_of(container("sleep 1d", mounts={"own": "/own"}), volumes={"own": {"downwardAPI": {"items": items}}})
    )
    simulation.run("kubectl label pod app tier=web")

    assert printed(simulation, "kubectl exec app -- cat /own/labels") == 'app="app"\ntier="web"'


def test_a_host_path_is_the_nodes_own_folder():
    main = container("echo mine > /host/a; until cat /host/b; do sleep 1; done 2>/dev/null", mounts={"host": "/host"})
    simulation = started(pod_of(main, volumes={"host": {"hostPath": {"path": "/mnt/data"}}}, nodeName="node01"))

    assert printed(simulation, "sleep 9; ssh node01 'echo yours > /mnt/data/b'; sleep 1; kubectl logs app") == "yours\n"
    assert printed(simulation, "kubectl delete pod app >/dev/null; ssh node01 cat /mnt/data/a") == "mine\n"
    assert "No such file" in printed(simulation, "ssh node02 cat /mnt/data/a")


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ({"hostPath": {"path": "/nope", "type": "Directory"}}, "hostPath type check failed: /nope is not a directory"),
        ({"secret": {"secretName": "db"}}, 'secret "db" not found'),
        (
            {"configMap": {"name": "settings", "items": [{"key": "nope", "path": "a"}]}},
            "configmap references non-existent config key: nope",
        ),
    ],
)
def test_a_volume_that_cannot_be_set_up_holds_the_pod(source, cause):
    simulation = started(SETTINGS, pod_of(container("true", mounts={"v": "/v"}), volumes={"v": source}))

    assert state_of(simulation) == ("ContainerCreating", None)
    assert f'MountVolume.SetUp failed for volume "v" : {cause}' in printed(simulation, "kubectl get events")


def test_a_nodes_system_files_are_taken_to_exist():
    volumes = {"v": {"hostPath": {"path": "/etc/localtime", "type": "File"}}}

    assert state_of(started(pod_of(container("true", mounts={"v": "/v"}), volumes=volumes))) == ("Completed", 0)


@pytest.mark.parametrize(
    ("context", "path", "reason"),
    [
        ({"runAsUser": 1000}, "/etc/x", "Permission denied"),
        ({"runAsUser": 1000}, "/tmp/x", ""),
        ({"readOnlyRootFilesystem": True}, "/tmp/x", "Read-only file system"),
        ({"readOnlyRootFilesystem": True, "runAsUser": 1000}, "/cache/x", ""),
    ],
)
def test_a_container_writes_only_where_it_may(context, path, reason):
    main = container(f"touch {path}", mounts={"cache": "/cache"}, securityContext=context)
    simulation = started(pod_of(main, volumes={"cache": {"emptyDir": {}}}))

    assert printed(simulation, "kubectl logs app") == (reason and f"touch: {path}: {reason}\n")
