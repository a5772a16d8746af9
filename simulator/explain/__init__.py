"""Explanations made from the verdicts of the engine: narration, why a pod is Pending, and fixes."""
