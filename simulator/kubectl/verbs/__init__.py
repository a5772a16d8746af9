"""One verb a file, listed in registry.py."""
