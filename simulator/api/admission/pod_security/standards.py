"""Which checks make up each level of the Pod Security Standards, in the order in which they are reported."""

from __future__ import annotations

from collections.abc import Callable

from msgspec import Struct

from simulator.api.admission.pod_security import checks
from simulator.api.admission.pod_security.checks import CheckedPod, Violation
from simulator.kube.objects import Manifest, dig

LATEST = "latest"
LATEST_MINOR = 1000
WINDOWS_EXEMPT_SINCE = 25

Test = Callable[[CheckedPod], Violation | None]


class Check(Struct, frozen=True):
    test: Test
    since: int = 0  # the minor version that added it
    replaces: Test | None = None  # the baseline check that it makes needless
    is_for_linux: bool = False


BASELINE = (
    Check(checks.app_armor),
    Check(checks.default_capabilities),
    Check(checks.host_namespaces),
    Check(checks.host_path_volumes),
    Check(checks.host_ports),
    Check(checks.probe_hosts, since=34),
    Check(checks.privileged),
    Check(checks.proc_mount),
    Check(checks.se_linux),
    Check(checks.unconfined_seccomp, since=19),
    Check(checks.sysctls),
    Check(checks.host_process),
)
RESTRICTED = (
    *BASELINE,
    Check(checks.privilege_escalation, since=8, is_for_linux=True),
    Check(checks.dropped_capabilities, since=22, replaces=checks.default_capabilities, is_for_linux=True),
    Check(checks.volume_types, replaces=checks.host_path_volumes),
    Check(checks.non_root),
    Check(checks.root_user, since=23),
    Check(checks.required_seccomp, since=19, replaces=checks.unconfined_seccomp, is_for_linux=True),
)
LEVELS = {"privileged": (), "baseline": BASELINE, "restricted": RESTRICTED}


class Standard(Struct, frozen=True):
    level: str = "privileged"
    version: str = LATEST

    def __str__(self) -> str:
        return f'"{self.level}:{self.version}"'

    @property
    def strictness(self) -> int:
        return list(LEVELS).index(self.level)

    def violations(self, pod: Manifest) -> list[Violation]:
        minor = LATEST_MINOR if self.version == LATEST else int(self.version.removeprefix("v1."))
        current = [check for check in LEVELS[self.level] if check.since <= minor]
        replaced = {check.replaces for check in current}
        is_windows = dig(pod, "spec", "os", "name") == "windows" and minor >= WINDOWS_EXEMPT_SINCE
        tests = (item.test for item in current if item.test not in replaced and not (is_windows and item.is_for_linux))
        checked = CheckedPod(pod, minor)
        return [violation for test in tests if (violation := test(checked))]

    def report(self, pod: Manifest) -> str:
        """Empty if the pod meets the standard."""
        found = ", ".join(f"{reason} ({detail})" for reason, detail in self.violations(pod))
        return found and f"PodSecurity {self}: {found}"
