"""Reads the names and signatures of the Python API. Run in a release, it prints its python-api.json."""

import ast
import inspect
import json
from importlib import import_module

MODULES = (
    *(f"simulator.{name}" for name in ("simulation", "scenario", "scenario_file", "results", "importing")),
    *(f"playground.{name}" for name in ("asgi", "settings", "urls")),  # asgi sets Django up
)
PLAIN = (bool, int, str, tuple, type(None))


def parameters_of(value):
    """As [name, kind, default], or None for what is not a function or a class with its own parameters."""
    if not (inspect.isfunction(value) or inspect.isclass(value)):
        return None
    try:
        parameters = inspect.signature(value).parameters.values()
    except ValueError:
        return None
    return [[item.name, item.kind.name, default_of(item)] for item in parameters]


def default_of(parameter):
    if parameter.default is parameter.empty:
        return None
    return repr(parameter.default) if isinstance(parameter.default, PLAIN) else "an object"


def defined_in(module):
    """Its own public names, without those that it only imports."""
    names = []
    for statement in ast.parse(inspect.getsource(module)).body:
        targets = getattr(statement, "targets", [getattr(statement, "target", statement)])
        names += [getattr(target, "id", getattr(target, "name", "_")) for target in targets]
    return getattr(module, "__all__", [name for name in names if not name.startswith("_")])


def python_api():
    found = {"playground.cli:main": parameters_of(import_module("playground.cli").main)}
    for module in map(import_module, MODULES):
        for name in defined_in(module):
            value = getattr(module, name)
            found[f"{module.__name__}:{name}"] = parameters_of(value)
            members = vars(value) if inspect.isclass(value) else {}
            for member in (member for member in members if not member.startswith("_")):
                found[f"{module.__name__}:{name}.{member}"] = parameters_of(members[member])
    return found


if __name__ == "__main__":
    lines = (f" {json.dumps(name)}: {json.dumps(parameters)}" for name, parameters in python_api().items())
    print("{", ",\n".join(lines), "}", sep="\n")
