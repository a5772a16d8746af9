"""All that differs between the Kubernetes versions. 1.34 is recorded; the later ones follow their change logs."""

from __future__ import annotations

from typing import NamedTuple


class Version(NamedTuple):
    scores_change_in_balance: bool = False
    announces_preemption: bool = False
    scores_storage_capacity: bool = False


VERSIONS = {
    "1.34": Version(),
    "1.35": Version(),
    "1.36": Version(scores_change_in_balance=True),
    "1.37": Version(scores_change_in_balance=True, announces_preemption=True, scores_storage_capacity=True),
}
