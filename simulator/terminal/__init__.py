"""The terminal: a shell that has kubectl, with history and Tab completion."""
