"""What a claim asks for, with its classes looked up."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple, cast

from msgspec import Struct

from simulator.devices.cel.errors import SelectorError
from simulator.devices.inventory import Device
from simulator.kube.objects import Key, Manifest, dig, key_of
from simulator.kube.taints import ParsedToleration, Taint, tolerations_of, untolerated
from simulator.kube.types import PodSpec

MOST_DEVICES = 32  # of one claim


class Option(Struct, frozen=True):
    """A request that says `exactly`, or one entry of its `firstAvailable`."""

    name: str  # "request", or "request/entry"
    device_class: Manifest
    selectors: tuple[str, ...]
    count_wanted: int | None  # None for all that match
    admin_access: bool
    tolerations: tuple[ParsedToleration, ...] | None  # None where devices have no taints

    @property
    def class_name(self) -> str:
        return str(self.device_class["metadata"]["name"])

    def is_named_by(self, names: list[str] | None) -> bool:
        """No names mean every request."""
        return not names or self.name in names or self.name.partition("/")[0] in names

    def barring_taints(self, device: Device) -> tuple[Taint, ...]:
        if self.tolerations is None or not device.taints:
            return ()
        return untolerated(device.taints, self.tolerations, ("NoSchedule", "NoExecute"))


class Request(NamedTuple):
    claim: Key
    options: tuple[Option, ...]  # best first
    constraints: tuple[Manifest, ...]  # its claim's


def options_in(claim_spec: Manifest) -> Iterator[list[tuple[str, Manifest]]]:
    """For each request, the name and the body of each option."""
    for request in dig(claim_spec, "devices", "requests") or ():
        entries = [(f"{request['name']}/{entry['name']}", entry) for entry in request.get("firstAvailable", ())]
        yield [(request["name"], request["exactly"])] if "exactly" in request else entries


def most_devices_by_class(claim_spec: Manifest) -> Counter[str]:
    """What a quota counts: the most that the claim could get."""
    total: Counter[str] = Counter()
    for options in options_in(claim_spec):
        most: Counter[str] = Counter()
        for _, body in options:
            most |= Counter({body["deviceClassName"]: body.get("count") or MOST_DEVICES})
        total += most
    return total


def expressions_in(holder: Manifest) -> tuple[str, ...]:
    return tuple(dig(selector, "cel", "expression") or "" for selector in holder.get("selectors", ()))


def requests_of(claim: Manifest, class_named: Callable[[str], Manifest], *, has_taints: bool) -> list[Request]:
    def option(name: str, body: Manifest) -> Option:
        return Option(
            name,
            class_named(body["deviceClassName"]),
            expressions_in(body),
            None if body.get("allocationMode") == "All" else max(1, body.get("count", 1)),
            body.get("adminAccess", False),
            tolerations_of(cast("PodSpec", body)) if has_taints else None,
        )

    constraints = tuple(item for item in dig(claim, "spec", "devices", "constraints") or () if "matchAttribute" in item)
    return [
        Request(key_of(claim), tuple(option(*entry) for entry in entries), constraints)
        for entries in options_in(claim["spec"])
    ]


def verdict(
    owner: str, expressions: tuple[str, ...], device: Device, spend: Callable[[int], None]
) -> bool | SelectorError:
    """That of the first selector which does not accept the device."""
    for index, expression in enumerate(expressions):
        result = device.verdict(expression, spend)
        if result is not True:
            return result and SelectorError(f"{owner}: selector #{index}: {result}", result.missing_key)
    return True
