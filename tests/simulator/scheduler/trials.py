"""One trial cycle for a new pod, in a cluster where nothing else runs."""

from simulator.api.settings import Settings
from simulator.scheduler.replay import explain_now
from simulator.starting_cluster import put_node
from tests.builders import bare_api, pod, pod_key

HOST, ZONE = "kubernetes.io/hostname", "topology.kubernetes.io/zone"
REQUIRED = "requiredDuringSchedulingIgnoredDuringExecution"
PREFERRED = "preferredDuringSchedulingIgnoredDuringExecution"


def trial(nodes=None, objects=(), config=None, kubernetes="1.37", seed=0, **new_pod):
    """`nodes` maps names to their entries. The rest describes the pod, which is called new."""
    api = bare_api()
    api.settings = Settings(kubernetes, seed)
    for name, entry in ({"n1": {}, "n2": {}} if nodes is None else nodes).items():
        put_node(api, {"name": name, **entry})
    for item in (*objects, pod("new", **new_pod)):
        api.load(item)
    return explain_now(api, pod_key("new"), config)


def sentences(detail, plugin):
    return {
        node: [reason.explain() for reason in blockers[plugin]]
        for node, blockers in detail.blockers.items()
        if plugin in blockers
    }


def points(detail, plugin):
    return {node: scores[plugin].weighted for node, scores in detail.scores.items()}


def profile(plugins=None, **args):
    entries = [{"name": name, "args": value} for name, value in args.items()]
    return {"profiles": [{"plugins": plugins, "pluginConfig": entries}]}


def zones(**zone_of):
    return {name: {"labels": {ZONE: zone} if zone else {}} for name, zone in zone_of.items()}


def pod_term(app, key=HOST, **more):
    return {"labelSelector": {"matchLabels": {"app": app}}, "topologyKey": key, **more}


def spread(app="new", key=ZONE, action="DoNotSchedule", **more):
    return [{"maxSkew": 1, "whenUnsatisfiable": action, **pod_term(app, key), **more}]
