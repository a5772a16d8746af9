"""Reads the command line. Each command imports only what it needs, so `simulate` starts without Django."""

from __future__ import annotations

import argparse
import atexit
import errno
import gc
import io
import os
import sys
from pathlib import Path

from playground.cli.plan_arguments import add_questions
from simulator.messages import Message

# What writing gives once a reader such as `head` has gone.
CLOSED_PIPE = (errno.EPIPE, errno.EINVAL) if sys.platform == "win32" else (errno.EPIPE,)


def simulate(arguments: argparse.Namespace) -> int:
    from playground.cli.simulate import print_simulations

    return print_simulations(arguments.files, as_json=arguments.json)


def explain(arguments: argparse.Namespace) -> int:
    from playground.cli.explain import print_explanations

    return print_explanations(arguments.files, as_json=arguments.json, exit_code=arguments.exit_code)


def import_dumps(arguments: argparse.Namespace) -> int:
    from playground.cli.importing import print_import

    return print_import(arguments.files, replace_names=arguments.replace_names)


def plan(arguments: argparse.Namespace) -> int:
    from playground.cli.plan import print_plan

    return print_plan(arguments)


def exercises(arguments: argparse.Namespace) -> int:
    from playground.cli.exercises import print_exercises, print_review

    return print_review(arguments.review) if arguments.review else print_exercises(as_json=arguments.json)


def drill(arguments: argparse.Namespace) -> int:
    from playground.cli.drills import print_drill

    return print_drill(arguments.which, diagnosis=arguments.diagnosis)


def grade(arguments: argparse.Namespace) -> int:
    from playground.cli.exercises import print_grade

    return print_grade(arguments.id, arguments.file)


def serve(arguments: argparse.Namespace) -> int:
    from playground.cli.serve import serve as run_server

    run_server(arguments.host, arguments.port, arguments.workers)
    return 0


def build_parser() -> tuple[argparse.ArgumentParser, set[str]]:
    parser = argparse.ArgumentParser(
        prog="podium",
        description=Message("A playground that shows the Kubernetes scheduler at work."),
        epilog=Message(
            "`podium tidy` removes abandoned workspaces and rooms. Django's commands work too: see `podium help`."
        ),
    )
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    command = commands.add_parser("serve", help=Message("serve the playground"))
    command.add_argument("--host", default="127.0.0.1")
    command.add_argument("--port", type=int, default=8000)
    command.add_argument("--workers", type=int, default=1)
    command.set_defaults(run=serve)

    for name, run, summary in (
        ("simulate", simulate, Message("run scenario files")),
        ("explain", explain, Message("say why pods are Pending, and what fixes them, in scenarios or cluster dumps")),
    ):
        command = commands.add_parser(name, help=summary)
        command.add_argument("--json", action="store_true", help=Message("print one line of JSON for each file"))
        command.add_argument("files", metavar="FILE", type=Path, nargs="+")
        command.set_defaults(run=run)
    commands.choices["explain"].add_argument(
        "--exit-code", action="store_true", help=Message("exit with 1 when a pod is unwell")
    )

    command = commands.add_parser("import", help=Message("print a scenario made from cluster dumps or manifests"))
    command.add_argument("--replace-names", action="store_true", help=Message("make up names, labels and images"))
    command.add_argument("files", metavar="DUMP", type=Path, nargs="+", help=Message("a file, a folder, or -"))
    command.set_defaults(run=import_dumps)

    command = commands.add_parser("plan", help=Message("try a change, a failure or a drain on a dump or a scenario"))
    add_questions(command)
    command.set_defaults(run=plan)

    command = commands.add_parser("exercises", help=Message("list the exercises, or review one of your own"))
    choice = command.add_mutually_exclusive_group()
    choice.add_argument("--json", action="store_true")
    choice.add_argument("--review", metavar="FILE", type=Path, help=Message("try the exercise in a scenario file"))
    command.set_defaults(run=exercises)

    command = commands.add_parser("drill", help=Message("print a broken cluster to repair, as a scenario file"))
    command.add_argument("which", metavar="LEVEL_OR_ID", help=Message("easy, medium, hard, or a drill's id"))
    command.add_argument("--diagnosis", action="store_true", help=Message("print the way to its faults instead"))
    command.set_defaults(run=drill)

    command = commands.add_parser("grade", help=Message("grade a scenario file as an attempt at an exercise"))
    command.add_argument("id", metavar="ID")
    command.add_argument("file", metavar="FILE", type=Path)
    command.set_defaults(run=grade)
    return parser, set(commands.choices)


def main(argv: list[str] | None = None) -> int:
    words = sys.argv[1:] if argv is None else argv
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "playground.settings")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # the same bytes on every system and in every locale
            stream.reconfigure(encoding="utf-8", errors="backslashreplace", newline="\n")
    parser, own_commands = build_parser()
    if words and words[0] not in own_commands and not words[0].startswith("-"):
        from django.core.management import execute_from_command_line

        execute_from_command_line(["podium", *words])
        return 0
    arguments = parser.parse_args(words)
    if arguments.run is not serve:
        # A run keeps nearly all that it imports and makes, so frequent collections would only cost time.
        gc.set_threshold(500_000, 20, 100)
        atexit.register(gc.freeze)  # or Python walks all of it once more as it exits
    try:
        return int(arguments.run(arguments))
    except OSError as error:
        if error.errno not in CLOSED_PIPE:
            raise
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
