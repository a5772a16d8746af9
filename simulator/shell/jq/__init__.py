"""A subset of jq whose work is counted."""
