"""Lessons, exercises, exams and progress. The content is YAML, in content/."""
