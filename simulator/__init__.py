"""The engine: a Kubernetes control plane in plain Python."""
