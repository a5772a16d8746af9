"""Reading and writing YAML, and the editor's checks."""
