"""The plugins' name for a row of the table in `simulator.versions`."""

from simulator.versions import KubernetesRules

Version = KubernetesRules
