import secrets

from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from playground.core.audience import for_audience
from playground.core.sources import Source
from playground.core.visitors import fingerprint, is_visitor
from playground.links.models import Link
from simulator.scenario import Scenario


def holds_token(request: HttpRequest, link: Link) -> bool:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    return scheme.lower() == "bearer" and secrets.compare_digest(fingerprint(token), link.delete_token_hash)


def open_link(request: HttpRequest, link_id: str) -> Source:
    """With `?public`, its maker gets what everyone else does."""
    link = get_object_or_404(Link, id=link_id)
    author = "public" not in request.GET and (is_visitor(request, link.maker) or holds_token(request, link))
    return Source(f"link-{link.id}", for_audience(link.scenario, author=author))


def whole_scenario(link_id: str) -> Scenario:
    """With its checks and notes: never for a response."""
    return get_object_or_404(Link, id=link_id).scenario
