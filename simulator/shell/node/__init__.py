"""The commands for reaching a node and repairing it."""
