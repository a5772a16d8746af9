"""Clients that only ask whether a name exists or a port is open."""

from __future__ import annotations

from simulator.messages import Caveat
from simulator.runtime.container_shell import unsimulated_program
from simulator.runtime.network import NAME_SERVER, Peer, is_address, search_domains
from simulator.runtime.programs.client import CONNECT_SECONDS, LOOKUP_SECONDS, client_of, outside
from simulator.runtime.programs.software import shell_of
from simulator.shell.commands.files import required
from simulator.shell.commands.input_files import print_lines
from simulator.shell.commands.time import seconds_in
from simulator.shell.invocation import CommandError, CommandFunction, Invocation, NotSimulatedError
from simulator.shell.options import ParsedOptions, read_options, whole_number


def nslookup(call: Invocation) -> int:
    name, client = required([word for word in call.args if not word.startswith("-")])[0], client_of(call)
    if is_address(name):
        raise NotSimulatedError(Caveat("Podium does not simulate looking up the name of an address."))
    found = client.resolve(name)
    if found.outcome == "outside":
        raise outside(found.name)
    if found.outcome == "no server":
        raise client.failing_after(LOOKUP_SECONDS, ";; connection timed out; no servers could be reached\n\n", 1)
    # Courses ask for busybox:1.28 by name, for the older nslookup that it has.
    if shell_of(call).container.spec["image"].endswith(("busybox:1.28", "busybox:1.28.3", "busybox:1.28.4")):
        print_lines(
            call, [f"Server:    {NAME_SERVER}", f"Address 1: {NAME_SERVER} kube-dns.kube-system.svc.cluster.local", ""]
        )
        if not found.addresses:
            raise CommandError(f"can't resolve '{name}'")
        lines = (f"Address {number}: {address} {found.name}" for number, address in enumerate(found.addresses, 1))
        print_lines(call, [f"Name:      {name}", *lines])
        return 0
    print_lines(call, [f"Server:\t\t{NAME_SERVER}", f"Address:\t{NAME_SERVER}:53", ""])
    for address in found.addresses:
        print_lines(call, [f"Name:\t{found.name}", f"Address: {address}", ""])
    if not found.addresses:
        assert client.origin.pod
        tried = [name] if "." in name else [f"{name}.{domain}" for domain in search_domains(client.origin.pod)]
        print_lines(call, (f"** server can't find {full}: NXDOMAIN\n" for full in tried))
    return int(not found.addresses)


def getent(call: Invocation) -> int:
    if len(call.args) != 2 or call.args[0] != "hosts":
        raise NotSimulatedError(unsimulated_program("getent"))
    found = client_of(call).locate(call.args[1])
    if found.outcome == "outside":
        raise outside(found.name)
    print_lines(call, (f"{address:<15} {found.name}" for address in found.addresses))
    return 0 if found.addresses else 2


def netcat(call: Invocation) -> int:
    options, client = read_options(call.args, "z v n w:"), client_of(call)
    if len(options.operands) != 2 or (port := whole_number(options.operands[1])) is None:
        raise CommandError("usage: nc [-z] [-v] [-w SECONDS] HOST PORT")
    host = options.operands[0]
    found = client.locate(host)
    if found.outcome in ("no such name", "no server"):
        raise CommandError(f"bad address '{host}'")
    outcome, place = client.connect(found, port).outcome, f"{host} ({found.addresses[0]}:{port})"
    if outcome == "no answer":
        seconds = seconds_in(options.get("w", "0")) or CONNECT_SECONDS
        raise client.failing_after(seconds, f"nc: {place}: Connection timed out\n" * ("v" in options), 1)
    if "v" in options:
        call.err(f"nc: {place}: Connection refused\n" if outcome == "refused" else f"{place} open\n")
    return int(outcome == "refused")


def is_open(call: Invocation, options: ParsedOptions, port: str) -> bool:
    client = client_of(call)
    found = client.locate(options.get("h", "localhost"))
    has_address = found.outcome in ("found", "outside")
    peer = client.connect(found, whole_number(port) or 0) if has_address else Peer("refused")
    return peer.outcome in ("connected", "assumed")


def only_ping(call: Invocation, options: ParsedOptions) -> None:
    if [word.lower() for word in options.operands] != ["ping"]:
        raise NotSimulatedError(Caveat("Podium simulates only {name} ping.", name=call.name))


def redis_cli(call: Invocation) -> int:
    options = read_options(call.args, "h: p: a: raw no-auth-warning")
    only_ping(call, options)
    if is_open(call, options, port := options.get("p", "6379")):
        call.out("PONG\n")
        return 0
    call.err(f"Could not connect to Redis at {options.get('h', '127.0.0.1')}:{port}: Connection refused\n")
    return 1


def pg_isready(call: Invocation) -> int:
    options = read_options(call.args, "h,host: p,port: U,username: d,dbname: t,timeout: q,quiet")
    is_ready = is_open(call, options, port := options.get("p", "5432"))
    state = "accepting connections" if is_ready else "no response"
    call.out("" if "q" in options else f"{options.get('h', '/var/run/postgresql')}:{port} - {state}\n")
    return 0 if is_ready else 2


def mysqladmin(call: Invocation) -> int:
    options = read_options(call.args, "h,host: P,port: u,user: p,password? s,silent")
    only_ping(call, options)
    if not is_open(call, options, options.get("P", "3306")):
        raise CommandError(f"connect to server at '{options.get('h', 'localhost')}' failed")
    call.out("mysqld is alive\n")
    return 0


COMMANDS: dict[str, CommandFunction] = {
    "nslookup": nslookup,
    "getent": getent,
    "nc": netcat,
    "redis-cli": redis_cli,
    "pg_isready": pg_isready,
    "mysqladmin": mysqladmin,
}
