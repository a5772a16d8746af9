"""What the runtime tells a kubelet. Every `message` is in the real component's own words."""

from __future__ import annotations

from typing import Literal, NamedTuple

from simulator.kube.objects import FieldPath, Key

Signal = Literal["TERM", "KILL"]
ExitReason = Literal["Completed", "Error", "OOMKilled", "StartError"]


class ContainerKey(NamedTuple):
    pod_uid: str
    name: str


class Addresses(NamedTuple):
    pod: str
    host: str


class Pull(NamedTuple):
    """An "assumed" image is not in the catalogue, and counts as pulled."""

    outcome: Literal["found", "assumed", "not found", "invalid name"]
    reference: str  # in full, such as "docker.io/library/nginx:1.27"
    size: int = 0  # in bytes
    message: str = ""  # of a failure

    @property
    def succeeded(self) -> bool:
        return self.outcome in ("found", "assumed")


class MountFailure(NamedTuple):
    volume: str
    message: str  # of the FailedMount event
    missing: Key | None = None  # the object that is absent, or that lacks a key


class CreateFailure(NamedTuple):
    """The container was not made, so it waits for this reason."""

    reason: Literal["CreateContainerConfigError", "CreateContainerError"]
    message: str
    path: FieldPath = ()  # within the container
    missing: Key | None = None  # the object that is absent, or that lacks a key


class ContainerExit(NamedTuple):
    container: ContainerKey
    code: int
    reason: ExitReason
    time: float
    message: str = ""  # its termination message, or why it could not start


class ExecResult(NamedTuple):
    code: int
    output: str  # both streams
    error: str = ""  # why the command could not start
    is_lasting: bool = False  # asking again gives the same, until the pod is among `News.changed`


class RunningExec(NamedTuple):
    """A command that takes time. Its result comes in `News.finished`, also when its container ends first."""

    container: ContainerKey
    pid: int


class PortAnswer(NamedTuple):
    """From a pod's port."""

    is_connected: bool
    status: int = 0  # of HTTP; 0 when what listens there does not speak it
    body: str = ""
    is_lasting: bool = False  # asking again gives the same, until the pod is among `News.changed`
    speaks_tls: bool | None = None  # None when what listens is assumed


class News(NamedTuple):
    exits: tuple[ContainerExit, ...] = ()
    finished: tuple[tuple[RunningExec, ExecResult], ...] = ()
    changed: tuple[str, ...] = ()  # uids of pods whose lasting answers no longer hold
