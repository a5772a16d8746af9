"""Explanations made from the scheduler's results: narration, why a pod is Pending, and fixes."""
