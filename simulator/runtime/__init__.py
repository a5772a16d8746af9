"""The container runtime: images, and what runs inside a container. Kubelets use `runtime.Runtime` and `answers`."""
