"""Listing a kind by -n, -A, -l and --field-selector."""

from __future__ import annotations

from typing import Any

from simulator.api.errors import ApiError
from simulator.api.protocol import Options, Request
from simulator.api.rest_mapper import Resource
from simulator.kube.objects import Manifest
from simulator.kube.selector_syntax import parse_selector
from simulator.kube.selectors import Selector
from simulator.kubectl.call import Call
from simulator.kubectl.errors import KubectlError


def client_selector(text: str) -> Selector:
    try:
        return parse_selector(text)
    except ValueError as error:
        raise KubectlError(str(error)) from error


def list_request(call: Call, resource: Resource, *, as_table: bool = False) -> Request:
    namespace = call.namespace if resource.namespaced and not call.on("all-namespaces") else ""
    options = Options(as_table=as_table, label_selector=call.selector, field_selector=call.text("field-selector"))
    return Request("list", resource.api_version, resource.plural, namespace, options=options)


def listing(call: Call, resource: Resource, *, as_table: bool = False) -> Manifest:
    """The server's list or Table."""
    request = list_request(call, resource, as_table=as_table)
    try:
        response = call.client.send(request)
    except ApiError as error:
        if error.reason != "BadRequest":
            raise
        options, kind = request.options, f"{resource.group}/{resource.version}, Resource={resource.plural}"
        selectors = f'label selector "{options.label_selector}", field selector "{options.field_selector}"'
        message = f'Unable to find "{kind}" that match {selectors}: {error.message}'
        raise ApiError(error.reason, message, hint=error.hint) from error
    for warning in response.warnings:
        call.warn(f"Warning: {warning}")
    for notice in response.notices:
        call.notice(notice)
    body: Manifest = response.body
    return body


def listed(call: Call, resource: Resource) -> list[Any]:
    return list(listing(call, resource)["items"])
