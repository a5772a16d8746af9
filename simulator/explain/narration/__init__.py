"""Tells what happened in a step, as plain data and whole sentences."""
