"""Runs a script: one step's, or a container's until it is suspended."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from simulator.shell.filesystem import FileError
from simulator.shell.invocation import Invocation
from simulator.shell.language import syntax
from simulator.shell.language.assignments import assign, restore, set_variable, temporary_assignments
from simulator.shell.language.control import Exit, LeaveLoop, Return
from simulator.shell.language.environment import ExecutionEnvironment
from simulator.shell.language.expansion import Expander
from simulator.shell.language.parser import ASSIGNMENT, DECLARATIONS, Parser
from simulator.shell.language.redirects import redirected
from simulator.shell.language.suspension import Suspended, fed, followed_by, resumed_as, streaming
from simulator.shell.language.syntax import ShellError, SyntaxNode, Word, plain
from simulator.shell.meter import check_nesting
from simulator.shell.patterns import glob_matcher, quote_regex
from simulator.shell.streams import Input, Output, Streams

NODE_COST = 6
NODES_A_LEVEL = 4  # of nesting, such as a block, a chain, a pipeline and a subshell
CHECKED_BY_ERREXIT = (
    syntax.Simple,
    syntax.Pipeline,
    syntax.Subshell,
    syntax.Background,
    syntax.InSubshell,
    syntax.InFunction,
    syntax.InTimeout,
)


class Interpreter(ExecutionEnvironment):
    _last_command: SyntaxNode | None = None
    _testing = 0  # within a condition, where `set -e` lets a failure pass
    _substitution_status = 0
    _depth = 0

    def run_text(self, text: str, streams: Streams) -> int:
        self.session.status = 0 if not text.strip() else self.session.status
        parser = Parser(text, self.meter, lambda: self.session.login.aliases)

        def with_later_lines(rest: SyntaxNode) -> SyntaxNode:
            later = parser.text[parser.position :]
            return followed_by(rest, [syntax.Unparsed(later)] if later.strip() else [])

        with self.meter, resumed_as(with_later_lines):
            for line in self._lines(parser, streams):
                self.run(line, streams)
        return self.session.status

    def _lines(self, parser: Parser, streams: Streams) -> Iterator[SyntaxNode]:
        try:
            while (line := parser.next_line()) is not None:
                while parser.warnings:
                    streams.stderr.write(f"bash: {parser.warnings.pop()}\n")
                yield line
        except ShellError as error:
            self.session.status = self.report(error, streams.stderr)

    def start_job(self, body: SyntaxNode, streams: Streams) -> int:
        """The terminal has no processes, so a background job just runs."""
        return self.in_subshell(lambda: self.run(body, streams), streams)

    def check_loop(self, loop: syntax.While, since: int) -> None:
        self.meter.check_loop(since)

    def run(self, node: SyntaxNode, streams: Streams) -> int:
        self.meter.spend(NODE_COST)
        # A script that was suspended can nest further each time that it goes on, which no parser sees.
        check_nesting(self._depth // NODES_A_LEVEL)
        self._depth += 1
        try:
            status = self.session.status = self._run(node, streams)
        finally:
            self._depth -= 1
        failed = status and isinstance(node, CHECKED_BY_ERREXIT)
        if failed and not self._testing and "errexit" in self.session.login.options:
            raise Exit(status, logs_out=False)
        return status

    def _run(self, node: SyntaxNode, streams: Streams) -> int:
        match node:
            case syntax.Simple():
                return self._simple(node, streams)
            case syntax.Block(statements):
                return self.run_block(statements, streams)
            case syntax.Pipeline(commands):
                return self._pipeline(commands, streams)
            case syntax.Chain(links):
                return self._chain(links, streams)
            case syntax.Not(body):
                with resumed_as(syntax.Not):
                    return int(self._holds(body, streams))
            case syntax.Function(name, body):
                self.session.login.functions[name] = body
                return 0
            case syntax.Arithmetic(expression):
                return int(not self._expander(streams).number(expression))
            case syntax.ConditionalCommand(words):
                return self._condition(words, streams)
            case syntax.Redirected(body, redirects):
                return self._redirected(redirects, streams, lambda inner: self.run(body, inner))
            case syntax.Unparsed(text):
                return self.run_text(text, streams)
            case syntax.InSubshell(body, login):
                return self.in_subshell(lambda: self.run(body, streams), streams, login.copy())
            case syntax.InFunction(body, arguments, shadowed):
                return self._function(body, arguments, dict(shadowed), streams)
            case syntax.InTimeout():
                return self.run_timed(node, streams)
            case syntax.InFor(unfinished, name, values, body):
                return self._for(name, values, body, streams, unfinished)
        with self.meter:
            return self._compound(node, streams)

    def _compound(
        self,
        node: syntax.Subshell | syntax.Background | syntax.If | syntax.For | syntax.While | syntax.Case,
        streams: Streams,
    ) -> int:
        expander = self._expander(streams)
        match node:
            case syntax.Subshell(body):
                return self.in_subshell(lambda: self.run(body, streams), streams)
            case syntax.Background(body):
                return self.start_job(body, streams)
            case syntax.If():
                return self.run(self._branch(node, streams), streams)
            case syntax.For(name, words, body):
                return self._for(name, expander.fields(words), body, streams)
            case syntax.While():
                with resumed_as(lambda rest: replace(node, unfinished=rest)):
                    return self._loop(self._while_rounds(node, streams), streams)
            case syntax.Case(subject, cases):
                text = expander.text(subject)
                for patterns, body in cases:
                    if any(glob_matcher(self.meter, expander.pattern(pattern))(text) for pattern in patterns):
                        return self.run(body, streams)
                return 0

    def run_block(self, statements: Sequence[SyntaxNode], streams: Streams) -> int:
        later = iter(statements)
        with resumed_as(lambda rest: followed_by(rest, later)):
            return [0, *(self.run(statement, streams) for statement in later)][-1]

    def _branch(self, choice: syntax.If, streams: Streams) -> SyntaxNode:
        later = iter(choice.branches)
        with resumed_as(lambda rest: replace(choice, branches=((rest, body), *later))):
            for test, body in later:
                if self._holds(test, streams):
                    return body
        return choice.otherwise

    def run_timed(self, node: syntax.InTimeout, streams: Streams) -> int:
        if self.now >= node.end:
            return node.status
        try:
            return self.run(node.body, streams)
        except Suspended as suspended:
            suspended.rest = replace(node, body=suspended.rest)
            suspended.wait = suspended.wait._replace(until=min(suspended.wait.until, node.end))
            raise

    def _holds(self, node: SyntaxNode, streams: Streams) -> bool:
        self._testing += 1
        try:
            return self.run(node, streams) == 0
        finally:
            self._testing -= 1

    def _chain(self, links: Sequence[tuple[str, SyntaxNode]], streams: Streams) -> int:
        with resumed_as(lambda rest: syntax.Chain((("", rest), *links[position:])) if links[position:] else rest):
            for position, (operator, node) in enumerate(links, 1):
                if not operator or (operator == "&&") == (self.session.status == 0):
                    (self.run if position == len(links) else self._holds)(node, streams)
        return self.session.status

    def _pipeline(self, commands: Sequence[SyntaxNode], streams: Streams) -> int:
        stdin, statuses, before = streams.stdin, [], self.session.status
        for position, command in enumerate(commands, 1):
            pipe = Output()
            inner = Streams(stdin, streams.stdout if position == len(commands) else pipe, streams.stderr)
            self.session.status = before
            try:
                statuses.append(self.in_subshell(partial(self.run, command, inner), inner))
            except Suspended as suspended:
                rest = suspended.rest if stdin is streams.stdin else fed(suspended.rest, stdin.read())
                suspended.rest = self._pass_on(rest, pipe.text, commands[position:], streams)
                raise
            stdin = Input(self.meter.handle(pipe.text))
        failures = [status for status in statuses if status and "pipefail" in self.session.login.options]
        return (failures or statuses)[-1]

    def _pass_on(self, writer: SyntaxNode, text: str, readers: Sequence[SyntaxNode], streams: Streams) -> SyntaxNode:
        """What is left of a pipeline. Line filters get the text now, and other readers once the writer ends."""
        if not text:
            return syntax.Pipeline((writer, *readers))
        if (again := streaming(readers)) is None:
            return syntax.Pipeline((syntax.Block((fed(syntax.command_of("cat"), text), writer)), *readers))
        self._pipeline(readers, streams._replace(stdin=Input(text)))
        return syntax.Pipeline((writer, *again))

    def _for(
        self, name: str, values: Sequence[str], body: SyntaxNode, streams: Streams, unfinished: SyntaxNode | None = None
    ) -> int:
        later = iter(values)

        def rounds() -> Iterator[SyntaxNode]:
            if unfinished is not None:
                yield unfinished
            for value in later:
                set_variable(self.session.login, name, value)
                yield body

        with resumed_as(lambda rest: syntax.InFor(rest, name, tuple(later), body)):
            return self._loop(rounds(), streams)

    def _loop(self, rounds: Iterable[SyntaxNode], streams: Streams) -> int:
        status = 0
        try:
            for body in rounds:
                try:
                    status = self.run(body, streams)
                except LeaveLoop as leaving:
                    if leaving.levels > 1 or not leaving.goes_on:
                        raise
                    status = 0
        except LeaveLoop as leaving:
            if leaving.levels > 1:
                raise LeaveLoop(leaving.levels - 1, goes_on=leaving.goes_on) from None
            return 0
        return status

    def _while_rounds(self, loop: syntax.While, streams: Streams) -> Iterator[SyntaxNode]:
        """A loop that consumes its input will end, so each line that it reads renews its allowance."""
        spent, unread = self.api.budget.spent, streams.stdin.unread
        if loop.unfinished is not None:
            yield loop.unfinished
            self._holds(loop.advance, streams)
        while self._goes_round(loop, streams):
            if streams.stdin.unread < unread:
                spent, unread = self.api.budget.spent, streams.stdin.unread
            self.check_loop(loop, spent)
            yield loop.body
            self._holds(loop.advance, streams)

    def _goes_round(self, loop: syntax.While, streams: Streams) -> bool:
        with resumed_as(lambda rest: syntax.If(((rest, loop.body),), syntax.command_of("break"))):
            return self._holds(loop.condition, streams)

    def _condition(self, words: Sequence[Word], streams: Streams) -> int:
        from simulator.shell.commands.conditions import evaluate_condition

        expander = self._expander(streams)
        readers: dict[str, Callable[[Word], str]] = dict.fromkeys(("=", "==", "!="), expander.pattern)
        readers["=~"] = lambda word: expander.pattern(word, quote_regex)
        texts = [
            readers.get(plain(before), expander.text)(word) for before, word in zip([(), *words], words, strict=False)
        ]
        return int(not evaluate_condition(self, texts, extended=True))

    def _expander(self, streams: Streams) -> Expander:
        return Expander(self, lambda part: self.substitute(part, streams))

    def substitute(self, part: syntax.Substitution, streams: Streams) -> str:
        return self.substitute_into(part, streams._replace(stdout=Output()))

    def substitute_into(self, part: syntax.Substitution, inner: Streams) -> str:
        with self.meter:
            self._substitution_status = self.in_subshell(lambda: self.run(part.body, inner), inner)
        if not part.as_file:
            return inner.stdout.text.rstrip("\n")
        path = f"/dev/fd/{63 + len(self._pipes)}"
        self._pipes[path] = self.meter.handle(inner.stdout.text)
        return path

    def _redirected(
        self, redirects: Sequence[syntax.Redirect], streams: Streams, action: Callable[[Streams], int]
    ) -> int:
        if not redirects:
            return action(streams)
        settled = self._settled
        try:
            with redirected(streams, redirects, self._expander(streams)) as inner:
                # Do not settle yet, or a kubelet would read the file while the redirect has emptied it.
                self._settled = self.api.store.revision
                status = action(inner)
        except FileError as error:
            status = self.report(error, streams.stderr)
        if self.session.login.node:
            self._settled = settled
        self.settle()
        return status

    def _simple(self, node: syntax.Simple, streams: Streams) -> int:
        expander = self._expander(streams)
        self._substitution_status = 0
        words = self._arguments(node.words, expander)
        if not words:
            for assignment in node.assignments:
                assign(assignment, expander)
            return self._redirected(node.redirects, streams, lambda _: self._substitution_status)
        if "xtrace" in self.session.login.options:
            streams.stderr.write(f"+ {' '.join(words)}\n")
        self.session.last_word = words[-1]
        with temporary_assignments(node.assignments, expander):
            self.is_last_command = node is self._last_command
            return self._redirected(node.redirects, streams, lambda inner: self._invoke(words, inner))

    def _arguments(self, words: Sequence[Word], expander: Expander) -> list[str]:
        if not words or plain(words[0]) not in DECLARATIONS:
            return expander.fields(words)
        return [
            field
            for word in words
            for field in ([expander.text(word)] if ASSIGNMENT.match(plain(word[:1])) else expander.fields([word]))
        ]

    def _invoke(self, words: Sequence[str], streams: Streams) -> int:
        login = self.session.login
        if (body := login.functions.get(words[0])) is None:
            return self.call(Invocation(words[0], words[1:], *streams, self))
        return self._function(body, (login.arguments[0], *words[1:]), {}, streams)

    def _function(
        self, body: SyntaxNode, arguments: tuple[str, ...], shadowed: dict[str, str | None], streams: Streams
    ) -> int:
        login = self.session.login
        outer, login.arguments = login.arguments, arguments
        self.shadowed.append(shadowed)

        def keeping_locals(rest: SyntaxNode) -> SyntaxNode:
            hidden = tuple(shadowed.items())
            shadowed.clear()
            return syntax.InFunction(rest, login.arguments, hidden)

        try:
            with self.meter, resumed_as(keeping_locals):
                return self.run(body, streams)
        except Return as leaving:
            return leaving.status
        finally:
            login.arguments = outer
            restore(login, self.shadowed.pop())
