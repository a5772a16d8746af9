"""What a client sends to `handle`, and what it gets back. Each field stands for a part of an HTTP exchange."""

from collections.abc import Callable, Sequence
from typing import Any, Literal, NamedTuple, Protocol

from msgspec import Struct

from simulator.kube.objects import FieldPath

Verb = Literal["get", "list", "watch", "create", "update", "patch", "delete", "deletecollection"]
FieldValidation = Literal["strict", "warn", "ignore"]
PatchType = Literal["strategic", "merge", "json", "apply"]
Propagation = Literal["background", "foreground", "orphan"]
PATCH_MEDIA_TYPES: dict[str, PatchType] = {
    "application/json-patch+json": "json",
    "application/merge-patch+json": "merge",
    "application/strategic-merge-patch+json": "strategic",
    "application/apply-patch+yaml": "apply",
}
METRICS = "metrics.k8s.io/v1beta1"


class Options(NamedTuple):
    """The query and the headers. A verb ignores those that are not its own."""

    as_table: bool = False  # get, list and watch
    include_object: Literal["Object", "Metadata", "None"] = "Object"  # in a Table's rows
    as_metadata: bool = False  # each object as a PartialObjectMetadata
    managed_fields: bool = False  # in each object of the reply, except those of a Table or a watch
    aggregated: bool = False  # discovery
    label_selector: str = ""  # list, watch and deletecollection
    field_selector: str = ""
    owner_uid: str = ""  # list only the dependents of this object; Podium's own, to spare a scan
    limit: int = 0  # list
    continue_token: str = ""
    resource_version: str = ""  # watch from here; without it, from now
    initial_events: bool = False  # start with an ADDED for each object that exists
    marks_initial_events: bool = False  # and end those with a bookmark
    allows_bookmarks: bool = False
    timeout_seconds: int | None = None
    dry_run: bool = False  # every write
    field_validation: FieldValidation = "warn"
    field_manager: str = ""
    patch_type: PatchType = "strategic"
    force: bool = False  # apply: take the fields that other managers own
    grace_period_seconds: int | None = None  # delete
    propagation_policy: Propagation = "background"
    required_uid: str = ""  # its preconditions
    required_version: str = ""
    container: str = ""  # log
    follow: bool = False
    followed_run: str = ""  # the containerID of the run that is being followed; Podium's own
    previous: bool = False
    tail_lines: int | None = None
    since: float | None = None
    since_seconds: int | None = None
    timestamps: bool = False
    limit_bytes: int | None = None
    command: tuple[str, ...] = ()  # exec
    stdin: bool = False


class Request(NamedTuple):
    verb: Verb
    api_version: str = ""  # such as "apps/v1"
    resource: str = ""  # its plural, such as "deployments"
    namespace: str = ""  # a list without one covers them all
    name: str = ""
    subresource: str = ""
    options: Options = Options()
    body: Any = None
    path: str = ""  # in place of a resource: such as "/version" or "/apis"


class Response(NamedTuple):
    code: int
    body: Any  # an object, a list, a Table or a Status; text for a log; Encoded; a Stream for exec and attach
    warnings: tuple[str, ...] = ()
    # The rest is Podium's own, for a client that can show it.
    hint: str = ""
    field_path: FieldPath | None = None  # the field at fault, for finding its line
    notices: tuple[str, ...] = ()
    may_end: bool = False  # of a log: its container is busy with something that could finish
    rest: Options | None = None  # of a followed log that goes on: how to ask for what comes later


class Encoded(Struct, frozen=True):
    """A body that is sent as it is."""

    content_type: str
    content: bytes
    may_be_cached: bool = False


class LogText(Struct, frozen=True):
    text: str
    caveat: str | None = None
    may_end: bool = False


class ProcessId(NamedTuple):
    pod_uid: str
    container: str
    pid: int


class StreamState(Struct, frozen=True):
    status: int | None  # once the process has ended
    may_end: bool = False  # if time passes
    awaits_input: bool = False
    prompt: str | None = None  # of a shell that awaits a line
    last_status: int = 0  # of that shell's last command


class Stream(Protocol):
    """A connection to a process in a container, which stands for an upgraded HTTP connection."""

    id: ProcessId

    def read(self) -> Sequence[tuple[Literal["stdout", "stderr"], str]]:
        """What it has printed since the last call."""

    def state(self) -> StreamState: ...

    def write(self, text: str, *, is_last: bool = False) -> None: ...

    def interrupt(self) -> None: ...

    def close(self) -> None: ...


Handle = Callable[[Request], Response]
