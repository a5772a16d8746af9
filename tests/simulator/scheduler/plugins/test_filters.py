"""Each filter's verdict and sentence. The recorded decisions check Kubernetes' own messages."""

import pytest

from tests.builders import manifest, pod
from tests.simulator.scheduler.trials import HOST, REQUIRED, ZONE, pod_term, profile, sentences, spread, trial, zones

SSD = {"n1": {"labels": {"disk": "hdd"}}, "n2": {"labels": {"disk": "ssd"}}, "n3": {}}
ZONES = zones(n1="a", n2="b", n3=None)
PORT = [{"name": "main", "image": "nginx", "ports": [{"containerPort": 80, "hostPort": 80}]}]
DATA = [{"name": "data", "persistentVolumeClaim": {"claimName": "data"}}]
LOCAL = manifest(
    "StorageClass", "local", provisioner="kubernetes.io/no-provisioner", volumeBindingMode="WaitForFirstConsumer"
)


def node_terms(*terms):
    expressions = ([{"key": key, "operator": "In", "values": [value]} for key, value in term.items()] for term in terms)
    return {"nodeSelectorTerms": [{"matchExpressions": items} for items in expressions]}


def claim(mode="ReadWriteOnce", volume=None):
    spec = {"accessModes": [mode], "storageClassName": "local", "resources": {"requests": {"storage": "5Gi"}}}
    status = {"phase": "Bound" if volume else "Pending"}
    return manifest("PersistentVolumeClaim", "data", spec={**spec, "volumeName": volume}, status=status)


def volume(name="disk", size="10Gi", node=None, labels=None):
    spec = {"accessModes": ["ReadWriteOnce"], "storageClassName": "local", "capacity": {"storage": size}}
    where = {"nodeAffinity": {"required": node_terms({HOST: node})}} if node else {}
    return manifest("PersistentVolume", name, {"labels": labels}, spec={**spec, **where, "hostPath": {"path": "/x"}})


def iscsi(read_only=False):
    return [{"name": "d", "iscsi": {"targetPortal": "x:1", "iqn": "iqn.2025-01.x:a", "lun": 0, "readOnly": read_only}}]


CASES = {
    # rule: (plugin, the trial, each refused node's sentences)
    "a cordon": (
        "NodeUnschedulable",
        {"nodes": {"n1": {"unschedulable": True}}},
        {"n1": ["It is cordoned, so it takes no new pods."]},
    ),
    "every hard taint needs a toleration": (
        "TaintToleration",
        {"nodes": {"n1": {"taints": ["a=1:NoSchedule", "b:NoExecute", "c:PreferNoSchedule"]}}},
        {"n1": ["The pod does not tolerate a=1:NoSchedule or b:NoExecute."]},
    ),
    "a node selector": (
        "NodeAffinity",
        {"nodes": SSD, "nodeSelector": {"disk": "ssd"}},
        {
            "n1": ["The nodeSelector needs disk=ssd, but the node has disk=hdd."],
            "n3": ["The nodeSelector needs disk=ssd, but the node has no disk label."],
        },
    ),
    "terms are alternatives": (
        "NodeAffinity",
        {"nodes": SSD, "affinity": {"nodeAffinity": {REQUIRED: node_terms({"disk": "ssd"}, {"disk": "hdd"})}}},
        {
            "n3": [
                "None of the node affinity's 2 terms fits. The closest needs disk=ssd, but the node has no disk label."
            ]
        },
    ),
    "the profile's added affinity": (
        "NodeAffinity",
        {"config": profile(NodeAffinity={"addedAffinity": {REQUIRED: node_terms({HOST: "n2"})}})},
        {"n1": [f"The scheduler's addedAffinity needs {HOST}=n2, but the node has {HOST}=n1."]},
    ),
    "a host port": (
        "NodePorts",
        {"objects": [pod("old", nodeName="n1", containers=PORT)], "containers": PORT},
        {"n1": ["Host port 80/TCP is taken by old."]},
    ),
    "each shortage": (
        "NodeResourcesFit",
        {
            "nodes": {"n1": {"pods": 1}},
            "objects": [pod("old", nodeName="n1", requests={"cpu": "3500m"})],
            "limits": {"cpu": "1", "example.com/gpu": "1", "memory": "9Gi"},
        },
        {
            "n1": [
                "It is full, with 1 of 1 pod.",
                "The pod requests 1 CPU, and only 500m is free.",
                "The pod requests 1 example.com/gpu, and the node has none.",
                "The pod requests 9Gi memory, and the whole node has 8Gi.",
            ]
        },
    ),
    "an exact fit": ("NodeResourcesFit", {"requests": {"cpu": "4", "memory": "8Gi"}}, {}),
    "an ignored resource group": (
        "NodeResourcesFit",
        {
            "limits": {"example.com/gpu": "1"},
            "config": profile(NodeResourcesFit={"ignoredResourceGroups": ["example.com"]}),
        },
        {},
    ),
    "pod affinity": (
        "InterPodAffinity",
        {
            "nodes": ZONES,
            "objects": [pod("db", nodeName="n1")],
            "affinity": {"podAffinity": {REQUIRED: [pod_term("db", ZONE)]}},
        },
        {
            "n2": ["No pod of namespace default with app=db runs in zone b."],
            "n3": [f"It has no {ZONE} label, which the pod's affinity needs."],
        },
    ),
    "the first replica may go anywhere": (
        "InterPodAffinity",
        {"affinity": {"podAffinity": {REQUIRED: [pod_term("new")]}}},
        {},
    ),
    "anti-affinity": (
        "InterPodAffinity",
        {"objects": [pod("db", nodeName="n1")], "affinity": {"podAntiAffinity": {REQUIRED: [pod_term("db")]}}},
        {"n1": ["The pod avoids pods with app=db, and finds db on this node."]},
    ),
    "a running pod's anti-affinity": (
        "InterPodAffinity",
        {"objects": [pod("db", nodeName="n2", affinity={"podAntiAffinity": {REQUIRED: [pod_term("new")]}})]},
        {"n2": ["The anti-affinity of db allows no pod with app=new on this node."]},
    ),
    "skew": (
        "PodTopologySpread",
        {"nodes": ZONES, "objects": [pod("old", {"app": "new"}, nodeName="n1")], "topologySpreadConstraints": spread()},
        {
            "n1": [
                "With the pod there would be 2 matching pods in zone a, against 0 in the emptiest domain: "
                "skew 2, above maxSkew 1."
            ],
            "n3": [f"It has no {ZONE} label, which the pod spreads over."],
        },
    ),
    "too few domains": (
        "PodTopologySpread",
        {
            "nodes": zones(n1="a"),
            "objects": [pod("old", {"app": "new"}, nodeName="n1")],
            "topologySpreadConstraints": spread(minDomains=2),
        },
        {
            "n1": [
                "With the pod there would be 2 matching pods in zone a, against 0 while there are fewer than 2 "
                "domains: skew 2, above maxSkew 1."
            ]
        },
    ),
    "a disk in use": (
        "VolumeRestrictions",
        {"objects": [pod("old", nodeName="n1", volumes=iscsi())], "volumes": iscsi(read_only=True)},
        {"n1": ["The disk iqn.2025-01.x:a is in use here by old."]},
    ),
    "readers share a disk": (
        "VolumeRestrictions",
        {"objects": [pod("old", nodeName="n1", volumes=iscsi(read_only=True))], "volumes": iscsi(read_only=True)},
        {},
    ),
    "ReadWriteOncePod blocks every node": (
        "VolumeRestrictions",
        {
            "objects": [volume(), claim("ReadWriteOncePod", "disk"), pod("old", nodeName="n1", volumes=DATA)],
            "volumes": DATA,
        },
        {node: ["The claim data is ReadWriteOncePod, and is in use by old."] for node in ("n1", "n2")},
    ),
    "a missing claim": (
        "VolumeBinding",
        {"volumes": DATA},
        {node: ["The claim data does not exist."] for node in ("n1", "n2")},
    ),
    "a bound volume's node": (
        "VolumeBinding",
        {"objects": [volume(node="n2"), claim(volume="disk")], "volumes": DATA},
        {"n1": [f"The volume disk needs {HOST}=n2, but the node has {HOST}=n1."]},
    ),
    "a waiting claim needs a volume that is large enough": (
        "VolumeBinding",
        {"objects": [LOCAL, volume("small", "1Gi", "n1"), volume(node="n2"), claim()], "volumes": DATA},
        {"n1": ["It has no free volume of class local that suits the 5Gi claim data."]},
    ),
    "a volume's zone, except on a node without zones": (
        "VolumeZone",
        {"nodes": ZONES, "objects": [volume(labels={ZONE: "b__c"}), claim(volume="disk")], "volumes": DATA},
        {"n1": ["The volume disk is in zone b and c, and the node is in a."]},
    ),
}


@pytest.mark.parametrize(("plugin", "setup", "expected"), CASES.values(), ids=CASES)
def test_filter(plugin, setup, expected):
    assert sentences(trial(**setup), plugin) == expected


def test_all_blockers_are_listed_though_kubernetes_reports_one():
    detail = trial({"n1": {"taints": ["a:NoSchedule"]}}, requests={"cpu": "5"}, nodeSelector={"a": "b"}, volumes=DATA)

    assert {plugin: reasons[0].field for plugin, reasons in detail.blockers["n1"].items()} == {
        "TaintToleration": ("spec", "tolerations"),
        "NodeAffinity": ("spec", "nodeSelector"),
        "NodeResourcesFit": ("spec", "containers", 0, "resources", "requests", "cpu"),
        "VolumeRestrictions": ("spec", "volumes", 0),
        "VolumeBinding": ("spec", "volumes", 0),
    }
    assert detail.rejected_by == {"n1": "VolumeRestrictions"}


def test_each_part_of_the_message_names_its_nodes():
    detail = trial({"n1": {"taints": ["a:NoSchedule"]}, "n2": {}, "n3": {}}, requests={"cpu": "5"})

    assert [(part.text, part.nodes) for part in detail.message_parts if part.nodes] == [
        ("1 node(s) had untolerated taint(s)", ("n1",)),
        ("2 Insufficient cpu", ("n2", "n3")),
        ("3 Preemption is not helpful for scheduling", ("n1", "n2", "n3")),
    ]


def test_a_spread_table_gives_each_domain_its_count_and_skew():
    (table,) = trial(ZONES, [pod("old", {"app": "new"}, nodeName="n1")], topologySpreadConstraints=spread()).spread

    assert (table.counts, table.minimum, table.skew_if_placed) == ({"a": 1, "b": 0}, 0, {"a": 2, "b": 1})


@pytest.mark.parametrize(("kubernetes", "expected"), [("1.36", [None, None]), ("1.37", [0, 75])])
def test_from_1_37_a_roomier_volume_scores_higher(kubernetes, expected):
    objects = [LOCAL, volume("tight", "5Gi", "n1"), volume("roomy", "20Gi", "n2"), claim()]

    scores = trial(objects=objects, volumes=DATA, kubernetes=kubernetes).scores

    assert [getattr(points.get("VolumeBinding"), "weighted", None) for points in scores.values()] == expected


def test_version_1_says_that_it_ignores_resource_claims():
    (sentence,) = trial(resourceClaims=[{"name": "gpu", "resourceClaimName": "gpu"}]).unsimulated

    assert "Podium does not simulate resource claims" in sentence
