"""Names, ids and draws that depend only on their inputs. Changing them would reshuffle every saved link."""

from __future__ import annotations

import json
from hashlib import blake2b

from simulator.kube.later_defaults import RELEASED_POD_DEFAULTS, with_later_defaults_marked, without_later_defaults
from simulator.kube.objects import Manifest

NAME_ALPHABET = "bcdfghjklmnpqrstvwxz2456789"
HASH_ALPHABET = "456789bcdf"


def digest_of(parts: tuple[object, ...]) -> bytes:
    return blake2b("\0".join([f"{part!s}" for part in parts]).encode(), digest_size=16).digest()


def stable_hash(*parts: object) -> int:
    return int.from_bytes(digest_of(parts))


def spell(number: int, alphabet: str, length: int) -> str:
    text = ""
    for _ in range(length):
        number, digit = divmod(number, len(alphabet))
        text += alphabet[digit]
    return text


def name_suffix(*parts: object) -> str:
    return spell(stable_hash(*parts), NAME_ALPHABET, 5)


def template_hash(template: Manifest, collisions: int = 0) -> str:
    text = json.dumps(without_later_defaults(template), sort_keys=True)
    return spell(stable_hash(text, collisions), HASH_ALPHABET, 10)


def static_pod_hash(node: str, pod: Manifest, written: Manifest) -> str:
    """`written` is the pod before defaulting."""
    released = without_later_defaults(with_later_defaults_marked(pod, written, RELEASED_POD_DEFAULTS))
    return f"{stable_hash(node, json.dumps([released['metadata'], released['spec']], sort_keys=True)):032x}"


def make_uid(*parts: object) -> str:
    digits = digest_of(parts).hex()
    return f"{digits[:8]}-{digits[8:12]}-4{digits[13:16]}-a{digits[17:20]}-{digits[20:]}"
