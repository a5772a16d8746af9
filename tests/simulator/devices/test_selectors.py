"""CEL selectors. The recorded decisions cover the usual ones."""

import pytest

from simulator.devices.cel.errors import SelectorError
from simulator.devices.inventory import Device

DEVICE = {
    "name": "gpu-0",
    "attributes": {"model": {"string": "a100"}, "cores": {"int": 1}, "other.io/fw": {"version": "1.10.0-rc.2"}},
    "capacity": {"memory": {"value": "80Gi"}},
}
OWN = 'device.attributes["d.io"]'
TRUE = [
    'device.attributes["unknown.io"].size() == 0',
    f"!has({OWN}.ecc) && has({OWN}.model)",
    f"{OWN}.ecc || true",
    f"!({OWN}.ecc && false)",
    f"{OWN}.cores != true",
    f'{OWN}[?"ecc"].or({OWN}.?cores).value() == 1',
    'device.capacity["d.io"].memory == quantity("81920Mi")',
    'device.capacity["d.io"].memory.sub(quantity("79Gi")).asInteger() == 1024 * 1024 * 1024',
    'device.attributes["other.io"].fw.isLessThan(semver("1.10.0"))',
    'semver("1.0.0-rc.10").isGreaterThan(semver("1.0.0-rc.2"))',
    'semver("v01.2", true) == semver("1.2.0") && !isSemver("v1.2", false)',
    r"""'''it's''' == "it's" && "\U0001F600".size() == 1""",
    "-7 / 2 == -3 && -7 % 2 == -1 && 1 + 2 * 3 == 7",
    "[1, 2, 3].filter(n, n > 1).map(n, n * 2) == [4, 6] && [1, 2].exists_one(n, n == 2)",
    r"""'a\tb'.split("\t")[1] == {"k": 'b'}.k && r"\d".size() == 2 // a comment""",
    " || ".join(["false"] * 500 + ["true"]),
]
DOUBLING = "cel.bind(a, a + a, " * 30 + "a.size() > 0" + ")" * 30
ERRORS = {
    f"{OWN}.ecc && true": "no such key: ecc",
    f"{OWN}.model > 1": "no such overload",
    "1 / 0 == 1": "division by zero",
    "9223372036854775807 + 1 > 0": "integer overflow",
    "-(-9223372036854775807 - 1) > 0": "integer overflow",
    'int("x") == 1': "type conversion error",
    'int("1_0") == 10': "type conversion error",
    f'{OWN}.model.substring(9) == ""': "index out of range: 9",
    r'"a".matches("\ud800")': "invalid unicode code point",
    "cel.bind(a, [1], " + "cel.bind(a, [1, 2].map(n, a), " * 16 + "{1: true}[a]" + ")" * 17: "Podium's limit",
    f'"{"a" * 5000}".matches("(a*)*(a?){{900}}b")': "Podium's limit for a selector",
    '"a".matches("(")': "invalid matches argument",
    r'"a".matches(r"\pL{900}") || true': "a pattern is larger than Podium's limit",
    'ip("10.0.0.1").family() == 4': "Podium does not simulate",
    "[0,1,2,3,4,5,6,7,8,9].all(n, " * 6 + "true" + ")" * 6 + " || true": "Podium's limit for a selector",
    f'cel.bind(a, "text", {DOUBLING})': "Podium's limit for a selector",
    "cel.bind(a, [1], " + DOUBLING.replace("a + a", "[a, a]") + ")": "Podium's limit for a selector",
    "(" * 3000 + "true" + ")" * 3000: "levels deep",
    "!" * 3000 + "true": "levels deep",
}


def verdict(expression):
    return Device(DEVICE, {"driver": "d.io", "pool": {"name": "p"}}).verdict(expression, lambda units: None)


@pytest.mark.parametrize("expression", TRUE, ids=lambda text: text[:60])
def test_an_expression_that_holds(expression):
    assert verdict(expression) is True


@pytest.mark.parametrize("expression", ERRORS, ids=lambda text: text[:60])
def test_an_expression_that_fails(expression):
    error = verdict(expression)

    assert isinstance(error, SelectorError)
    assert ERRORS[expression] in str(error)
