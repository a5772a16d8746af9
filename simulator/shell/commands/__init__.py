"""The builtins and the tools that every machine has."""
