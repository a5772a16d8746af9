"""The files that a text tool reads, or else its standard input."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from simulator.messages import Message
from simulator.shell.filesystem import FileError
from simulator.shell.invocation import Invocation
from simulator.shell.meter import Meter


class InputFiles:
    """Complains of a file that it cannot read, and goes on with the next."""

    def __init__(
        self, call: Invocation, paths: Sequence[str], complaint: str = "{}", *, is_silent: bool = False
    ) -> None:
        self.call = call
        self.paths = paths or ["-"]
        self.complaint = complaint
        self.is_silent = is_silent
        self.status = 0

    def __iter__(self) -> Iterator[tuple[str, str]]:
        for path in self.paths:
            try:
                text = self.call.meter.handle(self.call.read(path))
            except FileError as error:
                if not self.is_silent:
                    self.call.complain_of_file(self.complaint, path, error.reason)
                    hint_at_nodes(self.call, path)
                self.status = 1
            else:
                yield path, text

    def lines(self, cost: int = 1) -> list[str]:
        return [line for _, text in self for line in lines_of(self.call.meter, text, cost)]


def lines_of(meter: Meter, text: str, cost: int = 1) -> list[str]:
    """Without their newlines. `cost` is what the caller will spend on each."""
    meter.spend(text.count("\n") * cost)
    return text.removesuffix("\n").split("\n") if text else []


def print_lines(call: Invocation, lines: Iterable[str]) -> None:
    for line in lines:
        call.out(call.meter.handle(f"{line}\n"))


def hint_at_nodes(call: Invocation, path: str) -> None:
    if (
        call.stderr.is_screen
        and call.session.login.node is None
        and path.startswith(("/etc/kubernetes", "/var/lib/kubelet", "/etc/systemd"))
    ):
        call.hint(Message("That is on a node, and you are on your own machine. ssh NODE logs in to one."))
    elif path.startswith("/etc/systemd/system/kubelet"):
        call.hint(Message("systemctl cat kubelet shows where the unit's files are."))
