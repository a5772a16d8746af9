"""What is particular to each kind: its defaults, columns, field selectors and subresources."""
