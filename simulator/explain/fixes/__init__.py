"""Changes that make a Pending pod run, each proven in a copy of the cluster."""
