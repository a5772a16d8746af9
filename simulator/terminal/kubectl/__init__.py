"""kubectl: one verb a file, listed in verbs.py."""
