"""What a cycle in a snapshot takes for granted, because the dump does not say."""

from __future__ import annotations

from collections.abc import Iterator

from simulator.api.dump import STAND_IN, LoadedDump, workload_of
from simulator.api.store import Store
from simulator.kube.csi import CAPACITY
from simulator.kube.objects import Key, annotations_of, dig
from simulator.kube.service_accounts import DEFAULT_ACCOUNT
from simulator.kube.storage_drivers import FILE_DRIVERS
from simulator.kube.volumes import NO_PROVISIONER, class_of
from simulator.messages import Caveat
from simulator.scheduler.node_disks import disks_used_by
from simulator.scheduler.pod_info import DEFAULT_SCHEDULER, PodInfo


def snapshot_assumptions(store: Store, dump: LoadedDump, pod: PodInfo) -> Iterator[Caveat]:
    if pod.spec.scheduler_name != DEFAULT_SCHEDULER:
        yield Caveat(
            "A dump does not hold the settings of the scheduler {scheduler}. Podium assumed the default ones.",
            scheduler=pod.spec.scheduler_name,
        )
    manifest = store.get(pod.key)
    assert manifest
    workload = workload_of(manifest)
    if workload in dump.outside_failures and not dump.original_of(manifest):
        yield Caveat(
            "The cluster refused pods of {workload}, and what refused them is not in the dump. Podium assumed that "
            "new ones are let in. The cluster said: {message}",
            workload=str(workload),
            message=dump.outside_failures[workload],
        )
    account = Key("ServiceAccount", workload.namespace, manifest["spec"].get("serviceAccountName", DEFAULT_ACCOUNT))
    if account.name != DEFAULT_ACCOUNT and not store.get(account):
        yield Caveat("An import keeps no service accounts. Podium assumed that {name} exists.", name=str(account))
    for use in pod.claims:
        volume = store.get(Key("PersistentVolume", "", dig(store.get(use.claim), "spec", "volumeName") or ""))
        if volume and STAND_IN in annotations_of(volume):
            yield Caveat(
                "The volume of the claim {claim} is not in the dump. Podium assumed that every node can use it. "
                "`kubectl get pv,pvc -A -o yaml` fetches it.",
                claim=str(use.claim),
            )
        claim = store.get(use.claim)
        if claim and volume is None and has_assumed_capacity(store, storage_class := class_of(claim)):
            yield Caveat(
                "The dump does not say how much storage the class {name} has left. Podium assumed that every node has "
                "enough. `kubectl get csistoragecapacities -A -o yaml` fetches it.",
                name=storage_class,
            )
    disks = () if store.count("CSINode") else disks_used_by(pod.key, pod.spec.volumes, store)
    drivers = {disk.driver for disk, _ in disks}
    if drivers - FILE_DRIVERS - {NO_PROVISIONER}:
        yield Caveat(
            "The dump has no CSINodes. Podium assumed that a node can attach any number of volumes. "
            "`kubectl get csinodes -o yaml` fetches them."
        )


def has_assumed_capacity(store: Store, storage_class: str) -> bool:
    """Whether the import had to make up the room that the class has for new volumes."""
    return STAND_IN in annotations_of(store.get(Key(CAPACITY, "kube-system", storage_class)) or {})
