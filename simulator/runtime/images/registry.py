"""What a registry answers for an image's name."""

from __future__ import annotations

import re
from collections.abc import Mapping
from difflib import get_close_matches
from functools import lru_cache
from typing import NamedTuple

from simulator.kube.go_format import quoted
from simulator.kube.objects import Manifest
from simulator.runtime.answers import Pull
from simulator.runtime.images.catalogue import CATALOGUE, LIBRARY
from simulator.runtime.images.declared import declared_image
from simulator.runtime.images.image import Image
from simulator.runtime.images.tags import existence_of
from simulator.runtime.images.userlands import ALPINE, ASSUMED, DEBIAN

LONGEST_NAME = 500
REFERENCE = re.compile(
    r"(?P<path>[A-Za-z0-9]++(?:(?:[._/]|__|-++)[A-Za-z0-9]++)*+)"
    r"(?::(?P<tag>\w[\w.-]{0,127}))?(?P<digest>@[a-z0-9]+:[0-9a-f]{32,})?",
    re.ASCII,
)
DOMAIN = re.compile(r"[A-Za-z0-9.-]+(:[0-9]+)?")
MIRRORS = ("public.ecr.aws/docker/library", "mirror.gcr.io/library", "index.docker.io/library")
OFFICIAL = [repository.removeprefix(f"{LIBRARY}/") for repository in CATALOGUE if repository.startswith(LIBRARY)]
DENIED = (
    "pull access denied, repository does not exist or may require authorization: server message: "
    "insufficient_scope: authorization failed"
)


class Reference(NamedTuple):
    repository: str
    tag: str
    digest: str

    def __str__(self) -> str:
        return f"{self.repository}{self.digest or f':{self.tag}'}"


class Lookup(NamedTuple):
    pull: Pull
    image: Image


def parse_reference(name: str) -> Reference:
    """Raises ValueError, in the kubelet's words."""
    domain, slash, rest = name.partition("/")
    if not (slash and ("." in domain or ":" in domain or domain == "localhost" or domain != domain.lower())):
        domain, rest = "docker.io", name
    if len(name) > LONGEST_NAME or not DOMAIN.fullmatch(domain) or not (found := REFERENCE.fullmatch(rest)):
        raise ValueError("invalid reference format")
    path = f"library/{found['path']}" if domain == "docker.io" and "/" not in found["path"] else found["path"]
    if path != path.lower():
        raise ValueError(f"invalid reference format: repository name ({path}) must be lowercase")
    return Reference(f"{domain}/{path}", found["tag"] or "latest", found["digest"] or "")


def look_up(name: str, declared: Mapping[str, Manifest]) -> Lookup:
    """`declared` is the scenario's `images`, which come before the catalogue's."""
    known = from_catalogue(name)
    for key, entry in declared.items():
        if known.image.repository and from_catalogue(key).image.repository == known.image.repository:
            return answer_for(parse_reference(name), declared_image(known.image.repository, entry))
    return known


@lru_cache(maxsize=1024)
def from_catalogue(name: str) -> Lookup:
    try:
        reference = parse_reference(name)
    except ValueError as error:
        message = f"Failed to apply default image tag {quoted(name)}: couldn't parse image name {quoted(name)}: {error}"
        return Lookup(Pull("invalid name", name, message=message), unknown_image(""))
    folder, _, last = reference.repository.rpartition("/")
    if image := CATALOGUE.get(f"{LIBRARY}/{last}" if folder in MIRRORS else reference.repository):
        return answer_for(reference, variant_of(image, reference.tag)._replace(repository=reference.repository))
    image = unknown_image(reference.repository)
    # Docker's official images are few, and none is a letter away from one of these.
    if folder == LIBRARY and get_close_matches(last, OFFICIAL, 1, 0.8):
        return Lookup(Pull("not found", str(reference), message=failure_to_pull(reference, DENIED)), image)
    return Lookup(Pull("assumed", str(reference)), image)


def answer_for(reference: Reference, image: Image) -> Lookup:
    existence = "assumed" if reference.digest else existence_of(reference.tag, image.tags)
    if existence == "not found":
        message = "rpc error: code = NotFound desc = " + failure_to_pull(reference, f"{reference}: not found")
        return Lookup(Pull(existence, str(reference), message=message), image)
    return Lookup(Pull(existence, str(reference), image.size), image)


def failure_to_pull(reference: Reference, cause: str) -> str:
    return f'failed to pull and unpack image "{reference}": failed to resolve reference "{reference}": {cause}'


def variant_of(image: Image, tag: str) -> Image:
    if "alpine" not in tag or image.userland is not DEBIAN:
        return image
    keeps_bash = image.has("psql")
    return image._replace(
        userland=ALPINE, size=image.size // 3, programs=image.programs | ({"bash"} if keeps_bash else set())
    )


def unknown_image(repository: str) -> Image:
    return Image(repository, ASSUMED, is_assumed=True)
