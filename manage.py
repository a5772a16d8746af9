#!/usr/bin/env python3
"""The `podium` command, from a checkout. Django's own commands pass through it."""

import sys

from playground.cli import main

if __name__ == "__main__":
    sys.exit(main())
