"""What curl, wget and the other clients share, whether they run in a container or on a node."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple, cast

from simulator.messages import Caveat
from simulator.runtime.container_shell import ContainerShell, Effects
from simulator.runtime.network import Network, Origin, Page, Peer, Resolution, node_address
from simulator.runtime.programs.software import formatted
from simulator.shell.invocation import CommandError, Invocation, NotSimulatedError
from simulator.shell.language import syntax
from simulator.shell.language.suspension import Suspended, Wait
from simulator.shell.options import whole_number

if TYPE_CHECKING:
    from simulator.runtime.runtime import Runtime

FAIL = "client, giving up"  # a command of the runtime's own, which prints the error once the wait is over
CONNECT_SECONDS = 130  # how long Linux tries
LOOKUP_SECONDS = 5


class Client(NamedTuple):
    call: Invocation
    network: Network
    origin: Origin
    effects: Effects

    @property
    def time(self) -> float:
        shell = self.call.shell
        return shell.time if isinstance(shell, ContainerShell) else shell.now

    def say(self, caveat: Caveat) -> None:
        """Each time to someone who typed the command, and else once."""
        shell = self.call.shell
        if isinstance(shell, ContainerShell) and not shell.is_users:
            shell.processes.assume(shell.key, caveat)
        else:
            self.call.api.notice(caveat)

    def resolve(self, name: str) -> Resolution:
        self.effects.uses_network = self.effects.leaves_pod = True
        return self.network.resolve(self.origin, name)

    def locate(self, host: str) -> Resolution:
        address = self.network.local_address(self.origin, host)
        return Resolution("found", host, (address,)) if address else self.resolve(host)

    def connect(self, found: Resolution, port: int) -> Peer:
        """Raises NotSimulatedError for a host outside the cluster."""
        self.effects.uses_network = True
        is_outside = found.outcome == "outside"
        peer = Peer("outside") if is_outside else self.network.connect(self.origin, found.addresses[0], port)
        if peer.outcome == "outside":
            raise outside(found.name)
        self.effects.leaves_pod |= not found.addresses[0].startswith("127.")
        self.effects.has_rivals |= peer.has_rivals
        self.effects.answers += (peer.outcome,)
        self._mention_policies(peer)
        if peer.outcome == "assumed":
            self.say(
                Caveat(
                    "Podium does not simulate the program at {host}:{port}. It assumed that it answers.",
                    host=found.name,
                    port=port,
                )
            )
        return peer

    def _mention_policies(self, peer: Peer) -> None:
        target = self.network.state.sandboxes[peer.container.pod_uid].pod if peer.container else None
        if target and self.origin.pod and target["metadata"]["uid"] == self.origin.pod["metadata"]["uid"]:
            return
        pods = [pod for pod in (self.origin.pod, target) if pod]
        if any(self.network.listed("NetworkPolicy", pod["metadata"]["namespace"]) for pod in pods):
            self.say(
                Caveat("Podium does not enforce NetworkPolicies. On a real cluster one may block this connection.")
            )

    def get(self, peer: Peer, path: str, method: str, agent: str) -> Page:
        page = self.network.get(peer, path, self.time)
        # Then the next request may get another answer, although nothing was seen to change.
        if peer.container and page.file and self.network.processes.written_unwatched(peer.container):
            self.effects.reads_clock = True
        self.effects.answers += (page.body,)
        if page.is_assumed and peer.listener:
            self.say(
                Caveat("Podium does not simulate what nginx does for {path}. It assumed that it answers.", path=path)
            )
        if peer.container and peer.listener and peer.listener.access_log:
            request = f'"{method} {path} HTTP/1.1" {page.status} {len(page.body)} "-" "{agent}" "-"'
            line = f"{self.origin.address} - - {formatted('[%d/%b/%Y:%H:%M:%S +0000]', self.time)} {request}\n"
            self.effects.logged_by = peer.container
            self.network.log_request(peer.container, peer.listener.access_log, line, self.time)
        return page

    def failing_after(self, seconds: float, text: str, status: int) -> Exception:
        if isinstance(self.call.shell, ContainerShell):
            return Suspended(Wait(self.call.shell.time_after(seconds)), syntax.command_of(FAIL, text, str(status)))
        self.call.host.wait(seconds)
        name, _, message = text.rstrip("\n").partition(": ")
        return CommandError(message or name, status)


def outside(host: str) -> NotSimulatedError:
    return NotSimulatedError(Caveat("Podium does not simulate hosts outside the cluster, such as {host}.", host=host))


def client_of(call: Invocation) -> Client:
    shell = call.shell
    if isinstance(shell, ContainerShell):
        pod, addresses = shell.sandbox.pod, shell.sandbox.addresses
        return Client(
            call, Network(shell.processes), Origin(pod["spec"]["nodeName"], pod, addresses.pod), shell.effects
        )
    node, runtime = call.session.login.node or "", cast("Runtime", call.host.runtime)
    return Client(
        call, Network(runtime.processes), Origin(node, None, node_address(call.api.store.node(node))), Effects()
    )


def fail(call: Invocation) -> int:
    call.err("".join(call.args[:1]))
    return (whole_number("".join(call.args[1:])) or 1) % 256
