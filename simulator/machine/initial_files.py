"""The files that every node starts with, where kubeadm puts them."""

from __future__ import annotations

KUBELET_CONFIG = "/var/lib/kubelet/config.yaml"
KUBELET_KUBECONFIG = "/etc/kubernetes/kubelet.conf"
MANIFESTS = "/etc/kubernetes/manifests"
UNIT = "/usr/lib/systemd/system/kubelet.service"
UNIT_DROP_IN = "/usr/lib/systemd/system/kubelet.service.d/10-kubeadm.conf"
API_SERVER = "https://192.168.1.1:6443"
RUNTIME_SOCKET = "unix:///var/run/containerd/containerd.sock"
PLACEHOLDER = "Podium does not simulate what this file holds, only that it exists.\n"


def kubeconfig(user: str) -> str:
    return f"""\
apiVersion: v1
kind: Config
clusters:
- cluster:
    certificate-authority: /etc/kubernetes/pki/ca.crt
    server: {API_SERVER}
  name: kubernetes
contexts:
- context:
    cluster: kubernetes
    user: {user}
  name: {user}@kubernetes
current-context: {user}@kubernetes
users:
- name: {user}
  user: {{}}
"""


STANDARD_FILES = {
    f"{MANIFESTS}/": "",
    KUBELET_KUBECONFIG: kubeconfig("default-auth"),
    "/etc/kubernetes/pki/ca.crt": PLACEHOLDER,
    "/usr/bin/kubelet": PLACEHOLDER,
    "/var/lib/kubelet/kubeadm-flags.env": 'KUBELET_KUBEADM_ARGS=""\n',
    KUBELET_CONFIG: f"""\
apiVersion: kubelet.config.k8s.io/v1beta1
authentication:
  anonymous:
    enabled: false
  webhook:
    enabled: true
  x509:
    clientCAFile: /etc/kubernetes/pki/ca.crt
authorization:
  mode: Webhook
cgroupDriver: systemd
clusterDNS:
- 10.96.0.10
clusterDomain: cluster.local
containerRuntimeEndpoint: {RUNTIME_SOCKET}
healthzBindAddress: 127.0.0.1
healthzPort: 10248
kind: KubeletConfiguration
rotateCertificates: true
staticPodPath: {MANIFESTS}
""",
    UNIT: """\
[Unit]
Description=kubelet: The Kubernetes Node Agent
After=network-online.target

[Service]
ExecStart=/usr/bin/kubelet
Restart=always
RestartSec=10

[Install]
WantedBy=multi-user.target
""",
    UNIT_DROP_IN: f"""\
[Service]
Environment="KUBELET_KUBECONFIG_ARGS=--kubeconfig={KUBELET_KUBECONFIG}"
Environment="KUBELET_CONFIG_ARGS=--config={KUBELET_CONFIG}"
EnvironmentFile=-/var/lib/kubelet/kubeadm-flags.env
EnvironmentFile=-/etc/default/kubelet
ExecStart=
ExecStart=/usr/bin/kubelet $KUBELET_KUBECONFIG_ARGS $KUBELET_CONFIG_ARGS $KUBELET_KUBEADM_ARGS $KUBELET_EXTRA_ARGS
""",
}
