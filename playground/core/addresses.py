"""Addresses to hand to other people."""

from ipaddress import ip_address

import ifaddr
from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port

EVERY_INTERFACE = ("0.0.0.0", "::")
VIRTUAL_INTERFACES = (
    *("br", "docker", "tun", "utun", "vbox", "veth", "virbr", "vmnet", "wg"),
    *("Hyper-V", "TAP-", "VirtualBox", "VMware", "Wintun", "WireGuard"),  # as Windows describes them
)


def public_url(request: HttpRequest, path: str) -> str:
    return settings.PUBLIC_URL + path if settings.PUBLIC_URL else request.build_absolute_uri(path)


def is_local(host: str) -> bool:
    try:
        return host in EVERY_INTERFACE or ip_address(host.strip("[]")).is_loopback
    except ValueError:
        return host == "localhost"


def lan_address() -> str | None:
    adapters = sorted(ifaddr.get_adapters(), key=lambda adapter: adapter.nice_name.startswith(VIRTUAL_INTERFACES))
    addresses = (ip_address(item.ip) for adapter in adapters for item in adapter.ips if isinstance(item.ip, str))
    return next((str(address) for address in addresses if not (address.is_loopback or address.is_link_local)), None)


def reachable_origin(request: HttpRequest) -> str | None:
    """Where another device finds this server, even when this browser says localhost. None when none can."""
    host, port = split_domain_port(request.get_host())
    if settings.PUBLIC_URL or not is_local(host):
        return public_url(request, "/").removesuffix("/")
    address = lan_address() if settings.LISTEN_HOST in EVERY_INTERFACE else None
    return address and f"http://{address}:{port or 80}"
