"""Admits an object of a starting cluster, which may have been admitted long ago somewhere else."""

from __future__ import annotations

from simulator.api.intake import admit_new
from simulator.api.lifecycle import first_pod_status
from simulator.api.rest_mapper import Resource
from simulator.api.store import Store
from simulator.api.validation.objects import validate
from simulator.kube.objects import Manifest
from simulator.versions import ScenarioRules


def admit_existing(store: Store, resource: Resource, manifest: Manifest, now: str, rules: ScenarioRules) -> Manifest:
    given = manifest.get("status")
    admitted: Manifest
    # Admission gives every pod a priority, so one that has it and a status has been through it. A second pass could
    # refuse it, or add requests, because of a class or a limit range that has changed since.
    if resource.stored_kind == "Pod" and given and "priority" in manifest["spec"]:
        validate(resource, manifest)
        admitted = {**manifest, "status": first_pod_status(manifest["spec"], now)}
    else:
        admitted = admit_new(store, resource, manifest, now, manifest["metadata"], rules)
    return {**admitted, "status": admitted.get("status", {}) | given} if isinstance(given, dict) else admitted
