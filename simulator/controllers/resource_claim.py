"""Makes a pod's resource claims from their templates, and frees a claim's devices once no pod uses it."""

from __future__ import annotations

from simulator.api.errors import ApiError
from simulator.api.server import ApiServer
from simulator.api.store import Change
from simulator.controllers.controller import POD_WITH_CLAIMS, Controller
from simulator.controllers.indexes import LabelIndex
from simulator.controllers.ownership import find_owner, reference_to
from simulator.devices.claims import (
    CLAIM,
    FINALIZER,
    RESOURCE_API,
    TEMPLATE,
    PodClaim,
    allocation_of,
    claim_keys,
    consumers_of,
    deallocated,
    is_pod,
    pod_claims,
    reserved,
)
from simulator.kube.objects import (
    Key,
    Manifest,
    annotations_of,
    controller_of,
    is_finished,
    is_terminating,
    key_of,
    labels_of,
    with_field,
)
from simulator.messages import Caveat

POD_CLAIM_NAME = "resource.kubernetes.io/pod-claim-name"
LONGEST_STEM = 57


def is_done(pod: Manifest) -> bool:
    return is_finished(pod) or (is_terminating(pod) and "nodeName" not in pod["spec"])


def name_stem(pod: str, claim: str) -> str:
    """If it is too long, both names are cut in proportion."""
    if (length := len(pod) + len(claim) + 2) <= LONGEST_STEM:
        return f"{pod}-{claim}-"
    return f"{pod[: len(pod) * LONGEST_STEM // length]}-{claim[: len(claim) * LONGEST_STEM // length]}"


class ResourceClaimController(Controller):
    source = "resource_claim"
    watches = (POD_WITH_CLAIMS, CLAIM, TEMPLATE, "ResourceQuota")

    def __init__(self, api: ApiServer, labels: LabelIndex) -> None:
        super().__init__(api, labels)
        self.awaited: dict[Key, Key | str] = {}  # by pod: the object, or the kind, whose change could let it go on

    def observe(self, change: Change) -> None:
        key, old, new, _ = change
        if key.kind == "Pod":
            if old and (not new or is_done(new)):
                self.dirty |= dict.fromkeys(claim_keys(old))
                self.awaited.pop(key, None)
            elif new and not old and "resourceClaims" in new["spec"]:
                self.dirty[key] = None
            return
        self.api.budget.spend(len(self.awaited) // 10)
        self.dirty |= {pod: None for pod, awaited in self.awaited.items() if awaited in (key, key.kind)}
        if key.kind == CLAIM and new:
            self.dirty[key] = None
        elif key.kind == CLAIM and old and (owner := controller_of(old)) and owner["kind"] == "Pod":
            self.dirty[Key("Pod", key.namespace, owner["name"])] = None

    def sync(self, key: Key) -> None:
        self.awaited.pop(key, None)
        if (item := self.api.store.get(key)) is None:
            return
        if key.kind == CLAIM:
            self.sync_claim(item)
        elif not is_terminating(item) and not is_finished(item):
            self.sync_pod(key, item)

    def sync_pod(self, key: Key, pod: Manifest) -> None:
        for use in pod_claims(pod):
            if use.template and not (use.claim and self.api.store.get(use.claim)) and not self.make_claim(key, use):
                return
        # The scheduler reserves claims for the pods that it places, but this one may have been given its node.
        for claim_key in claim_keys(pod := self.api.get(key)) if "nodeName" in pod["spec"] else ():
            claim = self.api.store.get(claim_key)
            if claim and allocation_of(claim) is not None:
                self.api.put(reserved(claim, pod))
            else:
                self.awaited[key] = claim_key
                self.api.notice(
                    Caveat(
                        "Only the scheduler allocates devices, and {pod} has a nodeName. A real kubelet would not "
                        "start it while the claim {claim} has none, but Podium's does.",
                        pod=key.name,
                        claim=claim_key.name,
                    )
                )

    def make_claim(self, key: Key, use: PodClaim) -> bool:
        assert use.template
        pod, template = self.api.get(key), self.api.store.get(use.template)
        stem = name_stem(key.name, use.name)
        if template is None:
            name = use.template.name
            absent = f'resource claim template "{name}": resourceclaimtemplate.resource.k8s.io "{name}" not found'
            return self.fail(pod, use, absent, use.template)
        labels = labels_of(template["spec"])
        metadata = {
            "annotations": {**annotations_of(template["spec"]), POD_CLAIM_NAME: use.name},
            "generateName": stem,
            **({"labels": labels} if labels else {}),
            "namespace": key.namespace,
            "ownerReferences": [reference_to(pod)],
        }
        spec = template["spec"]["spec"]
        try:
            claim = self.api.add(
                {"apiVersion": RESOURCE_API, "kind": CLAIM, "metadata": metadata, "spec": spec, "status": {}}
            )
        except ApiError as error:
            return self.fail(pod, use, f"create ResourceClaim : {error.message}", "ResourceQuota")
        others = [item for item in pod["status"].get("resourceClaimStatuses", ()) if item["name"] != use.name]
        made = {"name": use.name, "resourceClaimName": claim["metadata"]["name"]}
        self.api.put(with_field(pod, ("status", "resourceClaimStatuses"), [*others, made]))
        return True

    def fail(self, pod: Manifest, use: PodClaim, problem: str, awaited: Key | str) -> bool:
        self.warn(pod, "FailedResourceClaimCreation", f"PodResourceClaim {use.name}: {problem}")
        self.awaited[key_of(pod)] = awaited
        return False

    def sync_claim(self, claim: Manifest) -> None:
        key, consumers = key_of(claim), consumers_of(claim)
        remaining = [consumer for consumer in consumers if self.still_uses(consumer, key)]
        is_released = consumers or is_terminating(claim)
        if not remaining and is_released and FINALIZER in claim["metadata"].get("finalizers", ()):
            self.api.put(deallocated(claim))
        elif remaining != consumers:
            self.api.put(with_field(claim, ("status", "reservedFor"), remaining or None))
        owner = None if remaining else find_owner(self.api, controller_of(claim), key.namespace)
        if owner and owner["kind"] == "Pod" and is_done(owner) and self.api.store.get(key):
            self.api.delete(key)

    def still_uses(self, consumer: Manifest, claim: Key) -> bool:
        key, dump = Key("Pod", claim.namespace, consumer["name"]), self.api.dump
        if not is_pod(consumer):
            return True
        if pod := self.api.store.get(key):
            return pod["metadata"]["uid"] == consumer["uid"] and not is_done(pod)
        # A dump may leave out the pod that a dumped claim is reserved for.
        return dump is not None and key not in dump.objects and consumer in consumers_of(dump.objects.get(claim, {}))
