import pytest

from simulator.api.admission.pod_security.standards import Standard
from simulator.scenario import ScenarioError
from tests.builders import deployment, manifest, placements, pod, run
from tests.simulator.cluster_views import output

ENFORCE = "pod-security.kubernetes.io/enforce"
RESTRICT = f"kubectl label namespace default {ENFORCE}=restricted"
RUN = "kubectl run web --image=nginx:1.27"


@pytest.mark.parametrize("version", [1, 2])
def test_pod_security_refuses_a_pod_in_every_version(version):
    assert 'violates PodSecurity "restricted:latest"' in output(run(RESTRICT, version=version), RUN)


@pytest.mark.parametrize("level", ["restricted", "no-such-level"])
def test_a_starting_pod_may_be_older_than_its_namespace_s_label(level):
    namespace = manifest("Namespace", "safe", {"labels": {ENFORCE: level}})
    simulation = run(
        nodes=["node01"],
        objects=[
            namespace,
            pod(namespace="safe"),
            {**deployment("api"), "metadata": {"name": "api", "namespace": "safe"}},
        ],
    )

    assert placements(simulation) == {"web": "node01"}


def test_a_version_1_setup_that_breaks_the_standard_still_opens_and_says_so():
    simulation = run(nodes=["node01"], setup=[RESTRICT, RUN])

    assert placements(simulation) == {"web": "node01"}
    assert "Pod Security would refuse the Pod web" in simulation.timeline[0].notices[0]
    assert "violates PodSecurity" in output(simulation, "kubectl run other --image=nginx:1.27")
    with pytest.raises(ScenarioError, match="violates PodSecurity"):
        run(version=2, setup=[RESTRICT, RUN])


def test_a_workload_gets_its_pods_once_the_label_is_lifted():
    simulation = run(RESTRICT, "kubectl create deployment web --image=nginx:1.27")

    assert placements(simulation) == {}
    simulation.run(f"kubectl label namespace default {ENFORCE}-")
    assert len(placements(simulation)) == 1


STANDARDS = {
    # rule: (standard, spec, reasons)
    "an old version lacks later checks": (Standard("restricted", "v1.7"), {}, ["runAsNonRoot != true"]),
    "Windows is spared the checks for Linux": (
        Standard("restricted"),
        {"os": {"name": "windows"}},
        ["runAsNonRoot != true"],
    ),
    "a sysctl is safe from some version on": (
        Standard("baseline", "v1.28"),
        {"securityContext": {"sysctls": [{"name": "net.ipv4.tcp_fin_timeout", "value": "1"}]}},
        ["forbidden sysctls"],
    ),
    "privileged allows everything": (Standard(), {"hostPID": True}, []),
}


@pytest.mark.parametrize(("standard", "spec", "reasons"), STANDARDS.values(), ids=STANDARDS)
def test_standards(standard, spec, reasons):
    assert [violation.reason for violation in standard.violations(pod(**spec))] == reasons


def test_a_service_account_s_token_changes_no_pod_s_name():
    objects = [deployment(replicas=2), deployment("api", serviceAccountName="shop"), manifest("ServiceAccount", "shop")]

    assert placements(run(version=2, objects=objects)) == placements(run(version=1, objects=objects))


def test_a_starting_pod_may_stand_before_its_service_account():
    simulation = run(version=2, objects=[pod(serviceAccountName="shop"), manifest("ServiceAccount", "shop")])

    assert output(simulation, "kubectl get pod web -o jsonpath={.status.phase}") == "Running"
