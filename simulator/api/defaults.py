"""The old home of `with_pod_defaults`."""

from simulator.api.kinds.defaults import with_pod_defaults

__all__ = ["with_pod_defaults"]
