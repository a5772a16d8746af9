"""Reaching a node: ssh, scp and sudo. A user is root there at once, so sudo is accepted but never needed."""

from __future__ import annotations

from msgspec.structs import replace

from simulator.kube.spelling import LOOSELY_ALIKE, did_you_mean
from simulator.machine.machine import machine_of
from simulator.messages import Message
from simulator.shell.commands.files import copy, destination_of, for_each
from simulator.shell.disks import file_system_of
from simulator.shell.filesystem import FileError, FileSystem
from simulator.shell.invocation import CommandError, CommandFunction, Invocation
from simulator.shell.meter import check_nesting
from simulator.shell.options import read_options
from simulator.shell.session import Login, log_in
from simulator.shell.streams import Keyboard

NO_CONNECTION = 255
LOGIN_COST = 50


def current_node(call: Invocation) -> str:
    node = call.session.login.node
    if node is None:
        raise CommandError(Message("this machine is not a node. Log in to one first, with ssh NODE."))
    call.meter.spend(LOGIN_COST)
    return node


def log_in_as_root(call: Invocation, node: str | None) -> Login:
    return log_in(node, "root", call.shell.software.profile)


def connect(call: Invocation, destination: str) -> Login | None:
    host = destination.rpartition("@")[2]
    call.meter.spend(LOGIN_COST)
    if machine_of(call.api.store, host):
        return log_in_as_root(call, host)
    nodes = call.api.store.all("Node")
    call.meter.spend(30 * len(nodes))
    for node in nodes:
        if any(item.get("address") == host for item in node["status"].get("addresses", ())):
            return log_in_as_root(call, node["metadata"]["name"])
    call.err(f"ssh: Could not resolve hostname {host}: Name or service not known\n")
    names = (node["metadata"]["name"] for node in nodes)
    call.hint(did_you_mean(host, names, LOOSELY_ALIKE) or Message("kubectl get nodes lists the machines."))
    return None


def open_shell(call: Invocation, login: Login) -> int:
    """It stays open for the lines that follow, unless a script is piped into it."""
    if not isinstance(call.stdin, Keyboard):
        return call.run_script(call.stdin.read(), login)
    check_nesting(len(call.session.logins))
    call.session.logins.append(login)
    return 0


def ssh(call: Invocation) -> int:
    spec = "t T q n A i: o: p: l:"
    words = read_options(call.args, spec, in_front=True).operands
    if not words:
        raise CommandError("usage: ssh NODE [command]", NO_CONNECTION)
    if not (login := connect(call, words[0])):
        return NO_CONNECTION
    if command := read_options(words[1:], spec, in_front=True).operands:
        return call.run_script(" ".join(command), login)
    return open_shell(call, login)


def scp(call: Invocation) -> int:
    options = read_options(call.args, "r p q i: o: P:")
    if not options.operands[1:]:
        raise CommandError("usage: scp [-r] [NODE:]SOURCE ... [NODE:]TARGET")
    places: dict[str, tuple[FileSystem, str]] = {}
    for word in options.operands:
        host, colon, path = word.partition(":")
        if not colon or "/" in host:
            places[word] = call.files, word
        elif login := connect(call, host):
            places[word] = (
                file_system_of(call.shell, login),
                path.removeprefix("~").removeprefix("/" * path.startswith("~")) or ".",
            )
        else:
            return NO_CONNECTION
    files, target = places[options.operands[-1]]

    def transfer(word: str) -> None:
        origin, source = places[word]
        if origin.is_dir(source) and "r" not in options:
            raise FileError(source, "not a regular file")
        try:
            copy(origin, source, files, destination_of(source, target, files))
        except FileError as error:
            raise CommandError(str(error)) from error

    return for_each(call, options.operands[:-1], "{}", transfer)


def sudo(call: Invocation) -> int:
    options = read_options(call.args, "i,login s,shell E,preserve-env H u:", in_front=True)
    login, words = call.session.login, options.operands
    if words in (["bash"], ["sh"], ["/bin/bash"]) or (not words and ("i" in options or "s" in options)):
        return become_root(call, goes_home="i" in options)
    if not words:
        raise CommandError("usage: sudo -i | sudo command")
    if words[0] == "su":
        return call.call(words)
    if words[0] == "cd" or (words[0] in call.shell.software.profile.aliases and words[0] in login.aliases):
        call.complain(f"{words[0]}: command not found")
        call.hint(
            Message(
                "sudo runs programs, and {name} is part of the shell. Leave sudo out, or type sudo -i first.",
                name=words[0],
            )
        )
        return 1
    return call.shell.in_subshell(lambda: call.call(words), call.streams, replace(login.copy(), user="root"))


def become_root(call: Invocation, *, goes_home: bool) -> int:
    old = call.session.login
    login = log_in_as_root(call, old.node)
    if not goes_home:
        login.folder = login.variables["PWD"] = old.folder
    return open_shell(call, login)


def su(call: Invocation) -> int:
    options = read_options(call.args, "l,login c,command:")
    if "c" in options:
        return call.call(["bash", "-c", options.get("c")])
    return become_root(call, goes_home="l" in options or "-" in options.operands)


def identify(call: Invocation) -> int:
    read_options(call.args, "f s")
    login = call.session.login
    call.out(f"{login.hostname if call.program == 'hostname' else login.user}\n")
    return 0


COMMANDS: dict[str, CommandFunction] = {
    "ssh": ssh,
    "scp": scp,
    "sudo": sudo,
    "su": su,
    "hostname": identify,
    "whoami": identify,
}
