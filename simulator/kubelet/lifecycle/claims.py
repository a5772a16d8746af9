"""A pod that was given its node by hand may have a claim that the scheduler would have waited for."""

from __future__ import annotations

from simulator.api.attachments import claims_by_volume
from simulator.api.store import Store
from simulator.kube.objects import Key, dig
from simulator.kube.types import Pod


def claim_failure(store: Store, pod: Pod) -> str:
    """The message of the FailedMount event. Empty if every claim is bound."""
    faults = {name: fault for name, key in claims_by_volume(pod).items() if (fault := claim_fault(store, key))}
    if not faults:
        return ""
    names, causes = " ".join(sorted(faults)), list(dict.fromkeys(faults.values()))
    cause = f"[{', '.join(causes)}]" if causes[1:] else causes[0]
    volumes = f"unmounted volumes=[{names}], unattached volumes=[], failed to process volumes=[{names}]"
    return f"Unable to attach or mount volumes: {volumes}: {cause}"


def claim_fault(store: Store, key: Key) -> str:
    claim = store.get(key)
    if claim is None:
        absent = f'persistentvolumeclaims "{key.name}" not found'
        return f"error processing PVC {key}: failed to fetch PVC from API server: {absent}"
    return "" if dig(claim, "status", "phase") == "Bound" else f"error processing PVC {key}: PVC is not bound"
