"""What happens to a pod's containers, where they run."""

from __future__ import annotations

from collections.abc import Iterator

from simulator.explain.narration.resize_summaries import resize_restart, restarted_for_resize
from simulator.explain.narration.wording import SEVERAL, ChangeSummary
from simulator.kube.container_statuses import last_exit, status_of, statuses_of
from simulator.kube.objects import condition_of, dig, has_condition, is_finished, is_ready, is_terminating
from simulator.kube.types import ContainerStatus, Pod
from simulator.messages import Message, Plural


def container_summaries(name: str, old: Pod, new: Pod) -> Iterator[ChangeSummary]:
    """A start that goes well at once is not told, and the step's last frame says why a pod did not start."""
    if is_terminating(new) or is_finished(new):
        return
    before = {status["name"]: last_exit_id(status) for status in statuses_of(old)}
    ended = [status for status in statuses_of(new) if last_exit_id(status) not in (None, before.get(status["name"]))]
    first = {status["name"] for status in new["status"].get("initContainerStatuses", ())}
    # An init container's success is routine.
    if told := [status for status in ended if status["name"] not in first or last_exit(status)["exitCode"]]:
        yield ending_summary(name, told[0], old, new)
    elif is_ready(new) and not is_ready(old) and condition_of(old, "ContainersReady") and not has_restarted(old, new):
        yield ChangeSummary(
            Message("{pod} becomes ready.", pod=name),
            Plural("{count:,} pod becomes ready.", "{count:,} pods become ready.", count=SEVERAL),
        )
    elif has_condition(old, "ContainersReady") and not has_condition(new, "ContainersReady"):
        yield ChangeSummary(
            Message("{pod} is no longer ready.", pod=name),
            Plural("{count:,} pod is no longer ready.", "{count:,} pods are no longer ready.", count=SEVERAL),
        )


def ending_summary(name: str, status: ContainerStatus, old: Pod, new: Pod) -> ChangeSummary:
    container, summary = status["name"], exit_summary(name, status)
    if container in restarted_for_resize(old, new):
        return resize_restart(name, container)
    before = status_of(old, container)
    if dig(before, "state", "running") and before.get("image") != status.get("image"):
        restart = Message(
            "The container `{container}` of {pod} restarts with its new image.", container=container, pod=name
        )
        return summary._replace(one=restart)
    return summary


def last_exit_id(status: ContainerStatus) -> object:
    return last_exit(status).get("containerID")


def has_restarted(old: Pod, new: Pod) -> bool:
    """The moment between two crashes is no news."""
    before, after = ([status.get("restartCount") for status in statuses_of(pod)] for pod in (old, new))
    return before != after


def exit_summary(name: str, status: ContainerStatus) -> ChangeSummary:
    ended, container = last_exit(status), status["name"]
    if ended.get("reason") == "OOMKilled":
        return ChangeSummary(
            Message(
                "In the pod {pod}, the kernel kills the container `{container}` for using too much memory.",
                pod=name,
                container=container,
            ),
            Plural(
                "In {count:,} pod, the kernel kills the container `{container}` for using too much memory.",
                "In {count:,} pods, the kernel kills the container `{container}` for using too much memory.",
                count=SEVERAL,
                container=container,
            ),
        )
    # One that runs again has counted the restart after this exit.
    restarts = max(0, status.get("restartCount", 0) - bool(dig(status, "state", "running")))
    code = ended.get("exitCode", 0)
    one = (
        Plural(
            "After {count} restart, the container `{container}` exits with code {code} in the pod {pod}.",
            "After {count} restarts, the container `{container}` exits with code {code} in the pod {pod}.",
            count=restarts,
            pod=name,
            container=container,
            code=code,
        )
        if restarts
        else Message(
            "The container `{container}` exits with code {code} in the pod {pod}.",
            pod=name,
            container=container,
            code=code,
        )
    )
    return ChangeSummary(
        one,
        Plural(
            "The container `{container}` exits with code {code} in {count:,} pod.",
            "The container `{container}` exits with code {code} in {count:,} pods.",
            count=SEVERAL,
            container=container,
            code=code,
        ),
    )
