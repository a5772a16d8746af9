"""Workspaces and the workbench: everything that changes a scenario."""
