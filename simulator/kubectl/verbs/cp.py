"""kubectl cp. The real one sends an archive through exec. This one sends each file through it."""

from __future__ import annotations

import posixpath
from typing import NamedTuple, cast

from simulator.kube.objects import Key
from simulator.kube.types import Pod
from simulator.kubectl.call import Call
from simulator.kubectl.command_line.command import Command
from simulator.kubectl.command_line.flags import Flag, ignored
from simulator.kubectl.errors import KubectlError
from simulator.kubectl.objects.containers import default_container
from simulator.kubectl.verbs.exec import open_stream
from simulator.shell.filesystem import FileError


class Remote(NamedTuple):
    call: Call
    pod: Pod
    container: str

    def run(self, *command: str, stdin: str | None = None) -> tuple[int, str]:
        """Its exit status, and what it printed."""
        stream = open_stream(self.call, self.pod, self.container, command, stdin=stdin is not None)
        if stdin is not None:
            stream.write(stdin, is_last=True)
        status, pieces = stream.state().status, stream.read()
        stream.close()
        return status or 0, "".join(text for name, text in pieces if name == ("stderr" if status else "stdout"))

    def fail(self, complaint: str) -> KubectlError:
        self.call.warn(f"tar: {complaint}")
        return KubectlError("command terminated with exit code 1", prefix="")


def split_place(word: str) -> tuple[str, str]:
    pod, colon, path = word.partition(":")
    return (pod, path) if colon else ("", word)


def remote_at(call: Call, place: str) -> Remote:
    namespace, _, name = place.rpartition("/")
    pod = cast("Pod", call.client.get(Key("Pod", namespace or call.namespace, name)))
    remote = Remote(call, pod, call.text("container") or default_container(call, pod))
    remote.run("tar", "--version")  # which fails as the real one does in an image without tar
    return remote


def copy(call: Call) -> None:
    if len(call.args) != 2:
        raise KubectlError("source and destination are required")
    (source_pod, source), (target_pod, target) = map(split_place, call.args)
    if source_pod and target_pod:
        raise KubectlError("one of src or dest must be a local file specification")
    if not source_pod and not target_pod:
        raise KubectlError("one of src or dest must be a remote file specification")
    if not source or not target:
        raise KubectlError("filepath can not be empty")
    try:
        if source_pod:
            download(remote_at(call, source_pod), source, target)
        else:
            upload(remote_at(call, target_pod), source, target)
    except FileError as error:
        raise KubectlError(f"open {error.path}: {error.reason.lower()}") from error
    call.host.settle()


def download(remote: Remote, source: str, target: str) -> None:
    files = remote.call.invocation.files
    status, listing = remote.run("find", source, "-type", "f")
    if status:
        remote.call.warn(f"tar: {source}: No such file or directory")
        return
    if source.startswith("/"):
        remote.call.say("tar: removing leading '/' from member names")
    for path in listing.splitlines():
        local = target if path == source else posixpath.join(target, posixpath.relpath(f"/{path}", f"/{source}"))
        if not files.is_dir(folder := posixpath.dirname(files.absolute(local))):
            files.make_folder(folder, parents=True)
        files.write(local, remote.run("cat", path)[1])


def upload(remote: Remote, source: str, target: str) -> None:
    files = remote.call.invocation.files
    if not files.exists(source):
        raise KubectlError(f"{source} doesn't exist in local filesystem")
    if remote.run("test", "-d", target)[0] == 0:
        target = posixpath.join(target, posixpath.basename(files.absolute(source)))
    elif remote.run("test", "-d", folder := posixpath.dirname(target) or ".")[0]:
        raise remote.fail(f"can't change directory to '{folder}': No such file or directory")
    for path in files.walk(source) if files.is_dir(source) else [source]:
        inside = target if path == source else posixpath.join(target, path[len(source) :].lstrip("/"))
        if path != source:
            remote.run("mkdir", "-p", posixpath.dirname(inside))
        status, complaint = remote.run("tee", inside, stdin=files.read(path))
        if status:
            raise remote.fail(f"can't open '{posixpath.basename(inside)}': {complaint.strip().rpartition(': ')[2]}")


CP = Command(
    "cp",
    "Copy files to or from a container.",
    copy,
    usage="[POD:]SOURCE [POD:]TARGET",
    flags=(Flag("container", "The container, if the pod has several.", short="c"), *ignored("no-preserve", "retries=")),
    examples=("cp index.html web:/usr/share/nginx/html/", "cp web:/etc/nginx/nginx.conf nginx.conf"),
    needs_containers=True,
)
