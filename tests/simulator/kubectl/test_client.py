import ast
from pathlib import Path

import simulator.kubectl

PACKAGE = Path(simulator.kubectl.__file__).parent
WAYS_TO_THE_SERVER = {"api", "shell", "store"}


def test_only_the_shells_command_reaches_the_server():
    """The import rule cannot see `invocation.api`, which needs no import."""
    reaching = {
        str(path.relative_to(PACKAGE))
        for path in PACKAGE.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Attribute) and node.attr in WAYS_TO_THE_SERVER
    }

    assert reaching == {"program.py"}
