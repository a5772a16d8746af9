"""The kubelets: admission, static pods, node status and eviction."""
