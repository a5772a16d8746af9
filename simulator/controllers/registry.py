"""Every controller, in the order in which they take their turns.

Most clusters need few of them, so one is imported and started only at the first change that could give it work.
"""

from __future__ import annotations

from collections.abc import Callable
from importlib import import_module

from simulator.controllers.controller import ANY_KIND, ORPHAN_POD, POD_WITH_CLAIMS, Controller, pod_of
from simulator.versions import ScenarioRules

STORAGE = ("PersistentVolumeClaim", "PersistentVolume", POD_WITH_CLAIMS)


class Registration:
    def __init__(
        self,
        name: str,
        starts_at: tuple[str, ...] = (ANY_KIND,),
        runs_under: Callable[[ScenarioRules], bool] = lambda rules: True,
    ) -> None:
        """The controller never sees what came before one of the topics in `starts_at`, so it must not need to."""
        self.name, self.starts_at, self.runs_under = name, starts_at, runs_under

    def load(self) -> type[Controller]:
        module, name = self.name.split(":")
        loaded: type[Controller] = getattr(import_module(f"simulator.controllers.{module}"), name)
        return loaded


def workload(kind: str) -> tuple[str, ...]:
    return kind, pod_of(kind)


CONTROLLERS = (
    Registration("node_lifecycle:NodeLifecycleController"),
    Registration("taint_eviction:TaintEvictionController"),
    Registration("pod_gc:PodGCController"),
    Registration("namespace:NamespaceController"),
    Registration("service_account:ServiceAccountController", runs_under=lambda rules: rules.has_service_accounts),
    Registration("garbage_collector:GarbageCollector"),
    Registration("resource_quota:ResourceQuotaController", ("ResourceQuota", "Pod")),
    Registration(
        "pod_autoscaler.controller:HorizontalPodAutoscalerController",
        ("HorizontalPodAutoscaler",),
        lambda rules: rules.autoscales,
    ),
    Registration("deployment.controller:DeploymentController"),
    Registration("replica_set:ReplicaSetController", workload("ReplicaSet")),
    Registration("replica_set:ReplicationControllerController", workload("ReplicationController")),
    Registration("daemon_set:DaemonSetController", workload("DaemonSet")),
    Registration("stateful_set:StatefulSetController", workload("StatefulSet")),
    Registration("cron_job:CronJobController", ("CronJob",), lambda rules: rules.runs_cron_jobs),
    Registration("job:JobController", (*workload("Job"), ORPHAN_POD)),
    Registration("ttl_after_finished:TtlAfterFinishedController", ("Job",), lambda rules: rules.follows_job_policies),
    Registration("ephemeral_volume:EphemeralVolumeController", (POD_WITH_CLAIMS,)),
    Registration(
        "resource_claim:ResourceClaimController",
        ("ResourceClaim", POD_WITH_CLAIMS),
        lambda rules: rules.allocates_devices,
    ),
    Registration("volume_binder:VolumeBinder", STORAGE),
    Registration(
        "attach_detach:AttachDetachController", (*STORAGE, "VolumeAttachment"), lambda rules: rules.has_storage_drivers
    ),
    Registration("volume_expansion:VolumeExpansionController", STORAGE, lambda rules: rules.has_storage_drivers),
    Registration("volume_protection:VolumeProtectionController", STORAGE),
    Registration("disruption:DisruptionController", ("PodDisruptionBudget",)),
    Registration("endpoints.controller:EndpointsController", runs_under=lambda rules: rules.keeps_endpoints),
    Registration(
        "endpoints.mirroring:EndpointSliceMirroringController", runs_under=lambda rules: rules.keeps_endpoints
    ),
    Registration("unsimulated_kinds:UnsimulatedKindNotices"),
    Registration(
        "device_notices:DeviceNotices", ("DeviceClass", "ResourceSlice"), lambda rules: rules.allocates_devices
    ),
)
