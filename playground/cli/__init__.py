"""The `podium` command, and what it prints."""

from playground.cli.commands import main

__all__ = ["main"]
