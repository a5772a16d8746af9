"""NAME=value, on its own or before a command."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

from simulator.messages import Caveat
from simulator.shell.language.arithmetic import calculate
from simulator.shell.language.expansion import Expander
from simulator.shell.language.syntax import Assignment, ShellError
from simulator.shell.session import Login
from simulator.shell.sizes import VARIABLE_TOO_LARGE, check_size


def set_variable(login: Login, name: str, value: str) -> None:
    check_size(len(value), VARIABLE_TOO_LARGE)
    login.arrays.pop(name, None)
    login.variables[name] = value


def assign(assignment: Assignment, expander: Expander) -> None:
    login, name = expander.shell.session.login, assignment.name
    if assignment.subscript:
        items = list(login.arrays.get(name, ()))
        expander.meter.spend(len(items) // 25)
        position = calculate(assignment.subscript.replace("$", ""), login.variables, expander.meter)
        if not 0 <= position <= len(items):
            raise ShellError(Caveat("Podium does not simulate arrays with gaps."))
        old = "".join(items[position : position + assignment.appends])
        items[position : position + 1] = [expander.meter.handle(old) + expander.text(assignment.value)]
        login.arrays[name] = tuple(items)
    elif assignment.items is None:
        old = expander.meter.handle(login.variables.get(name, "")) if assignment.appends else ""
        set_variable(login, name, old + expander.text(assignment.value))
    else:
        kept = login.arrays.get(name, ()) if assignment.appends else ()
        expander.meter.spend(len(kept) // 50)
        login.arrays[name] = (*kept, *expander.fields(assignment.items))


@contextmanager
def temporary_assignments(assignments: Sequence[Assignment], expander: Expander) -> Iterator[None]:
    """Before a command, an assignment holds for that command alone."""
    login = expander.shell.session.login
    before = {assignment.name: login.variables.get(assignment.name) for assignment in assignments}
    newly_exported = {name for name in before if name not in login.exported}
    login.exported |= newly_exported
    try:
        for assignment in assignments:
            assign(assignment, expander)
        yield
    finally:
        login.exported -= newly_exported
        restore(login, before)


def restore(login: Login, values: Mapping[str, str | None]) -> None:
    for name, value in values.items():
        if value is None:
            login.variables.pop(name, None)
        else:
            login.variables[name] = value
