"""The only code that runs a simulation. Callers give a scenario and a question, and get plain data."""

from playground.engine.dispatch import ask, compute

__all__ = ["ask", "compute"]
