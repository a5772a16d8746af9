"""Workloads that fail in one way each, with what Podium must say of them."""

from typing import NamedTuple

from simulator.manifests.writing import to_yaml
from tests.builders import manifest


class Broken(NamedTuple):
    scenario: dict
    status: str
    stopped_at: str
    cause: str
    proof: str  # in the manifest's excerpt, the log or Kubernetes' message
    fix: str = ""  # the first one's title


def scenario(*manifests, steps=("sleep 100",), **keys):
    return {
        "version": 2,
        "nodes": [{"name": "node01"}, {"name": "node02"}],
        "files": {"app.yaml": "---\n".join(to_yaml(item, sort_keys=False) for item in manifests)},
        "steps": ["kubectl apply -f app.yaml", *steps],
        **keys,
    }


def spec_of(image="nginx:1.27", spec=None, **container):
    return {"containers": [{"name": "main", "image": image, **container}], **(spec or {})}


def app(image="nginx:1.27", spec=None, **container):
    return manifest("Pod", "app", {"labels": {"app": "web"}}, spec=spec_of(image, spec, **container))


def box(script, spec=None, **container):
    return app("busybox:1.36", spec, command=["sh", "-c", script], **container)


def web(image="nginx:1.27", **container):
    labels = {"app": "web"}
    template = {"metadata": {"labels": labels}, "spec": spec_of(image, **container)}
    return manifest(
        "Deployment", "web", spec={"replicas": 2, "selector": {"matchLabels": labels}, "template": template}
    )


def service(selector, target=80):
    return manifest("Service", "shop", spec={"selector": selector, "ports": [{"port": 80, "targetPort": target}]})


def job(script, **spec):
    template = spec_of("busybox:1.36", {"restartPolicy": "Never"}, command=["sh", "-c", script])
    return manifest("Job", "batch", spec={"template": {"spec": template}, **spec})


def key_from(source, name, key):
    return [{"name": "MODE", "valueFrom": {source: {"name": name, "key": key}}}]


def init(script):
    return {"initContainers": [{"name": "setup", "image": "busybox:1.36", "command": ["sh", "-c", script]}]}


SETTINGS = manifest("ConfigMap", "settings", data={"mode": "fast"})
SITE = {"volumes": [{"name": "site", "configMap": {"name": "setings"}}]}
STRESS = ["stress", "--vm", "1", "--vm-bytes", "250M"]
CLAIM = {"storageClassName": "disk", "accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "1Gi"}}}
DISK = [
    manifest("StorageClass", "disk", provisioner="podium.local/simple"),
    manifest("PersistentVolumeClaim", "data", spec=CLAIM),
]
ON_DISK = {"volumes": [{"name": "data", "persistentVolumeClaim": {"claimName": "data"}}]}
MOUNTS = [{"name": "data", "mountPath": "/data"}]
SCRIPT = manifest("ConfigMap", "script", data={"run.sh": "#!/bin/sh\nsleep 9999\n"})
WITH_SCRIPT = {"volumes": [{"name": "data", "configMap": {"name": "script"}}]}
ROLLING_ONE = ["kubectl scale deployment web --replicas=1", "kubectl rollout restart deployment web", "sleep 100"]

BROKEN = {
    "a wrong tag": Broken(
        scenario(web("nginx:1.277")),
        "ImagePullBackOff",
        "PULLED",
        "has no such tag",
        "image: nginx:1.277",
        "use the image `nginx:1.27`",
    ),
    "an invalid image name": Broken(
        scenario(app("Nginx:1.27")),
        "InvalidImageName",
        "PULLED",
        "not a valid name",
        "must be lowercase",
        "use the image `nginx:1.27`",
    ),
    "a pull that is forbidden": Broken(
        scenario(app(imagePullPolicy="Never")),
        "ErrImageNeverPull",
        "PULLED",
        "forbids pulling",
        "imagePullPolicy: Never",
        "let the kubelet pull the image",
    ),
    "a misspelt volume source": Broken(
        scenario(SETTINGS, app(spec=SITE, volumeMounts=[{"name": "site", "mountPath": "/site"}])),
        "ContainerCreating",
        "MOUNTED",
        "needs the ConfigMap `setings`",
        'configmap "setings" not found',
        "use the ConfigMap `settings`",
    ),
    "a missing Secret": Broken(
        scenario(web(env=key_from("secretKeyRef", "db", "password"))),
        "CreateContainerConfigError",
        "STARTED",
        "needs the Secret `db`",
        "name: db",
        "create the Secret `db`, for you to fill in",
    ),
    "a key in another case": Broken(
        scenario(SETTINGS, app(env=key_from("configMapKeyRef", "settings", "MODE"))),
        "CreateContainerConfigError",
        "STARTED",
        "which has only `mode`",
        "key: MODE",
        "use the key `mode`",
    ),
    "root where it is forbidden": Broken(
        scenario(box("sleep 9999", securityContext={"runAsNonRoot": True})),
        "CreateContainerConfigError",
        "STARTED",
        "runs as root unless runAsUser",
        "runAsNonRoot: true",
        "run as the user 65534",
    ),
    "a whole line as a program": Broken(
        scenario(app("busybox:1.36", command=["sleep 9999"])),
        "CrashLoopBackOff",
        "STARTED",
        "spaces and all",
        "executable file not found",
        "run the line with `sh -c`",
    ),
    "a crash": Broken(
        scenario(box("echo no database; exit 3")), "CrashLoopBackOff", "READY", "with the code 3", "no database"
    ),
    "a database without its password": Broken(
        scenario(app("postgres:16")),
        "CrashLoopBackOff",
        "READY",
        "with the code 1",
        "POSTGRES_PASSWORD",
        "set `POSTGRES_PASSWORD`, to a value for you to replace",
    ),
    "a server that goes to the background": Broken(
        scenario(app(command=["nginx"])),
        "CrashLoopBackOff",
        "READY",
        "finished at once",
        "- nginx",
        "run the image's own command",
    ),
    "no command": Broken(
        scenario(app("busybox:1.36")),
        "CrashLoopBackOff",
        "READY",
        "has no command",
        "image: busybox",
        "give it a command that keeps running",
    ),
    "too little memory": Broken(
        scenario(app(resources={"limits": {"memory": "100Mi"}}), usage={"app": {"memory": "200Mi"}}),
        "CrashLoopBackOff",
        "READY",
        "its limit of 100Mi",
        "memory: 100Mi",
        "raise the memory limit to 250Mi",
    ),
    "a liveness probe on the wrong port": Broken(
        scenario(web(livenessProbe={"httpGet": {"port": 8080}})),
        "",
        "READY",
        "Nothing in the pod listens on port 8080",
        "connection refused",
        "probe port 80",
    ),
    "a readiness probe on the wrong path": Broken(
        scenario(app(readinessProbe={"httpGet": {"port": 80, "path": "/healthz"}})),
        "Running",
        "READY",
        "answers 404 for /healthz",
        "path: /healthz",
        "probe the path /",
    ),
    "a slow start under a liveness probe": Broken(
        scenario(box("sleep 90; touch /tmp/up; sleep 9999", livenessProbe={"exec": {"command": ["cat", "/tmp/up"]}})),
        "Running",
        "READY",
        "liveness probe of `main` failed",
        "No such file",
        "give it four minutes to start, with a startup probe",
    ),
    "a failing init container": Broken(
        scenario(app(spec=init("echo cannot migrate; exit 1"))),
        "Init:CrashLoopBackOff",
        "INITIALISED",
        "`setup` exited",
        "cannot migrate",
    ),
    "an init container that waits": Broken(
        scenario(app(spec=init("until test -f /go; do echo waiting; sleep 2; done"))),
        "Init:0/1",
        "INITIALISED",
        "until it finishes",
        "waiting\nwaiting",
    ),
    "a failing hook": Broken(
        scenario(app(lifecycle={"postStart": {"exec": {"command": ["false"]}}})),
        "",
        "READY",
        "postStart hook",
        "postStart:",
    ),
    "a closed gate": Broken(
        scenario(app(spec={"readinessGates": [{"conditionType": "example.com/lb"}]})),
        "Running",
        "READY",
        "readiness gate",
        "example.com/lb",
    ),
    "a deadline": Broken(
        scenario(app(spec={"activeDeadlineSeconds": 30})),
        "",
        "READY",
        "for 30s at most",
        "activeDeadlineSeconds: 30",
    ),
    "two faults": Broken(
        scenario(web("nginx:1.277", readinessProbe={"tcpSocket": {"port": 81}})),
        "ImagePullBackOff",
        "PULLED",
        "has no such tag",
        "not found",
        "use the image `nginx:1.27`, and probe port 80",
    ),
    "a stalled rollout": Broken(
        scenario(web(), steps=["kubectl set image deployment/web main=nginx:1.999", "sleep 100"]),
        "ImagePullBackOff",
        "PULLED",
        "The rollout of web has stalled",
        "nginx:1.999",
        "undo the rollout",
    ),
    "a Job whose pods fail": Broken(
        scenario(job("echo bad input; exit 2", backoffLimit=1)), "Error", "READY", "makes no more pods", "bad input"
    ),
    "a Job past its deadline": Broken(
        scenario(job("sleep 9999", activeDeadlineSeconds=10)),
        "",
        "",
        "longer than its activeDeadlineSeconds",
        "activeDeadlineSeconds: 10",
    ),
    "a selector that matches nothing": Broken(
        scenario(web(), service({"app": "webapp"})),
        "",
        "",
        "No pod in its namespace has `app=webapp`",
        "app: webapp",
        "select the pods with `app=web`",
    ),
    "a port's name that no pod has": Broken(
        scenario(web(), service({"app": "web"}, "http")),
        "",
        "",
        "port named `http`",
        "targetPort: http",
        "send its traffic to port 80",
    ),
    "a target port on which nothing listens": Broken(
        scenario(web(), service({"app": "web"}, 8080)),
        "",
        "",
        "port 8080 of its pods, and they listen only on 80",
        "targetPort: 8080",
        "send its traffic to port 80",
    ),
    "a wrong selector and a wrong target port": Broken(
        scenario(web(), service({"app": "webapp"}, 8080)),
        "",
        "",
        "No pod in its namespace has `app=webapp`",
        "app: webapp",
        "select the pods with `app=web`, and send its traffic to port 80",
    ),
    "a program that takes more than its limit": Broken(
        scenario(app("polinux/stress", command=STRESS, resources={"limits": {"memory": "100Mi"}})),
        "CrashLoopBackOff",
        "READY",
        "more memory than its limit of 100Mi",
        "memory: 100Mi",
        "raise the memory limit to 400Mi",
    ),
    "the user 0 where root is forbidden": Broken(
        scenario(box("sleep 9999", securityContext={"runAsNonRoot": True, "runAsUser": 0})),
        "CreateContainerConfigError",
        "STARTED",
        "its runAsUser is 0",
        "breaks non-root policy",
        "run as the user 65534",
    ),
    "a memory limit in thousandths of a byte": Broken(
        scenario(app(resources={"limits": {"memory": "128m"}})),
        "CrashLoopBackOff",
        "READY",
        "`Mi` was probably meant",
        "memory: 128m",
        "set the memory limit to 128Mi",
    ),
    "a misspelt image": Broken(
        scenario(app("ngnix:1.27")),
        "ImagePullBackOff",
        "PULLED",
        "its name is misspelt",
        "pull access denied",
        "use the image `nginx:1.27`",
    ),
    "a script that is not executable": Broken(
        scenario(SCRIPT, app(spec=WITH_SCRIPT, command=["/data/run.sh"], volumeMounts=MOUNTS)),
        "CrashLoopBackOff",
        "STARTED",
        "which is not executable",
        "permission denied",
        "run `/data/run.sh` with `sh`",
    ),
    "a probe with the wrong scheme": Broken(
        scenario(app(readinessProbe={"httpGet": {"port": 80, "scheme": "HTTPS"}})),
        "Running",
        "READY",
        "port 80 speaks plain HTTP",
        "scheme: HTTPS",
        "probe with plain HTTP",
    ),
    "a probe on a port's name that is not declared": Broken(
        scenario(app(readinessProbe={"httpGet": {"port": "http"}})),
        "Running",
        "READY",
        "no port named `http`",
        "port: http",
        "probe port 80",
    ),
    "a probe's command in one word": Broken(
        scenario(app(readinessProbe={"exec": {"command": ["cat /etc/hosts"]}})),
        "Running",
        "READY",
        "cannot start a program named `cat /etc/hosts`",
        "OCI runtime exec failed",
        "remove the readinessProbe",
    ),
    "two replicas on one disk": Broken(
        scenario(*DISK, web(spec=ON_DISK, volumeMounts=MOUNTS)),
        "ContainerCreating",
        "MOUNTED",
        "another node has it",
        "Multi-Attach",
        "run one replica",
    ),
    "a rolling update on one disk": Broken(
        scenario(*DISK, web(spec=ON_DISK, volumeMounts=MOUNTS), steps=ROLLING_ONE),
        "ContainerCreating",
        "MOUNTED",
        "The rollout of web has stalled",
        "Multi-Attach",
        "stop the old pod before the new one starts, with the strategy Recreate",
    ),
}
