"""What a line reads by address. The simulator fetches nothing: the step brings the text."""

from __future__ import annotations

from collections.abc import Mapping

from msgspec import Struct, field


def is_address(name: str) -> bool:
    return name.startswith(("http://", "https://"))


class Downloads(Struct):
    fetched: Mapping[str, str] = field(default_factory=dict)
    wanted: list[str] = field(default_factory=list)  # the page fetches these, and runs the line again

    def text_at(self, address: str) -> str | None:
        if address not in self.fetched and address not in self.wanted:
            self.wanted.append(address)
        return self.fetched.get(address)
