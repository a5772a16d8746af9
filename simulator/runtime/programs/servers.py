"""The servers of the catalogue's images, and the scripts that start them."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NoReturn

from msgspec.structs import replace

from simulator.runtime.container_shell import unsimulated_program
from simulator.runtime.disks import READ_ONLY, mount_of
from simulator.runtime.images.catalogue import ENTRYPOINT, HTTPD, NGINX
from simulator.runtime.images.image import ServerProgram
from simulator.runtime.network import Network
from simulator.runtime.programs import nginx_config
from simulator.runtime.programs.client import client_of
from simulator.runtime.programs.jobs import replace_shell
from simulator.runtime.programs.nginx_config import ConfigurationError, Directive, all_named
from simulator.runtime.programs.software import formatted, shell_of
from simulator.runtime.state import Listener, Route
from simulator.shell.filesystem import FileError
from simulator.shell.invocation import CommandError, CommandFunction, Invocation, NotSimulatedError
from simulator.shell.language import syntax
from simulator.shell.language.suspension import Suspended, Wait
from simulator.shell.options import read_options, unsimulated_option, whole_number

STANDARD_OUTPUT = "/dev/stdout"
LISTEN = "server, once it has started"
NGINX_ENTRYPOINT_LOG = (
    "/docker-entrypoint.sh: /docker-entrypoint.d/ is not empty, will attempt to perform configuration\n"
    "/docker-entrypoint.sh: Looking for shell scripts in /docker-entrypoint.d/\n"
    "/docker-entrypoint.sh: Configuration complete; ready for start up\n"
)
NGINX_CONFIG_PATH = "/etc/nginx/nginx.conf"
NGINX_DEFAULT_PORTS = {80: (Route("/", root="/usr/share/nginx/html", without_index=403),)}
NGINX_ACCESS_LOG = "/var/log/nginx/access.log"
NGINX_BIND_TRIES = 5
NGINX_BIND_PAUSE = 0.5
NGINX_CACHE = "/var/cache/nginx/client_temp"
PORT_ARGUMENT = re.compile(r"(?:^| )(?:--port[ =]|-p ?)([0-9]{1,5})(?: |$)")


def entrypoint(call: Invocation) -> int:
    """It runs its arguments, or gives them to the image's own program if they are only options."""
    shell, words = shell_of(call), list(call.args)
    own = shell.image.command[0]
    if own == "nginx" and words[:1] == [own]:
        call.out(NGINX_ENTRYPOINT_LOG)
    elif (own != "nginx" and words and (words[0].startswith("-") or words[0].endswith(".conf"))) or (
        own == "curl" and words and shell.standing_of(words[0]) == "missing"
    ):
        words.insert(0, own)
    if words and shell.standing_of(words[0]) == "missing":
        call.err(f"{shell.image.entrypoint[0]}: 47: exec: {words[0]}: not found\n")
        return 127
    return replace_shell(replace(call, args=words)) if words else 0


def taken_port(call: Invocation, ports: Mapping[int, object]) -> int | None:
    shell = shell_of(call)
    network = Network(shell.processes)
    return next((port for port in ports if network.peer_in(shell.key.pod_uid, port).outcome == "connected"), None)


def say(call: Invocation, template: str, port: int = 0) -> None:
    call.err(formatted(template, shell_of(call).now).replace("{port}", str(port)))


def serve(call: Invocation) -> int:
    """A server that the catalogue or the scenario describes."""
    shell = shell_of(call)
    if not (program := shell.image.server):
        raise CommandError("not found", 127)
    if {"--version", "-v", "-V", "--help"} & set(call.args):
        raise unsimulated_option(call.args[0])
    for need in program.needs:
        is_set = any(call.session.variables.get(name) for name in need.variables)
        if not is_set and not (need.unless_file and call.files.exists(need.unless_file)):
            say(call, need.complaint)
            return 1
        if need.unless_file:
            with suppress(FileError):
                call.files.append(need.unless_file, "")
    if program.start_seconds and call.name != LISTEN:
        raise Suspended(Wait(shell.time + program.start_seconds), syntax.command_of(LISTEN, *call.args))
    routes = routes_of(program)
    ports = dict.fromkeys(chosen_ports(call, program), routes)
    if port := taken_port(call, ports):
        say(call, program.port_taken, port)
        return 1
    say(call, program.log, next(iter(ports), 0))
    raise shell.listening(Listener(program.name, ports, program.farewell))


def chosen_ports(call: Invocation, program: ServerProgram) -> tuple[int, ...]:
    texts = [" ".join(call.args)]
    texts += [
        f"--{line}"
        for word in call.args
        if word.endswith(".conf") and call.files.is_file(word)
        for line in call.meter.handle(call.files.read(word)).splitlines()
    ]
    found = next(filter(None, map(PORT_ARGUMENT.search, texts)), None)
    return (int(found[1]),) if found and len(program.ports) == 1 else program.ports


def routes_of(program: ServerProgram) -> tuple[Route, ...]:
    if program.pages is None:
        return (Route("/"),) if program.speaks_http else ()
    pages = (Route(path, is_exact=True, body=body) for path, body in program.pages.items())
    return (*pages, Route("/", status=404, body="404 page not found\n"))


def nginx(call: Invocation) -> int:
    shell, options = shell_of(call), read_options(call.args, "g: c: s: t q")
    program = NGINX.server
    assert program
    if options.get("s") in ("stop", "quit", "reopen"):
        return 0 if options.get("s") == "reopen" else call.call(["kill", *nginx_pids(call)])
    path = options.get("c", NGINX_CONFIG_PATH)
    try:
        directives = None if is_untouched(call, path) else checked_configuration(call, path)
        if not options.given.keys() & set("st"):
            check_cache(call, directives or ())
    except ConfigurationError as error:
        complain(call, str(error))
        call.err(f"nginx: configuration file {path} test failed\n" * ("t" in options))
        return 1
    if "t" in options:
        call.err(
            f"nginx: the configuration file {path} syntax is ok\nnginx: configuration file {path} test is successful\n"
        )
        return 0
    ports = NGINX_DEFAULT_PORTS if directives is None else nginx_config.ports_of(directives)
    listener = Listener(
        "nginx", ports, program.farewell, nginx_access_log(call), tls_ports=nginx_config.tls_ports_of(directives or ())
    )
    if "s" in options:
        return reload_nginx(call, listener)
    if port := taken_port(call, ports):
        fail_to_bind(call, port)
    is_daemon = "daemon off" not in options.get("g") and not any(
        item[:2] == ("daemon", ("off",)) for item in directives or ()
    )
    if is_daemon:
        return shell.start_job(
            syntax.command_of("nginx", "-c", path, "-g", "daemon off;"), call.streams, is_daemon=True
        )
    if listener.access_log == STANDARD_OUTPUT:
        say(call, program.log)
    raise shell.listening(listener)


def nginx_settings_in(files: Mapping[str, str]) -> dict[str, str]:
    return {path: text for path, text in files.items() if path.startswith("/etc/nginx/")}


def is_untouched(call: Invocation, path: str) -> bool:
    """Most pods run nginx as it comes, and need not read its files."""
    shell = shell_of(call)
    has_mounts = any(
        "/etc/nginx/".startswith(f"{target}/") or target.startswith("/etc/nginx")
        for target, _ in shell.container.mounts
    )
    own = shell.processes.disks.read(shell.disk.root.volume.disk)
    return path == NGINX_CONFIG_PATH and not has_mounts and nginx_settings_in(own) == nginx_settings_in(NGINX.files)


def checked_configuration(call: Invocation, path: str) -> list[Directive]:
    directives = nginx_config.read_configuration(call.files, path)
    if not any(item.name == "events" for item in directives):
        raise ConfigurationError('no "events" section in configuration')
    for item in all_named(directives, "ssl_certificate"):
        if item.args and not call.files.is_file(name := item.args[0]) and name.startswith("/"):
            raise ConfigurationError(
                f'cannot load certificate "{name}": BIO_new_file() failed '
                "(SSL: error:80000002:system library::No such file or directory)"
            )
    groups = {item.args for item in all_named(directives, "upstream")}
    for item in all_named(directives, "proxy_pass"):
        host = re.sub("[:/].*", "", item.args[0].partition("://")[2])
        if (
            "$" not in host
            and host != "unix"
            and (host,) not in groups
            and client_of(call).locate(host).outcome in ("no such name", "no server")
        ):
            raise ConfigurationError(f'host not found in upstream "{host}"{item.where}')
    return directives


def check_cache(call: Invocation, directives: Sequence[Directive]) -> None:
    reason = shell_of(call).disk.refusal_at(NGINX_CACHE)
    if reason and not any(all_named(directives, "client_body_temp_path")):
        raise ConfigurationError(f'mkdir() "{NGINX_CACHE}" failed ({30 if reason == READ_ONLY else 13}: {reason})')


def nginx_access_log(call: Invocation) -> str:
    """In the image its logs are links to the container's own. A volume over their folder hides the links."""
    if not mount_of(shell_of(call).container, NGINX_ACCESS_LOG):
        return STANDARD_OUTPUT
    with suppress(FileError):
        call.files.append(NGINX_ACCESS_LOG, "")
        call.files.append("/var/log/nginx/error.log", "")
    return NGINX_ACCESS_LOG


def emergency(call: Invocation, text: str) -> str:
    return formatted("%Y/%m/%d %H:%M:%S", shell_of(call).now) + f" [emerg] 1#1: {text}\nnginx: [emerg] {text}\n"


def complain(call: Invocation, text: str) -> None:
    call.err(emergency(call, text))


def fail_to_bind(call: Invocation, port: int) -> NoReturn:
    for _ in range(NGINX_BIND_TRIES):
        complain(call, f"bind() to 0.0.0.0:{port} failed (98: Address already in use)")
    raise client_of(call).failing_after(
        NGINX_BIND_TRIES * NGINX_BIND_PAUSE, emergency(call, "still could not bind()"), 1
    )


def nginx_pids(call: Invocation) -> list[str]:
    running = shell_of(call).container.processes.values()
    if pids := [str(process.pid) for process in running if process.listener and process.listener.program == "nginx"]:
        return pids
    raise CommandError('[error] open() "/run/nginx.pid" failed (2: No such file or directory)')


def reload_nginx(call: Invocation, listener: Listener) -> int:
    shell = shell_of(call)
    process = shell.container.processes[int(nginx_pids(call)[0])]
    shell.processes.put(shell.key, process._replace(listener=listener))
    shell.processes.note_listeners(shell.key, shell.time)
    say(call, "%Y/%m/%d %H:%M:%S [notice] 1#1: signal process started\n")
    return 0


def apache(call: Invocation) -> int:
    shell, program = shell_of(call), HTTPD.server
    assert program
    path = "/usr/local/apache2/conf/httpd.conf"
    if not call.files.is_file(path):
        raise CommandError(f"Could not open configuration file {path}: No such file or directory")
    text = call.meter.handle(call.files.read(path))
    root = re.search(r'^[ \t]*DocumentRoot +"?([^"\s]+)', text, re.MULTILINE)
    routes = (Route("/", root=root[1] if root else "/usr/local/apache2/htdocs", without_index=200),)
    ports = {int(port): routes for port in re.findall(r"^[ \t]*Listen +(?:\S+:)?([0-9]{1,5})", text, re.MULTILINE)}
    if port := taken_port(call, ports):
        say(call, program.port_taken, port)
        return 1
    say(call, program.log)
    raise shell.listening(Listener("httpd", ports, program.farewell, STANDARD_OUTPUT))


def httpd(call: Invocation) -> int:
    shell = shell_of(call)
    if shell.image.has("httpd-foreground"):
        if "FOREGROUND" not in "".join(call.args):
            raise NotSimulatedError(unsimulated_program("httpd"))
        return apache(call)
    options = read_options(call.args, "f v p: h:")
    root, port = options.get("h", "."), whole_number(options.get("p", "80").rpartition(":")[2]) or 80
    if not call.files.is_dir(root):
        raise CommandError(f"can't change directory to '{root}': No such file or directory")
    if taken_port(call, {port: ()}):
        raise CommandError("bind: Address already in use")
    if "f" not in options:
        return shell.start_job(syntax.command_of("httpd", "-f", *call.args), call.streams, is_daemon=True)
    raise shell.listening(Listener("httpd", {port: (Route("/", root=call.files.absolute(root)),)}, handles_term=False))


COMMANDS: dict[str, CommandFunction] = {
    ENTRYPOINT: entrypoint,
    "entrypoint.sh": entrypoint,
    "nginx": nginx,
    "httpd": httpd,
    "httpd-foreground": apache,
    LISTEN: serve,
}
