"""Installs Podium into .venv, then runs or tests it. Windows has no make, so the Makefile only calls this."""

import argparse
import os
import shutil
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if sys.platform == "win32" else "bin")
INSTALL = ("python", "-m", "pip", "install", "--quiet", "--constraint", "requirements.txt")


def call(program: str, *arguments: str, **variables: str) -> None:
    """Runs one of .venv's programs, which include Node. If it fails, so does the task."""
    print(program, *arguments, file=sys.stderr, flush=True)
    environment = os.environ | {"PATH": f"{PROGRAMS}{os.pathsep}{os.environ['PATH']}"} | variables
    subprocess.run([shutil.which(program, path=PROGRAMS) or program, *arguments], env=environment, check=True)


def is_stale(stamp: Path, *sources: Path) -> bool:
    return not stamp.exists() or any(source.stat().st_mtime > stamp.stat().st_mtime for source in sources)


def setup() -> None:
    """install what Podium needs, and compile the translations"""
    installed, compiled = VENV / ".installed", VENV / ".compiled"
    if not shutil.which("pip", path=PROGRAMS):
        subprocess.run([sys.executable, "-m", "venv", VENV], check=True)
    if is_stale(installed, ROOT / "pyproject.toml", ROOT / "requirements.txt"):
        call(*INSTALL, "--editable", ".", "babel")
        call("python", "-m", "compileall", "-q", "simulator", "playground")
        installed.touch()
    if is_stale(compiled, installed, *ROOT.glob("locale/*/*/*.po")):
        call("python", "scripts/compile_catalogs.py")
        compiled.touch()


def tools() -> None:
    """install the linters and the test tools too"""
    setup()
    if is_stale(stamp := VENV / ".installed-dev", VENV / ".installed"):
        call(*INSTALL, "--editable", ".[dev]")
        stamp.touch()
    if is_stale(stamp := ROOT / "node_modules" / ".installed", ROOT / "package.json", ROOT / "package-lock.json"):
        call("npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund")
        stamp.touch()


def run() -> None:
    """serve the playground at http://127.0.0.1:8000"""
    setup()
    if sys.platform == "win32":  # where no process can replace itself
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches the server too, which ends in its own time
        call("podium", "serve")
    else:
        os.execl(PROGRAMS / "podium", "podium", "serve")


def lint_types() -> None:
    """run mypy"""
    tools()
    call("mypy", PODIUM_DATA_DIR=str(VENV / "mypy-data"))


def lint_style() -> None:
    """run ruff, the import rules, Biome and tsc"""
    tools()
    call("ruff", "check", ".")
    call("ruff", "format", "--check", ".")
    call("lint-imports")
    call("npx", "biome", "check", "--error-on-warnings")
    call("npx", "tsc")


def lint() -> None:
    """run lint-types and lint-style side by side"""
    tools()
    with ThreadPoolExecutor() as threads:
        for outcome in [threads.submit(lint_types), threads.submit(lint_style)]:
            outcome.result()


def test() -> None:
    """lint, then run the tests"""
    lint()
    call("pytest", "--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal")


def test_all() -> None:
    """the same, with every sample and the slowest tests"""
    os.environ["PODIUM_EXHAUSTIVE"] = "1"
    test()


def messages() -> None:
    """bring the .po files up to date, and list what is still to translate"""
    setup()
    call("python", "-m", "scripts.translations", "update")


def requirements() -> None:
    """pin in requirements.txt all that pyproject.toml names, and check that it has wheels"""
    setup()
    call(*INSTALL, "uv")
    options = "--quiet --universal --python-version=3.11 --extra=dev --no-annotate --output-file=requirements.txt"
    call("uv", "pip", "compile", "pyproject.toml", *options.split(), "--custom-compile-command=make requirements")
    wheels()


def wheels() -> None:
    """check that no supported system needs a compiler"""
    setup()
    call(*INSTALL, "uv")
    call("python", "scripts/check_wheels.py")


def main() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 - the python3 of macOS is 3.9
        sys.exit(f"Podium needs Python 3.11 or later, and {sys.executable} is older. See docs/install.md.")
    parser = argparse.ArgumentParser(description=__doc__)
    names = parser.add_subparsers(required=True, metavar="TASK")
    for task in (run, test, test_all, setup, tools, lint, lint_types, lint_style, messages, requirements, wheels):
        names.add_parser(task.__name__.replace("_", "-"), help=task.__doc__).set_defaults(task=task)
    os.chdir(ROOT)
    os.environ["PYTHONUTF8"] = "1"  # the tools and the tests read UTF-8 files, which is not the default on Windows
    try:
        parser.parse_args().task()
    except subprocess.CalledProcessError as failure:
        sys.exit(failure.returncode)


if __name__ == "__main__":
    main()
