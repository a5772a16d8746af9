"""The workbench's routes."""
