"""The one door to the simulator. Callers give a scenario and a question, and get plain data."""

from playground.engine.door import ask, compute, is_large

__all__ = ["ask", "compute", "is_large"]
