"""curl and wget. They reach only what runs in the simulated cluster."""

from __future__ import annotations

import posixpath
import re
from typing import NamedTuple

from simulator.messages import Caveat
from simulator.runtime.network import STATUS_TEXTS, Page, Peer
from simulator.runtime.programs.client import CONNECT_SECONDS, FAIL, LOOKUP_SECONDS, client_of, fail
from simulator.shell.commands.time import seconds_in
from simulator.shell.escapes import unescape
from simulator.shell.filesystem import FileError
from simulator.shell.invocation import CommandError, CommandFunction, Invocation, NotSimulatedError
from simulator.shell.options import ParsedOptions, read_options, unsimulated_option

URL = re.compile(r"(?:(https?)://)?([\w.-]{1,253})(?::([0-9]{1,5}))?([/?][^\s#]*)?(?:#.*)?")
CURL_OPTIONS = (
    "s,silent S,show-error f,fail L,location k,insecure I,head i,include v,verbose 4 o,output: w,write-out: "
    "m,max-time: connect-timeout: H,header: X,request: d,data: A,user-agent: u,user: cacert: retry: no-progress-meter"
)
WGET_OPTIONS = (
    "q,quiet O,output-document: T,timeout: t,tries: S,server-response spider header: U,user-agent: P: "
    "no-check-certificate n: no-verbose"
)


class Url(NamedTuple):
    host: str
    port: int
    path: str
    authority: str


def parse_url(text: str) -> Url | None:
    if not (found := URL.fullmatch(text)):
        return None
    if found[1] == "https":
        raise NotSimulatedError(Caveat("Podium does not simulate HTTPS."))
    authority = f"{found[2]}:{found[3]}" if found[3] else found[2]
    return Url(found[2], int(found[3] or 80), "/" + (found[4] or "").removeprefix("/"), authority)


def status_line(page: Page) -> str:
    return f"HTTP/1.1 {page.status} {STATUS_TEXTS.get(page.status, '')}".rstrip()


def headers_of(page: Page, peer: Peer) -> list[str]:
    server = ["Server: nginx"] if peer.listener and peer.listener.program == "nginx" else []
    return [status_line(page), *server, f"Content-Length: {len(page.body.encode())}"]


def limit_of(options: ParsedOptions, *names: str) -> float:
    return min(
        [CONNECT_SECONDS, *(seconds_in(options.get(name)) or CONNECT_SECONDS for name in names if name in options)]
    )


def refuse_redirect(page: Page) -> None:
    if 300 <= page.status < 400:
        raise NotSimulatedError(Caveat("Podium does not simulate following a redirect."))


def save(call: Invocation, path: str, text: str) -> None:
    if path in ("-", "/dev/stdout"):
        call.out(text)
    else:
        call.files.write(path, text)


def curl(call: Invocation) -> int:
    options = read_options(call.args, CURL_OPTIONS)
    if not options.operands:
        raise CommandError("try 'curl --help' for more information", 2)
    if variable := re.search(r"%\{(?!http_code\})\w+\}", options.get("w")):
        raise unsimulated_option(f"-w {variable[0]}")
    return [curl_one(call, options, text) for text in options.operands][-1]


def curl_one(call: Invocation, options: ParsedOptions, text: str) -> int:
    def summary(status: int) -> None:
        call.out(
            unescape(call.meter, options.get("w")).replace("%{http_code}", f"{status:03}") if "w" in options else ""
        )

    def failure(code: int, message: str, seconds: float = 0, status: int = 0) -> int:
        line = f"curl: ({code}) {message}\n" * ("s" not in options or "S" in options)
        summary(status)
        if seconds:
            raise client.failing_after(seconds, line, code)
        call.err(line)
        return code

    client = client_of(call)
    if not (url := parse_url(text)):
        return failure(3, "URL rejected: Malformed input to a URL function")
    found = client.locate(url.host)
    if found.outcome in ("no such name", "no server"):
        return failure(6, f"Could not resolve host: {url.host}", LOOKUP_SECONDS * (found.outcome == "no server"))
    peer = client.connect(found, url.port)
    if peer.outcome == "refused":
        return failure(7, f"Failed to connect to {url.host} port {url.port} after 0 ms: Could not connect to server")
    if peer.outcome == "no answer":
        seconds = limit_of(options, "m", "connect-timeout")
        return failure(28, f"Connection timed out after {seconds * 1000:.0f} milliseconds", seconds)
    page = client.get(peer, url.path, options.get("X", "HEAD" if "I" in options else "GET"), options.get("A", "curl/8"))
    if not page.status:
        return failure(52, "Empty reply from server")
    if "L" in options:
        refuse_redirect(page)
    if "v" in options:
        call.err(f"* Connected to {url.host} ({found.addresses[0]}) port {url.port}\n")
        call.err("".join(f"< {line}\n" for line in headers_of(page, peer)))
    if "f" in options and page.status >= 400:
        return failure(22, f"The requested URL returned error: {page.status}", status=page.status)
    head = "".join(f"{line}\r\n" for line in (*headers_of(page, peer), "")) if "I" in options or "i" in options else ""
    try:
        save(call, options.get("o", "-"), head + page.body * ("I" not in options))
    except FileError:
        return failure(23, "Failure writing output to destination")
    summary(page.status)
    return 0


def wget(call: Invocation) -> int:
    """As busybox's."""
    options = read_options(call.args, WGET_OPTIONS)
    if not options.operands:
        raise CommandError("missing URL")
    for text in options.operands:
        wget_one(call, options, text)
    return 0


def wget_one(call: Invocation, options: ParsedOptions, text: str) -> None:
    def tell(*lines: str) -> None:
        call.err("" if "q" in options else "".join(f"{line}\n" for line in lines))

    client = client_of(call)
    if not (url := parse_url(text)):
        raise CommandError(f"bad address '{text}'")
    found = client.locate(url.host)
    if found.outcome == "no server":
        raise client.failing_after(LOOKUP_SECONDS, f"wget: bad address '{url.authority}'\n", 1)
    if found.outcome == "no such name":
        raise CommandError(f"bad address '{url.authority}'")
    peer, address = client.connect(found, url.port), found.addresses[0]
    tell(f"Connecting to {url.authority} ({address}:{url.port})")
    if peer.outcome == "refused":
        raise CommandError(f"can't connect to remote host ({address}): Connection refused")
    if peer.outcome == "no answer":
        late = (
            "download timed out" if "T" in options else f"can't connect to remote host ({address}): Operation timed out"
        )
        raise client.failing_after(limit_of(options, "T"), f"wget: {late}\n", 1)
    page = client.get(peer, url.path, "GET", options.get("U", "Wget"))
    if not page.status:
        raise CommandError("error getting response")
    refuse_redirect(page)
    call.err("".join(f"  {line}\n" for line in headers_of(page, peer)) if "S" in options else "")
    if page.status >= 400:
        raise CommandError(f"server returned error: {status_line(page)}")
    if "spider" in options:
        tell("remote file exists")
        return
    name = options.get("O") or posixpath.join(options.get("P"), posixpath.basename(url.path) or "index.html")
    tell("writing to stdout" if name == "-" else f"saving to '{name}'")
    try:
        save(call, name, page.body)
    except FileError as error:
        raise CommandError(f"can't open '{name}': {error.reason}") from error
    tell("written to stdout" if name == "-" else f"'{name}' saved")


COMMANDS: dict[str, CommandFunction] = {"curl": curl, "wget": wget, FAIL: fail}
