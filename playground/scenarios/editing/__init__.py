"""What the editor asks about its text: problems, completions and snippets."""
