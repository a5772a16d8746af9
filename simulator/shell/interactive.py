"""The shell at a prompt: it runs what a person types, or passes it on to a container's open shell."""

from __future__ import annotations

from functools import partial

from simulator.messages import Caveat, Message
from simulator.shell.language import syntax
from simulator.shell.language.control import Exit
from simulator.shell.language.interpreter import Interpreter
from simulator.shell.language.parser import Parser
from simulator.shell.language.syntax import SyntaxNode
from simulator.shell.streams import Streams


class InteractiveShell(Interpreter):
    def run_typed(self, text: str, streams: Streams) -> None:
        """A line that fails, or that logs out, does not stop the next."""
        parser = Parser(text, self.meter, lambda: self.session.login.aliases)
        start = 0
        for line in self._lines(parser, streams):
            parser.skip_lines()
            typed, start = parser.text[start : parser.position], parser.position
            if self.session.attached and not self._is_for_own_machine(typed, streams):
                from simulator.shell.following import type_into

                self.session.status = type_into(self, self.session.attached, typed, streams)
                continue
            self._last_command = None if parser.peek() else last_command(line)
            try:
                self.session.status = self.guarded(partial(self.run, line, streams), streams)
            except Exit as leaving:
                self.session.status = leaving.status
                if leaving.logs_out:
                    self._log_out(streams)

    def _is_for_own_machine(self, typed: str, streams: Streams) -> bool:
        """The page's buttons type `kubectl` and `ssh NODE COMMAND`, also while a container's shell is open."""
        match typed.split():
            case ["kubectl" as program, *_] | ["ssh" as program, _, _, *_]:
                caveat = Caveat(
                    "The container has no {program}, so Podium ran this on your own machine. "
                    "exit leaves the container.",
                    program=program,
                )
                streams.stderr.write_line(caveat)
                return True
            case words:
                return words[:1] == ["clear"]

    def _log_out(self, streams: Streams) -> None:
        if len(self.session.logins) == 1:
            streams.stderr.write_line(Message("This is your own machine, so there is nothing to log out of."))
            return
        left = self.session.logins.pop()
        streams.stderr.write(
            "logout\n" + f"Connection to {left.node} closed.\n" * (left.node != self.session.login.node)
        )


def last_command(node: SyntaxNode) -> SyntaxNode:
    match node:
        case syntax.Block((*_, last)) | syntax.Chain((*_, (_, last))):
            return last_command(last)
    return node
