"""The pauses between a container's restarts, and between pulls of its image."""

from __future__ import annotations

from collections.abc import Iterator

from simulator.clock import Due
from simulator.kube.durations import exact_duration
from simulator.kubelet.control_plane import FIRST_BACKOFF, LONGEST_BACKOFF
from simulator.kubelet.lifecycle.container import ManagedContainer
from simulator.kubelet.lifecycle.state import BackOff
from simulator.messages import Message

STABLE_SECONDS = 600  # a container that ran this long starts again with no back-off
NOTICE_SECONDS = 1  # a kubelet lists its containers this often, and only then sees that one has ended
PULL_ERROR_SECONDS = 5  # how long ErrImagePull shows before ImagePullBackOff


def doubled(seconds: float) -> float:
    return min(2 * seconds, LONGEST_BACKOFF) or FIRST_BACKOFF


def after_crash(container: ManagedContainer, ran: float, ended: float) -> BackOff:
    """The first restart comes without a pause."""
    pause = 0 if ran > STABLE_SECONDS else container.state.back_off.next_crash
    back_off = BackOff(doubled(pause), until=ended + max(pause, NOTICE_SECONDS))
    if not pause:
        return back_off
    where = f"container={container.name} pod={container.context.full_name}"
    waiting = {"reason": "CrashLoopBackOff", "message": f"back-off {exact_duration(pause)} restarting failed {where}"}
    return back_off._replace(reported_at=ended + NOTICE_SECONDS, unreported=waiting)


def after_failed_pull(container: ManagedContainer, error: str) -> BackOff:
    before, now = container.state.back_off, container.now
    pause = doubled(before.last_pull)
    message = f'Back-off pulling image "{container.state.image}": ErrImagePull: {error}'
    waiting = {"reason": "ImagePullBackOff", "message": message}
    return BackOff(before.next_crash, pause, now + pause, now + PULL_ERROR_SECONDS, waiting)


def report_back_off(container: ManagedContainer) -> None:
    back_off = container.state.back_off
    if not back_off.unreported or back_off.reported_at > container.now:
        return
    container.state = container.state._replace(waiting=back_off.unreported, back_off=back_off._replace(unreported=None))
    if back_off.last_pull:
        pulling = f'Back-off pulling image "{container.state.image}"'
        container.repeat(("Normal", "BackOff", pulling), ("Warning", "Failed", "Error: ImagePullBackOff"))
    else:
        where = f"{container.name} in pod {container.context.full_name}"
        container.repeat(("Warning", "BackOff", f"Back-off restarting failed container {where}"))


def back_off_timers(container: ManagedContainer) -> Iterator[Due]:
    back_off, context = container.state.back_off, container.context
    if back_off.unreported:
        yield context.due(back_off.reported_at)
    if back_off.last_pull:
        what = Message(
            "The kubelet tries again to pull {image} for {pod}.", image=container.state.image, pod=context.name
        )
    else:
        what = Message("The container {container} of {pod} is restarted.", container=container.name, pod=context.name)
    yield context.due(back_off.until, what)
