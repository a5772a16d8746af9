"""Kubernetes' objects, quantities, selectors, taints and schema. Nothing here holds state."""
