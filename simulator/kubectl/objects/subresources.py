"""--subresource."""

from __future__ import annotations

from simulator.kubectl.call import Call
from simulator.kubectl.errors import podium_error
from simulator.kubectl.objects.manifests import Target
from simulator.messages import Caveat

SUBRESOURCES = ("resize", "scale", "status")


def check_subresource(call: Call, targets: list[Target]) -> None:
    """For a verb that takes --subresource to mean the object itself. The server refuses one that does not exist."""
    name = call.text("subresource")
    for target in targets if name else ():
        call.client.get(target.key, name)
        if name not in ("resize", "status"):
            raise podium_error(Caveat("Podium does not simulate the subresource {name} here.", name=name))
