"""Why a pod that has a node does not run, and why a Job or a Service does not work."""
