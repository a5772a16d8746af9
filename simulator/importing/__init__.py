"""Makes a scenario from the dump of a real cluster, or from plain manifests."""

from simulator.importing.dump import Imported, import_cluster

__all__ = ["Imported", "import_cluster"]
