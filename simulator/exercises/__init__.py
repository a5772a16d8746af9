"""Exercises, and the grading of an attempt."""
