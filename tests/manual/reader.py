"""Does what a page's blocks say. README.md has the kinds of block."""

import doctest
import io
import json
import re
import shlex
from contextlib import redirect_stderr, redirect_stdout
from functools import cached_property
from pathlib import Path

import yaml

from playground.cli import main
from playground.cli.inputs import scenario_in
from playground.scenarios.examples import HOME, examples
from simulator.exercises.catalog import exercise_scenario
from simulator.scenario import Step
from simulator.scenario_file import load_scenario
from simulator.simulation import simulate

COMMAND_AND_OUTPUT = re.compile(
    r"""
    ^\$[ ](?P<command>
        (?:.*\\\n)*                                                       # lines that go on
        (?:.*<<-?[ ]?['"]?(?P<end>\w+).*\n(?:.*\n)*?(?P=end)\n | .*\n)    # a here-document, or the last line
    )
    (?P<shown>(?:(?!\$[ ]).*\n)*)
    """,
    re.MULTILINE | re.VERBOSE,
)


class Reader:
    """Works in the current folder."""

    def __init__(self):
        self.exit = 0

    @cached_property
    def simulation(self):
        return simulate(examples()[HOME])

    def follow(self, block):
        if block.options.get("not-run"):
            return
        match block.language:
            case "console":
                if exercise := block.options.get("exercise"):
                    self.simulation = simulate(exercise_scenario(exercise))
                if dump := block.options.get("cluster"):
                    self.simulation = simulate(scenario_in([Path(dump)]).scenario)
                self.type_commands(block.text, self.in_terminal if "terminal" in block.options else self.in_shell)
            case "yaml":
                self.load_yaml(block.text, block.options)
            case "json":
                json.loads(block.text)

    def load_yaml(self, text, options):
        first, *_ = yaml.safe_load_all(text)
        if "fragment" not in options:
            if "kind" in first:
                printed = self.in_terminal(f"kubectl apply --dry-run=server -f - <<'MANIFEST'\n{text}MANIFEST")
                assert self.exit == 0, printed
            else:
                self.simulation = simulate(load_scenario(text))
                assert [step.outcome.text("stderr") for step in self.simulation.timeline if step.outcome.exit] == []
        if name := options.get("file"):
            Path(name).write_text(text, encoding="utf-8")
            self.simulation.run(Step(write=name, text=text))

    def type_commands(self, text, run):
        assert text.startswith("$ "), "A console block starts with a command."
        for found in COMMAND_AND_OUTPUT.finditer(text):
            command, shown = found["command"].strip(), found["shown"]
            printed = run(command)
            if shown.strip():
                is_same = doctest.OutputChecker().check_output(tidy(shown), tidy(printed), doctest.ELLIPSIS)
                assert is_same, f"`{command}` printed:\n{printed}"
            elif not text.startswith("$ echo $?", found.end()):
                assert self.exit == 0, f"`{command}` failed:\n{printed}"

    def in_terminal(self, command):
        result = self.simulation.run(command)
        self.exit = result.outcome.exit
        return "".join(piece.text for piece in result.outcome.printed) + "\n".join(result.notices)

    def in_shell(self, command):
        """In this process, since starting Python for each command would take most of the time."""
        words = shlex.split(command.replace("\\\n", ""), comments=True)
        screen = io.StringIO()
        if len(words) > 2 and words[-2] in (">", ">>"):
            *words, arrow, name = words
            with Path(name).open("w" if arrow == ">" else "a", encoding="utf-8") as file:
                self.exit = self.run_program(words, file, screen)
        else:
            self.exit = self.run_program(words, screen, screen)
        return screen.getvalue()

    def run_program(self, words, stdout, stderr):
        with redirect_stdout(stdout), redirect_stderr(stderr):
            match words:
                case ["podium", *arguments]:
                    return main(arguments)
                case ["echo", "$?"]:
                    print(self.exit)
                case ["echo", *arguments]:
                    print(*arguments)
                case ["cat", name]:
                    print(Path(name).read_text(encoding="utf-8"), end="")
                case _:
                    raise AssertionError(f"The tests cannot run `{shlex.join(words)}`.")
        return 0


def tidy(output):
    return "".join(line.rstrip() + "\n" for line in output.rstrip().splitlines())
