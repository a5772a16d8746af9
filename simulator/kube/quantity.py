"""Kubernetes quantities, such as 500m and 1.5Gi."""

from __future__ import annotations

import math
import re
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import Literal

from simulator.messages import Message

Notation = Literal["decimal", "binary", "exponent"]

DECIMAL = {"n": -9, "u": -6, "m": -3, "": 0, "k": 3, "M": 6, "G": 9, "T": 12, "P": 15, "E": 18}
BINARY = {"Ki": 10, "Mi": 20, "Gi": 30, "Ti": 40, "Pi": 50, "Ei": 60}
# Possessive, or a long run of digits would be tried at every place where the suffix's digits could start.
SHAPE = re.compile(r"([+-]?)([0-9]*+)(?:\.([0-9]*+))?([eEinumkKMGTP]*[-+]?[0-9]*)")
EXPONENT = re.compile(r"[eE][-+]?[0-9]+")
MAX_DIGITS = 100
NANO = 10**9


class QuantityError(ValueError):
    pass


class QuantityLimitError(QuantityError):
    """Kubernetes may accept it, but it passes Podium's limit."""


@dataclass(frozen=True)
class Quantity:
    amount: Fraction
    notation: Notation = "decimal"

    @property
    def value(self) -> int:
        return math.ceil(self.amount)

    @property
    def milli(self) -> int:
        return math.ceil(self.amount * 1000)

    def __add__(self, other: Quantity) -> Quantity:
        return Quantity(self.amount + other.amount, self.notation if self.amount else other.notation)

    def __str__(self) -> str:
        """The API server's spelling: the largest suffix that leaves a whole number."""
        if not self.amount:
            return "0"
        if self.notation == "binary" and self.amount.denominator == 1 and abs(self.amount) >= 1024:
            whole = self.amount.numerator
            suffix = next((name for name, bits in reversed(BINARY.items()) if whole % 2**bits == 0), "")
            return f"{whole // 2 ** BINARY.get(suffix, 0)}{suffix}"
        digits, power = math.ceil(self.amount * NANO), -9
        while digits % 1000 == 0 and (power < 18 or self.notation == "exponent"):
            digits, power = digits // 1000, power + 3
        if self.notation == "exponent":
            return f"{digits}e{power}" if power else str(digits)
        return f"{digits}{next(name for name, exponent in DECIMAL.items() if exponent == power)}"


@lru_cache(maxsize=4096)
def parse_quantity(text: str) -> Quantity:
    found = SHAPE.fullmatch(text)
    if not text or not found:
        raise QuantityError(
            "quantities must match the regular expression '^([+-]?[0-9.]+)([eEinumkKMGTP]*[-+]?[0-9]*)$'"
        )
    sign, whole, fraction, suffix = found.groups("")
    if len(text) > MAX_DIGITS or (EXPONENT.fullmatch(suffix) and abs(int(suffix[1:])) > MAX_DIGITS):
        raise QuantityLimitError(
            Message("Podium's limit for a quantity is {most} digits, its exponent included", most=MAX_DIGITS)
        )
    notation: Notation
    if suffix in BINARY:
        scale, notation = Fraction(2 ** BINARY[suffix]), "binary"
    elif suffix in DECIMAL:
        scale, notation = Fraction(10) ** DECIMAL[suffix], "decimal"
    elif EXPONENT.fullmatch(suffix):
        scale, notation = Fraction(10) ** int(suffix[1:]), "exponent"
    else:
        raise QuantityError("unable to parse quantity's suffix")
    size = Fraction(math.ceil(Fraction(int(whole + fraction or "0"), 10 ** len(fraction)) * scale * NANO), NANO)
    if notation == "binary":
        size = min(size, Fraction(2**63 - 1))
    return Quantity(-size if sign == "-" else size, notation)


@lru_cache(maxsize=4096)
def stored_text(text: str, *, in_list: bool) -> str:
    """In a list of resources, the API server rounds up to thousandths."""
    quantity = parse_quantity(text)
    return str(Quantity(Fraction(quantity.milli, 1000), quantity.notation) if in_list else quantity)


@lru_cache(maxsize=4096)
def amount_of(resource: str, text: str) -> int:
    """The scheduler's whole number for a quantity: millicores of CPU, and units of anything else."""
    quantity = parse_quantity(text)
    return quantity.milli if resource == "cpu" else quantity.value


def is_bytes(resource: str) -> bool:
    return resource.endswith(("memory", "storage")) or resource.startswith("hugepages-")


def exact_text(resource: str, amount: int) -> str:
    """The inverse of `amount_of`, in the shortest spelling that a manifest can hold."""
    if resource == "cpu":
        return str(Quantity(Fraction(amount, 1000)))
    decimal = str(Quantity(Fraction(amount)))
    return min(str(Quantity(Fraction(amount), "binary")), decimal, key=len) if is_bytes(resource) else decimal


def readable_text(resource: str, amount: int) -> str:
    """An amount for people, which may be rounded: 1.5 or 500m of CPU, 7.56Gi of memory."""
    if resource == "cpu":
        return f"{amount}m" if 0 < abs(amount) < 1000 else f"{amount / 1000:.3f}".rstrip("0").rstrip(".")
    for suffix, bits in reversed(BINARY.items()) if is_bytes(resource) else ():
        if abs(amount) >= 2**bits:
            return f"{amount / 2**bits:.2f}".rstrip("0").rstrip(".") + suffix
    return str(amount)
