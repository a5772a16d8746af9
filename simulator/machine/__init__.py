"""The computer behind a node: its files and services."""
