"""Reads an HTTP request as a Request for `handle`, and a write as a step too."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping
from typing import NamedTuple
from urllib.parse import parse_qsl, quote, urlencode

from simulator.api.addresses import WRITE_VERBS, addressed
from simulator.api.errors import NOT_SIMULATED, ApiError, method_not_allowed, unknown_resource
from simulator.api.handler import reviews
from simulator.api.protocol import PATCH_MEDIA_TYPES, Request
from simulator.api.resources import built_in_by_plural
from simulator.kube.objects import Manifest
from simulator.messages import Caveat
from simulator.rest.bodies import JSON, read_body
from simulator.rest.options import Query, flag, read_options, representation
from simulator.rest.steps import check_is_simulated, request_of
from simulator.scenario import Step

UNSTORED_PARAMETERS = ("timeout", "pretty")
LONGEST_CLIENT_NAME = 60
SESSION_LENGTH = 8


class HttpRequest(NamedTuple):
    method: str
    target: str  # the path and the query, percent-encoded
    headers: Mapping[str, str] = {}  # by their names in lower case
    body: bytes = b""


class Call(NamedTuple):
    request: Request
    step: Step | None = None  # for a request that may change the cluster

    @property
    def is_stream(self) -> bool:
        request = self.request
        return request.verb == "watch" or (request.subresource == "log" and request.options.follow)


def read_call(http: HttpRequest) -> Call:
    """Raises ApiError."""
    path, _, text = http.target.partition("?")
    query = dict(parse_qsl(text, keep_blank_values=True))
    if not path.startswith("/"):
        raise unknown_resource()
    read = addressed("get", path)
    check_is_simulated(read)
    check_address(http.method, read)
    if "impersonate-user" in http.headers and not read.path:
        raise reviews.other_users()
    form = representation(http.headers.get("accept", ""))
    if form is not None and read.path == "/openapi/v2":
        raise ApiError(NOT_SIMULATED, Caveat("Podium does not simulate OpenAPI v2. It serves /openapi/v3."))
    if form is None and not read.path and read.subresource != "log":
        raise ApiError("NotAcceptable", f"only the following media types are accepted: {JSON}")
    if http.method in ("GET", "HEAD"):
        verb = "watch" if read.verb == "list" and flag(query, "watch") else read.verb
        return Call(read._replace(verb=verb, options=read_options(query, form or "")))
    stored = stored_form(http, path, query)
    request = request_of(stored)
    is_question = request.options.dry_run or request.api_version in reviews.GROUPS
    return Call(request, None if is_question else Step(request=stored))


def check_address(method: str, read: Request) -> None:
    """Refuses an address at which the real server has no route, or none for the method."""
    resource = built_in_by_plural().get((read.api_version, read.resource))
    lacks_namespace = resource and resource.namespaced and not read.namespace
    if (lacks_namespace and read.name) or (resource and read.namespace and not resource.namespaced):
        raise unknown_resource()
    if read.path or lacks_namespace or read.verb == "watch":
        writes: Collection[str] = ()
    elif read.subresource:
        writes = WRITE_VERBS
    else:
        writes = ("PUT", "PATCH", "DELETE") if read.name else ("POST", "DELETE")
    if method not in ("GET", "HEAD", *writes):
        raise method_not_allowed()


def stored_form(http: HttpRequest, path: str, query: Query) -> Manifest:
    media_type = http.headers.get("content-type", "").partition(";")[0].strip().lower() or JSON
    body = read_body(http.method, media_type, http.body)
    program = plain(http.headers.get("user-agent", "").partition("/")[0])
    kept = {name: value for name, value in query.items() if name not in UNSTORED_PARAMETERS}
    # An apply has to name its manager. Any other write is known by its program.
    if program and http.method != "DELETE" and PATCH_MEDIA_TYPES.get(media_type) != "apply":
        kept["fieldManager"] = kept.get("fieldManager") or program
    stored = {
        "method": http.method,
        "path": f"{quote(path, safe='/%:@', errors='replace')}?{urlencode(kept, errors='replace')}".removesuffix("?"),
        "patchType": PATCH_MEDIA_TYPES.get(media_type),
        "client": plain(http.headers.get("kubectl-command", "")) or program.lower(),
        "session": plain(http.headers.get("kubectl-session", ""))[:SESSION_LENGTH],
        "body": body,
    }
    return {key: value for key, value in stored.items() if value not in (None, "")}


def plain(header: str) -> str:
    return re.sub("[^ -~]", "", header)[:LONGEST_CLIENT_NAME].strip()
