"""A subset of awk whose work is counted."""
