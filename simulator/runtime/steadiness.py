"""Reads what is left of a script, to tell whether it can ever end or be seen doing anything but write."""

from __future__ import annotations

import posixpath
from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import astuple, replace

from simulator.runtime.state import Endless
from simulator.shell.language import syntax
from simulator.shell.language.syntax import SyntaxNode, Word
from simulator.shell.meter import Meter
from simulator.shell.session import Login

# The runtime's own commands, whose names no script would use.
FOLLOW = "tail, following"
INTERRUPTIBLE_SLEEP = "sleep & wait"

NEVER_FAIL = frozenset({":", "true", "echo", "printf", "date", "sleep", "hostname", FOLLOW, INTERRUPTIBLE_SLEEP})
WITHOUT_FILES = NEVER_FAIL - {FOLLOW} | frozenset(
    "basename dirname expr false id let printenv read seq tr uname whoami".split()
)
READERS = frozenset("[ test base64 cat cut egrep grep head ls sort tail uniq wc".split()) | {FOLLOW}
WRITERS = frozenset("awk cp mkdir mv rm sed tee touch".split())
CLIENTS = frozenset("curl getent nc nslookup wget".split())
ALWAYS_TRUE = ([":"], ["true"], ["[", "true", "]"], ["[", "1", "]"], ["/bin/true"])
STANDARD_FILES = ("/dev/stdout", "/dev/stderr", "/dev/null")


def text_of(word: Word) -> str | None:
    """None if it holds an expansion."""
    texts = [part.text for part in word if isinstance(part, syntax.Text)]
    return "".join(texts) if len(texts) == len(word) else None


def with_sleeps_joined(statements: Sequence[SyntaxNode]) -> list[SyntaxNode]:
    """`sleep 1 & wait` is how a script sleeps and still takes a signal at once. It needs no second process."""
    joined: list[SyntaxNode] = []
    for statement in statements:
        match joined[-1:], statement:
            case [syntax.Background(syntax.Simple((), (first, *lengths), ()))], syntax.Simple((), (second, *jobs), ()):
                is_for_it = all(isinstance(part, syntax.Parameter) and part.name == "!" for job in jobs for part in job)
                if (text_of(first), text_of(second)) == ("sleep", "wait") and is_for_it:
                    joined[-1] = syntax.Simple((), (syntax.literal(INTERRUPTIBLE_SLEEP), *lengths), ())
                    continue
        joined.append(statement)
    return joined


def is_always_true(node: SyntaxNode) -> bool:
    match node:
        case syntax.Block((only,)):
            return is_always_true(only)
        case syntax.Not(syntax.Block((only,))):
            return is_always_true(syntax.Not(only))
        case syntax.Not(syntax.Simple(_, (name,), _)):
            return text_of(name) == "false"
        case syntax.Simple(_, words, _):
            texts = [text_of(word) for word in words]
            return texts in ALWAYS_TRUE or (texts[:1] == ["sleep"] and None not in texts)
    return False


def endless_part(node: SyntaxNode) -> SyntaxNode | None:
    """The script without all that follows its endless loop. None if it has no such loop."""
    match node:
        case syntax.While(condition):
            return replace(node, unfinished=None) if is_always_true(condition) else None
        case syntax.Simple(_, (name, *_), _):
            return node if text_of(name) == FOLLOW else None
        case syntax.Block(statements):
            for position, statement in enumerate(statements):
                if (part := endless_part(statement)) is not None:
                    return syntax.Block((*statements[:position], part))
        case syntax.InSubshell(body) | syntax.Subshell(body) | syntax.Redirected(body) | syntax.InFunction(body):
            return None if (part := endless_part(body)) is None else replace(node, body=part)
        case syntax.Pipeline((first, *readers)):
            return None if (part := endless_part(first)) is None else syntax.Pipeline((part, *readers))
        case syntax.Chain(((_, first), *_)):
            return endless_part(first)
    return None


def parts_of(value: Any) -> Iterator[Any]:
    waiting = [value]
    while waiting:
        part = waiting.pop()
        if isinstance(part, syntax.Redirect):
            waiting.append(part.target)
        elif isinstance(part, syntax.Block):
            waiting += with_sleeps_joined(part.statements)
        elif isinstance(part, tuple):
            waiting += part
        elif isinstance(part, Struct) and not isinstance(part, syntax.Text | Login):
            waiting += astuple(part)
        yield part


def endlessness_of(rest: SyntaxNode, login: Login, meter: Meter) -> Endless | None:
    if (loop := endless_part(rest)) is None:
        return None
    parts = [login, *parts_of(loop)]
    meter.spend(len(parts))
    logins = [part for part in parts if isinstance(part, Login)]
    options = {option for item in logins for option in item.options}
    allowed = NEVER_FAIL if "errexit" in options else WITHOUT_FILES | READERS | WRITERS | CLIENTS
    allowed -= {name for item in logins for name in (*item.functions, *item.aliases)}
    names, written, reads = set(), set(), False
    for part in parts:
        match part:
            case syntax.Simple(_, (name, *_), _):
                names.add((text_of(name) or "").removeprefix("/bin/"))
            case syntax.Redirect(_, operator, target) if operator != ">&" and not operator.startswith("<<"):
                if (path := text_of(target)) not in STANDARD_FILES:
                    reads = True
                    written |= set() if operator == "<" else {posixpath.basename(path or "*")}
            case syntax.Parameter(operator="?" | ":?") | syntax.Background() | syntax.Unparsed() | syntax.Function():
                return None
    if not names <= allowed or (reads and "errexit" in options):
        return None
    written |= {"*"} if names & WRITERS else set()
    return Endless(reads or not names <= WITHOUT_FILES, frozenset(written), bool(names & CLIENTS))
