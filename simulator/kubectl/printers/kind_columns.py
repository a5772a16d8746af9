"""Each kind's columns in get, after its name."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from simulator.api.admission.chain import DEFAULT_CLASS
from simulator.api.server import ApiServer
from simulator.clock import parse_time
from simulator.kube.durations import human_duration
from simulator.kube.objects import Manifest, annotations_of, dig
from simulator.kubectl.printers import status
from simulator.kubectl.printers.text import NONE, age, joined, pairs

Columns = dict[str, Any]
UNSET = "<unset>"


class Wide(str):
    """A cell that only -o wide shows."""


def wide(cells: Columns) -> Columns:
    return {title: Wide(cell) for title, cell in cells.items()}


def created(item: Manifest, api: ApiServer) -> str:
    return age(api, item["metadata"].get("creationTimestamp"))


def count(item: Manifest, field: str) -> int:
    return dig(item, "status", field) or 0


def containers(spec: Manifest, selector: str | None = None) -> Columns:
    listed = dig(spec, "template", "spec", "containers") or ()
    names, images = (joined((item.get(field, "") for item in listed), "") for field in ("name", "image"))
    return wide(
        {"CONTAINERS": names, "IMAGES": images, "SELECTOR": selector or status.selector_text(spec.get("selector"))}
    )


def pod(item: Manifest, api: ApiServer) -> Columns:
    lasting = status.lasting_containers(item)
    restarts = sum(container.get("restartCount", 0) for container in lasting)
    last = max(dig(container, "lastState", "terminated", "finishedAt") or "" for container in lasting)
    gates = [status.holds(item, gate["conditionType"]) for gate in item["spec"].get("readinessGates", ())]
    return {
        "READY": f"{sum(bool(container.get('ready')) for container in lasting)}/{len(lasting)}",
        "STATUS": status.pod_status(item),
        "RESTARTS": f"{restarts} ({age(api, last)} ago)" if restarts and last else restarts,
        "AGE": created(item, api),
        "IP": Wide(item["status"].get("podIP") or NONE),
        "NODE": Wide(item["spec"].get("nodeName") or NONE),
        "NOMINATED NODE": Wide(item["status"].get("nominatedNodeName") or NONE),
        "READINESS GATES": Wide(f"{sum(gates)}/{len(gates)}" if gates else NONE),
    }


def node(item: Manifest, api: ApiServer) -> Columns:
    info = item["status"].get("nodeInfo", {})
    addresses = {address["type"]: address["address"] for address in item["status"].get("addresses", ())}
    return {
        "STATUS": status.node_status(item),
        "ROLES": status.node_roles(item),
        "AGE": created(item, api),
        "VERSION": info.get("kubeletVersion", ""),
        "INTERNAL-IP": Wide(addresses.get("InternalIP", NONE)),
        "EXTERNAL-IP": Wide(addresses.get("ExternalIP", NONE)),
        "OS-IMAGE": Wide(info.get("osImage") or "<unknown>"),
        "KERNEL-VERSION": Wide(info.get("kernelVersion") or "<unknown>"),
        "CONTAINER-RUNTIME": Wide(info.get("containerRuntimeVersion") or "<unknown>"),
    }


def deployment(item: Manifest, api: ApiServer) -> Columns:
    return {
        "READY": f"{count(item, 'readyReplicas')}/{item['spec']['replicas']}",
        "UP-TO-DATE": count(item, "updatedReplicas"),
        "AVAILABLE": count(item, "availableReplicas"),
        "AGE": created(item, api),
        **containers(item["spec"]),
    }


def replica_set(item: Manifest, api: ApiServer) -> Columns:
    spec = item["spec"]
    return {
        "DESIRED": spec.get("replicas", 1),
        "CURRENT": count(item, "replicas"),
        "READY": count(item, "readyReplicas"),
        "AGE": created(item, api),
        **containers(spec, None if item["kind"] == "ReplicaSet" else joined(pairs(spec.get("selector")))),
    }


def daemon_set(item: Manifest, api: ApiServer) -> Columns:
    return {
        "DESIRED": count(item, "desiredNumberScheduled"),
        "CURRENT": count(item, "currentNumberScheduled"),
        "READY": count(item, "numberReady"),
        "UP-TO-DATE": count(item, "updatedNumberScheduled"),
        "AVAILABLE": count(item, "numberAvailable"),
        "NODE SELECTOR": joined(pairs(dig(item, "spec", "template", "spec", "nodeSelector"))),
        "AGE": created(item, api),
        **containers(item["spec"]),
    }


def stateful_set(item: Manifest, api: ApiServer) -> Columns:
    cells = containers(item["spec"])
    del cells["SELECTOR"]
    return {"READY": f"{count(item, 'readyReplicas')}/{item['spec']['replicas']}", "AGE": created(item, api), **cells}


def job(item: Manifest, api: ApiServer) -> Columns:
    spec, start, end = item["spec"], dig(item, "status", "startTime"), dig(item, "status", "completionTime")
    parallel = f" of {spec['parallelism']}" if spec.get("parallelism", 1) > 1 else ""
    return {
        "STATUS": status.job_status(item),
        "COMPLETIONS": f"{count(item, 'succeeded')}/{spec.get('completions', f'1{parallel}')}",
        "DURATION": human_duration((parse_time(end) if end else api.clock.now) - parse_time(start)) if start else "",
        "AGE": created(item, api),
        **containers(spec),
    }


def cron_job(item: Manifest, api: ApiServer) -> Columns:
    spec, last = item.get("spec", {}), dig(item, "status", "lastScheduleTime")
    return {
        "SCHEDULE": spec.get("schedule", ""),
        "TIMEZONE": spec.get("timeZone", NONE),
        "SUSPEND": spec.get("suspend", False),
        "ACTIVE": len(dig(item, "status", "active") or ()),
        "LAST SCHEDULE": age(api, last) if last else NONE,
        "AGE": created(item, api),
        **containers(dig(spec, "jobTemplate", "spec") or {}),
    }


def service(item: Manifest, api: ApiServer) -> Columns:
    spec = item.get("spec", {})
    outside = {"LoadBalancer": "<pending>", "ExternalName": spec.get("externalName", "")}.get(spec.get("type"), NONE)
    ports = (
        f"{port.get('port')}{':' * ('nodePort' in port)}{port.get('nodePort', '')}/{port.get('protocol', 'TCP')}"
        for port in spec.get("ports", ())
    )
    return {
        "TYPE": spec.get("type", ""),
        "CLUSTER-IP": spec.get("clusterIP") or NONE,
        "EXTERNAL-IP": joined(spec.get("externalIPs"), outside),
        "PORT(S)": joined(ports),
        "AGE": created(item, api),
        "SELECTOR": Wide(joined(pairs(spec.get("selector")))),
    }


def ingress(item: Manifest, api: ApiServer) -> Columns:
    spec = item.get("spec", {})
    return {
        "CLASS": spec.get("ingressClassName", NONE),
        "HOSTS": joined((rule["host"] for rule in spec.get("rules", ()) if rule.get("host")), "*"),
        "ADDRESS": "",
        "PORTS": "80, 443" if spec.get("tls") else "80",
        "AGE": created(item, api),
    }


def metric_target(metric: Manifest) -> str:
    source = next((value for value in metric.values() if isinstance(value, dict)), {})
    target = source.get("target", {})
    wanted = f"{target['averageUtilization']}%" if "averageUtilization" in target else None
    name = f"{source['name']}: " if "name" in source else ""
    return f"{name}<unknown>/{wanted or target.get('averageValue') or target.get('value', '<auto>')}"


def autoscaler(item: Manifest, api: ApiServer) -> Columns:
    spec = item.get("spec", {})
    cpu = f"cpu: <unknown>/{spec.get('targetCPUUtilizationPercentage', 80)}%"
    return {
        "REFERENCE": f"{dig(spec, 'scaleTargetRef', 'kind')}/{dig(spec, 'scaleTargetRef', 'name')}",
        "TARGETS": ", ".join(map(metric_target, spec.get("metrics", ()))) or cpu,
        "MINPODS": spec.get("minReplicas", 1),
        "MAXPODS": spec.get("maxReplicas", 0),
        "REPLICAS": count(item, "currentReplicas"),
        "AGE": created(item, api),
    }


def event(item: Manifest, api: ApiServer) -> Columns:
    about = item["involvedObject"]
    return {
        "LAST SEEN": age(api, item["lastTimestamp"]),
        "TYPE": item["type"],
        "REASON": item["reason"],
        "OBJECT": f"{about['kind'].lower()}/{about['name']}",
        **wide({"SUBOBJECT": about.get("fieldPath", ""), "SOURCE": status.event_source(item)}),
        "MESSAGE": item["message"].strip(),
        **wide(
            {"FIRST SEEN": age(api, item["firstTimestamp"]), "COUNT": item["count"], "NAME": item["metadata"]["name"]}
        ),
    }


def quota(item: Manifest, api: ApiServer) -> Columns:
    hard, used = (dig(item, "status", field) or {} for field in ("hard", "used"))
    shares = [f"{name}: {used.get(name, 0)}/{amount}" for name, amount in sorted(hard.items())]
    return {
        "REQUEST": ", ".join(share for share in shares if not share.startswith("limits.")),
        "LIMIT": ", ".join(share for share in shares if share.startswith("limits.")),
        "AGE": created(item, api),
    }


def budget(item: Manifest, api: ApiServer) -> Columns:
    spec = item.get("spec", {})
    return {
        "MIN AVAILABLE": spec.get("minAvailable", "N/A"),
        "MAX UNAVAILABLE": spec.get("maxUnavailable", "N/A"),
        "ALLOWED DISRUPTIONS": count(item, "disruptionsAllowed"),
        "AGE": created(item, api),
    }


def priority_class(item: Manifest, api: ApiServer) -> Columns:
    return {
        "VALUE": item.get("value", 0),
        "GLOBAL-DEFAULT": str(item.get("globalDefault", False)).lower(),
        "AGE": created(item, api),
        "PREEMPTIONPOLICY": item.get("preemptionPolicy", ""),
    }


def volume(item: Manifest, api: ApiServer) -> Columns:
    spec = item["spec"]
    return {
        "CAPACITY": dig(spec, "capacity", "storage") or "0",
        "ACCESS MODES": status.access_modes(spec.get("accessModes")),
        "RECLAIM POLICY": spec.get("persistentVolumeReclaimPolicy", ""),
        "STATUS": status.storage_phase(item),
        "CLAIM": status.claim_of(item),
        "STORAGECLASS": spec.get("storageClassName", ""),
        "VOLUMEATTRIBUTESCLASS": spec.get("volumeAttributesClassName", UNSET),
        "REASON": dig(item, "status", "reason") or "",
        "AGE": created(item, api),
        "VOLUMEMODE": Wide(spec.get("volumeMode", UNSET)),
    }


def claim(item: Manifest, api: ApiServer) -> Columns:
    spec = item["spec"]
    return {
        "STATUS": status.storage_phase(item),
        "VOLUME": spec.get("volumeName", ""),
        "CAPACITY": (dig(item, "status", "capacity", "storage") or "0") if spec.get("volumeName") else "",
        "ACCESS MODES": status.access_modes(dig(item, "status", "accessModes")),
        "STORAGECLASS": spec.get("storageClassName", ""),
        "VOLUMEATTRIBUTESCLASS": spec.get("volumeAttributesClassName", UNSET),
        "AGE": created(item, api),
        "VOLUMEMODE": Wide(spec.get("volumeMode", UNSET)),
    }


def storage_class(item: Manifest, api: ApiServer) -> Columns:
    return {
        "NAME": " (default)" if annotations_of(item).get(DEFAULT_CLASS) == "true" else "",
        "PROVISIONER": item.get("provisioner", ""),
        "RECLAIMPOLICY": item.get("reclaimPolicy", "Delete"),
        "VOLUMEBINDINGMODE": item.get("volumeBindingMode", "Immediate"),
        "ALLOWVOLUMEEXPANSION": str(item.get("allowVolumeExpansion", False)).lower(),
        "AGE": created(item, api),
    }


def binding(item: Manifest, api: ApiServer) -> Columns:
    def subjects(kind: str) -> Wide:
        named = (subject for subject in item.get("subjects", ()) if subject.get("kind") == kind)
        return Wide(", ".join("/".join(filter(None, (one.get("namespace"), one.get("name")))) for one in named))

    return {
        "ROLE": f"{dig(item, 'roleRef', 'kind')}/{dig(item, 'roleRef', 'name')}",
        "AGE": created(item, api),
        "USERS": subjects("User"),
        "GROUPS": subjects("Group"),
        "SERVICEACCOUNTS": subjects("ServiceAccount"),
    }


def revision(item: Manifest, api: ApiServer) -> Columns:
    owner = dig(item, "metadata", "ownerReferences", 0)
    controller = f"{owner['kind'].lower()}.apps/{owner['name']}" if owner else NONE
    return {"CONTROLLER": controller, "REVISION": item.get("revision", 0), "AGE": created(item, api)}


def creation_time(item: Manifest, _: ApiServer) -> Columns:
    return {"CREATED AT": item["metadata"]["creationTimestamp"]}


def before_age(cells: Callable[[Manifest], Columns]) -> Callable[[Manifest, ApiServer], Columns]:
    return lambda item, api: {**cells(item), "AGE": created(item, api)}


COLUMNS: dict[str, Callable[[Manifest, ApiServer], Columns]] = {
    "Pod": pod,
    "Node": node,
    "Deployment": deployment,
    "ReplicaSet": replica_set,
    "ReplicationController": replica_set,
    "DaemonSet": daemon_set,
    "StatefulSet": stateful_set,
    "Job": job,
    "CronJob": cron_job,
    "Service": service,
    "Ingress": ingress,
    "HorizontalPodAutoscaler": autoscaler,
    "Event": event,
    "ResourceQuota": quota,
    "PodDisruptionBudget": budget,
    "PriorityClass": priority_class,
    "PersistentVolume": volume,
    "PersistentVolumeClaim": claim,
    "StorageClass": storage_class,
    "RoleBinding": binding,
    "ClusterRoleBinding": binding,
    "ControllerRevision": revision,
    **dict.fromkeys(("LimitRange", "Role", "ClusterRole", "CustomResourceDefinition"), creation_time),
    "Namespace": before_age(lambda item: {"STATUS": dig(item, "status", "phase") or ""}),
    "ConfigMap": before_age(lambda item: {"DATA": len(item.get("data", ())) + len(item.get("binaryData", ()))}),
    "Secret": before_age(lambda item: {"TYPE": item.get("type", "Opaque"), "DATA": len(item.get("data", ()))}),
    "ServiceAccount": before_age(lambda item: {"SECRETS": len(item.get("secrets", ()))}),
    "NetworkPolicy": before_age(lambda item: {"POD-SELECTOR": status.selector_text(dig(item, "spec", "podSelector"))}),
    "RuntimeClass": before_age(lambda item: {"HANDLER": item.get("handler", "")}),
    "IngressClass": before_age(lambda item: {"CONTROLLER": dig(item, "spec", "controller") or "", "PARAMETERS": NONE}),
    "Scale": before_age(lambda item: {"DESIRED": item["spec"]["replicas"], "AVAILABLE": count(item, "replicas")}),
    "Lease": before_age(lambda item: {"HOLDER": dig(item, "spec", "holderIdentity") or ""}),
}
