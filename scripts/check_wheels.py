"""Checks that Podium installs without a compiler on every supported system. It asks the package index, with uv."""

import os
import subprocess
import sys
from itertools import product
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PYTHONS = ("3.11", "3.12", "3.13", "3.14")
OLDEST_MACOS = "13.0"
SUPPORTED = (
    "x86_64-manylinux_2_28",
    "aarch64-manylinux_2_28",
    "x86_64-apple-darwin",
    "aarch64-apple-darwin",
    "x86_64-pc-windows-msvc",
)
ONLY_REPORTED = ("aarch64-pc-windows-msvc",)


def resolve(*options: str, given: str = "") -> subprocess.CompletedProcess[str]:
    command = [sys.executable, "-m", "uv", "pip", "compile", "--quiet", "--no-header", "--no-annotate", *options]
    environment = os.environ | {"MACOSX_DEPLOYMENT_TARGET": OLDEST_MACOS}
    return subprocess.run(command, input=given, capture_output=True, encoding="utf-8", cwd=ROOT, env=environment)


def chosen_releases(*options: str) -> str:
    """For all systems at once. Like pip, it takes the newest release that is allowed, even one without a wheel."""
    result = resolve("pyproject.toml", "--universal", f"--python-version={PYTHONS[0]}", *options)
    return sys.exit(result.stderr) if result.returncode else result.stdout


def missing_wheel(releases: str, platform: str, python: str) -> str:
    """uv's reason, or nothing. Choosing the releases has put their lists of files into its cache."""
    system = f"--python-platform={platform}", f"--python-version={python}"
    result = resolve("-", "--offline", "--no-deps", "--only-binary=:all:", *system, given=releases)
    return " ".join(result.stderr.split("\n\n")[0].split()) if result.returncode else ""


def main() -> int:
    installs = {
        "requirements.txt": chosen_releases("--constraints=requirements.txt", "--extra=dev"),
        "pip install": chosen_releases(),
    }
    failed = False
    for platform, python, name in product((*SUPPORTED, *ONLY_REPORTED), PYTHONS, installs):
        missing = missing_wheel(installs[name], platform, python)
        verdict = "ok" if not missing else "FAILED" if platform in SUPPORTED else "not supported"
        print(f"{platform:24} {python}  {name:17} {verdict}", missing, flush=True)
        failed |= verdict == "FAILED"
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
