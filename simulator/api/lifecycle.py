"""What the API server itself writes into an object when it is created or updated."""

from __future__ import annotations

from simulator.api.app_armor import with_annotated_profiles
from simulator.kube.later_defaults import WITH_HASHED_TEMPLATE, with_marks_of
from simulator.kube.objects import NAMESPACE_NAME, Manifest, MutableManifest, annotations_of, dig, labels_of, with_field
from simulator.kube.pod_resources import qos_class
from simulator.kube.selectors import pod_selecting_terms
from simulator.kube.types import PodSpec

WITH_GENERATION = frozenset(
    "CronJob CustomResourceDefinition DaemonSet Deployment DeviceClass Ingress Job NetworkPolicy Pod "
    "PodDisruptionBudget PriorityClass ReplicaSet ReplicationController ResourceSlice StatefulSet "
    "EndpointSlice FlowSchema IngressClass MutatingWebhookConfiguration PodTemplate PriorityLevelConfiguration "
    "ValidatingAdmissionPolicy ValidatingAdmissionPolicyBinding ValidatingWebhookConfiguration".split()
)
SERVER_METADATA = ("uid", "creationTimestamp", "generation", "deletionTimestamp", "deletionGracePeriodSeconds")
FIRST_STATUS: dict[str, Manifest] = {
    "DaemonSet": dict.fromkeys(
        ("currentNumberScheduled", "desiredNumberScheduled", "numberMisscheduled", "numberReady"), 0
    ),
    "HorizontalPodAutoscaler": {"desiredReplicas": 0},
    "Ingress": {"loadBalancer": {}},
    "Namespace": {"phase": "Active"},
    "PersistentVolume": {"phase": "Pending"},
    "PersistentVolumeClaim": {"phase": "Pending"},
    "PodDisruptionBudget": dict.fromkeys(("currentHealthy", "desiredHealthy", "disruptionsAllowed", "expectedPods"), 0),
    "ReplicaSet": {"replicas": 0},
    "ReplicationController": {"replicas": 0},
    "Service": {"loadBalancer": {}},
    "StatefulSet": {"availableReplicas": 0, "replicas": 0},
    "VolumeAttachment": {"attached": False},
}
ADMINISTRATOR = {"username": "kubernetes-admin", "groups": ["kubeadm:cluster-admins", "system:authenticated"]}
TEMPLATE_GENERATION = "deprecated.daemonset.template.generation"


def has_generation(kind: str) -> bool:
    return kind in WITH_GENERATION or "." in kind


def is_renewed(kind: str, manifest: Manifest, old: Manifest) -> bool:
    """Whether the generation rises. Some kinds have no spec, and keep what they ask for at the top."""
    fields = ("spec", "endpoints", "ports", "template", "webhooks") if kind in WITH_GENERATION else ("spec",)
    is_relabelled = kind == "EndpointSlice" and labels_of(manifest) != labels_of(old)
    return is_relabelled or any(manifest.get(field) != old.get(field) for field in fields)


def first_status(kind: str, api_version: str, now: str) -> Manifest:
    status = FIRST_STATUS.get(kind, {})
    if kind == "PersistentVolume":
        return {**status, "lastPhaseTransitionTime": now}
    return {**status, "currentReplicas": 0} if api_version == "autoscaling/v1" else status


def first_pod_status(spec: PodSpec, now: str) -> Manifest:
    status: MutableManifest = {"phase": "Pending", "qosClass": qos_class(spec)}
    if spec.get("schedulingGates"):
        message = "Scheduling is blocked due to non-empty scheduling gates"
        gated = {"type": "PodScheduled", "status": "False", "reason": "SchedulingGated", "message": message}
        status["conditions"] = [{**gated, "lastTransitionTime": now}]
    return status


def established_status(spec: Manifest, now: str) -> Manifest:
    """Of a CustomResourceDefinition, which is served at once."""
    kind = spec["names"]["kind"]
    met = {"status": "True", "lastTransitionTime": now}
    accepted = "the initial names have been accepted"
    return {
        "acceptedNames": {"singular": kind.lower(), "listKind": f"{kind}List", **spec["names"]},
        "conditions": [
            {"type": "NamesAccepted", **met, "reason": "NoConflicts", "message": "no conflicts found"},
            {"type": "Established", **met, "reason": "InitialNamesAccepted", "message": accepted},
        ],
        "storedVersions": [version["name"] for version in spec["versions"] if version["storage"]],
    }


def with_given_status(old: Manifest, given: Manifest) -> Manifest:
    """What a write to the status subresource leaves."""
    status = given.get("status", {})
    return with_field(old, ("status",), {"phase": "Pending", **(status or {})} if old["kind"] == "Pod" else status)


def with_label_keys_merged(spec: Manifest, labels: dict[str, str]) -> Manifest:
    """A new pod's matchLabelKeys become part of its selectors, with the values that its labels have now."""
    for path, term in pod_selecting_terms(spec):
        if "labelSelector" not in term:
            continue
        present = term["labelSelector"].get("matchExpressions", [])
        added = [
            {"key": key, "operator": operator, "values": [labels[key]]}
            for field, operator in (("matchLabelKeys", "In"), ("mismatchLabelKeys", "NotIn"))
            for key in term.get(field, ())
            if key in labels
        ]
        if added:
            spec = with_field(spec, (*path, "labelSelector", "matchExpressions"), present + added)
    return spec


def with_job_selector(job: Manifest) -> Manifest:
    if job["spec"]["manualSelector"]:
        return job
    uid, name = job["metadata"]["uid"], job["metadata"].get("name", "")
    own = {"controller-uid": uid, "job-name": name}
    labels = (
        own | {f"batch.kubernetes.io/{key}": value for key, value in own.items()} | labels_of(job["spec"]["template"])
    )
    selector = {"batch.kubernetes.io/controller-uid": uid} | (dig(job, "spec", "selector", "matchLabels") or {})
    # A Job without labels was given its template's, and goes on sharing them.
    if not labels_of(job) or labels_of(job) is labels_of(job["spec"]["template"]):
        job = with_field(job, ("metadata", "labels"), labels)
    job = with_field(job, ("spec", "template", "metadata", "labels"), labels)
    return with_field(job, ("spec", "selector", "matchLabels"), selector)


def with_template_generation(daemon_set: Manifest, old: Manifest | None) -> Manifest:
    count = annotations_of(old or {}).get(TEMPLATE_GENERATION, "0")
    changed = old is None or old["spec"]["template"] != daemon_set["spec"]["template"]
    number = (int(count) if count.isdecimal() and len(count) < 10 else 0) + changed
    return with_field(daemon_set, ("metadata", "annotations", TEMPLATE_GENERATION), str(number))


def prepared(kind: str, manifest: Manifest, old: Manifest | None) -> Manifest:
    if kind in WITH_HASHED_TEMPLATE and old:
        template = with_marks_of(old["spec"]["template"], manifest["spec"]["template"])
        manifest = with_field(manifest, ("spec", "template"), template)
    if kind == "CertificateSigningRequest":
        signed = {name: value for name, value in manifest["spec"].items() if name not in ("extra", "uid")}
        return {**manifest, "spec": old["spec"] if old else signed | ADMINISTRATOR}
    if kind == "Job" and old is None:
        return with_job_selector(manifest)
    if kind == "Pod" and old is None:
        return with_annotated_profiles(manifest)
    if kind == "Namespace":  # its name may have been generated since it got its defaults
        return with_field(manifest, ("metadata", "labels", NAMESPACE_NAME), manifest["metadata"].get("name", ""))
    return with_template_generation(manifest, old) if kind == "DaemonSet" else manifest
