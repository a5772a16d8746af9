"""All that differs between the versions of Kubernetes, and between the versions of a scenario."""

from typing import NamedTuple


class KubernetesRules(NamedTuple):
    """The defaults are those of 1.34, which is recorded. The later versions follow their change logs."""

    scores_change_in_balance: bool = False
    drops_gated_fields: bool = True  # which of them a later version keeps is not recorded, so it keeps them all
    announces_preemption: bool = False
    scores_storage_capacity: bool = False
    names_container_beside_event: bool = False  # describe does, so the kubelet's messages no longer do
    checks_access_to_images: bool = False
    spells_out_probe_thresholds: bool = False
    autoscales_at_once: bool = False  # a new or changed HorizontalPodAutoscaler does not wait for its next turn
    copies_topology_labels: bool = False  # from a node to each pod that is bound to it
    counts_terminating_replicas: bool = False
    reports_every_resize: bool = False  # with an event when it starts or must wait, and not only when it is complete
    checks_resize_on_admission: bool = False  # which Podium only warns of
    describes_events_of_several: bool = True
    waits_for_every_goal: bool = False  # of `kubectl wait --for`. Otherwise only the last counts
    scores_image_volumes: bool = False
    labels_volumes_by_mount: bool = False  # so `seLinuxChangePolicy: MountOption` is accepted
    bounds_image_volumes: bool = False  # each raises ImageLocality's ceiling, as a container does
    suspending_clears_start: bool = False  # a Job's startTime, so that its placement can change again
    resizes_suspended_jobs: bool = False  # their containers' resources can change too
    rolls_stateful_sets_faster: bool = False  # by maxUnavailable
    reports_idle_deallocation: bool = True  # "no new claims to deallocate" and the like, before "preemption:"
    scores_device_choices: bool = False
    taints_devices: bool = False
    maps_resources_to_devices: bool = False  # a DeviceClass's extendedResourceName
    divides_devices: bool = False  # partitionable devices and consumable capacity, which Podium only warns of


KUBERNETES_RULES = {"1.34": KubernetesRules()}
KUBERNETES_RULES["1.35"] = KUBERNETES_RULES["1.34"]._replace(
    names_container_beside_event=True,
    checks_access_to_images=True,
    drops_gated_fields=False,
    scores_device_choices=True,
    copies_topology_labels=True,
    counts_terminating_replicas=True,
    reports_every_resize=True,
)
KUBERNETES_RULES["1.36"] = KUBERNETES_RULES["1.35"]._replace(
    scores_change_in_balance=True,
    taints_devices=True,
    maps_resources_to_devices=True,
    divides_devices=True,
    checks_resize_on_admission=True,
    describes_events_of_several=False,
    waits_for_every_goal=True,
    scores_image_volumes=True,
    suspending_clears_start=True,
    resizes_suspended_jobs=True,
)
KUBERNETES_RULES["1.37"] = KUBERNETES_RULES["1.36"]._replace(
    announces_preemption=True,
    scores_storage_capacity=True,
    spells_out_probe_thresholds=True,
    autoscales_at_once=True,
    bounds_image_volumes=True,
    labels_volumes_by_mount=True,
    rolls_stateful_sets_faster=True,
    reports_idle_deallocation=False,
)
KUBERNETES_VERSIONS = tuple(KUBERNETES_RULES)
DEFAULT_KUBERNETES = "1.37"


class ScenarioRules(NamedTuple):
    """One field for each rule that differs from version 1, with version 1's behaviour as its default.

    A component reads `api.settings.rules.FIELD`, and never compares version numbers.
    """

    runs_containers: bool = False  # they start, crash and finish. Otherwise every bound pod is Running for ever
    has_service_accounts: bool = False  # each namespace has a default one, and each pod gets its account's token
    keeps_endpoints: bool = False  # Endpoints and EndpointSlices follow each Service
    follows_job_policies: bool = False  # exit codes, restarts, limits for each index, successPolicy, time to live
    runs_cron_jobs: bool = False
    has_storage_drivers: bool = False  # only known ones provision, and they attach and resize their volumes
    applies_by_ownership: bool = False  # kubectl apply --server-side does. Otherwise it merges like any apply
    secures_setup: bool = False  # Pod Security and all validation apply to `setup`, where a refusal is fatal
    stores_exactly: bool = False  # empty fields and gated ones are stored as the real server does
    autoscales: bool = False  # a HorizontalPodAutoscaler acts. Otherwise it is only stored
    resizes_pods: bool = False  # in place, through their subresource
    forgives_stuck_pods: bool = False  # a quota stops counting a pod that is long overdue in terminating
    honours_max_unavailable: bool = False  # a StatefulSet's, where Kubernetes does. It changes a rollout's frames
    allocates_devices: bool = False  # otherwise a pod is placed as if it had no resource claims


SCENARIO_RULES = {
    1: ScenarioRules(),
    2: ScenarioRules(
        runs_containers=True,
        has_service_accounts=True,
        keeps_endpoints=True,
        follows_job_policies=True,
        runs_cron_jobs=True,
        has_storage_drivers=True,
        applies_by_ownership=True,
        secures_setup=True,
        stores_exactly=True,
        autoscales=True,
        resizes_pods=True,
        forgives_stuck_pods=True,
        honours_max_unavailable=True,
        allocates_devices=True,
    ),
}
# An import keeps no service accounts, so a pod is not refused for the lack of one.
SNAPSHOT_RULES = {version: rules._replace(has_service_accounts=False) for version, rules in SCENARIO_RULES.items()}
NEWEST_VERSION = max(SCENARIO_RULES)
DEFAULT_VERSION = 1  # of a scenario that names none; stored scenarios depend on it
