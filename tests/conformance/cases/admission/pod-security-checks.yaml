version: 2
title: Every check of the two Pod Security levels
nodes:
- name: node01
files:
  all.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: all
    spec:
      hostPID: true
      securityContext:
        runAsUser: 0
        runAsNonRoot: false
        seccompProfile: {type: Unconfined}
        seLinuxOptions: {type: spc_t, user: u}
        sysctls: [{name: kernel.msgmax, value: "1"}, {name: net.ipv4.tcp_syncookies, value: "1"}, {name: kernel.msgmni, value: "1"}]
      initContainers:
      - {name: i, image: "busybox:1.36", securityContext: {privileged: true, runAsUser: 0, capabilities: {add: [SYS_TIME, CHOWN]}}}
      containers:
      - name: a
        image: "nginx:1.27"
        ports: [{containerPort: 80, hostPort: 8080}, {containerPort: 81, hostPort: 900}]
        livenessProbe: {httpGet: {host: example.com, port: 80}}
        lifecycle: {preStop: {httpGet: {host: example.org, port: 80}}}
        securityContext: {privileged: true, runAsNonRoot: false, seccompProfile: {type: Unconfined}, seLinuxOptions: {role: r}, capabilities: {add: [NET_ADMIN], drop: [ALL]}}
      - {name: b, image: "nginx:1.27", securityContext: {appArmorProfile: {type: Unconfined}}}
      volumes: [{name: h, hostPath: {path: /}}, {name: g, hostPath: {path: /tmp}}, {name: nfs, nfs: {server: s, path: /}}, {name: e, emptyDir: {}}]
  few.yaml: |
    apiVersion: v1
    kind: Pod
    metadata: {name: few}
    spec:
      hostUsers: false
      securityContext: {appArmorProfile: {type: Unconfined}}
      containers:
      - {name: a, image: "nginx:1.27", securityContext: {procMount: Unmasked, runAsNonRoot: true, seccompProfile: {type: RuntimeDefault}}}
      - {name: b, image: "nginx:1.27", readinessProbe: {tcpSocket: {host: example.com, port: 80}}}
steps:
- kubectl create namespace b && kubectl label namespace b pod-security.kubernetes.io/enforce=baseline
- kubectl create namespace r && kubectl label namespace r pod-security.kubernetes.io/enforce=restricted
- kubectl create namespace w && kubectl label namespace w pod-security.kubernetes.io/warn=restricted pod-security.kubernetes.io/warn-version=v1.22
- kubectl -n b apply -f all.yaml 2>&1 | grep forbidden
- kubectl -n r apply -f all.yaml 2>&1 | grep forbidden
- kubectl -n b apply -f few.yaml 2>&1 | grep forbidden
- kubectl -n r apply -f few.yaml 2>&1 | grep forbidden
- kubectl -n w apply -f all.yaml --dry-run=server 2>&1 | grep PodSecurity
- kubectl -n w run one --image=nginx:1.27 2>&1; kubectl -n w run two --image=nginx:1.27 2>&1; kubectl -n w run three --image=nginx:1.27 --privileged 2>&1; kubectl -n w run four --image=nginx:1.27 2>&1
- kubectl label namespace w pod-security.kubernetes.io/enforce=restricted --dry-run=server 2>&1
- kubectl label namespace w pod-security.kubernetes.io/enforce=baseline pod-security.kubernetes.io/enforce-version=v1.30 2>&1
- kubectl -n w label pod three a=b 2>&1
- kubectl -n w set image pod/three three=nginx:1.28 2>&1 | grep -E '^(The |error|[*])'
- kubectl -n w set image pod/one one=nginx:1.28 2>&1
- kubectl -n r create cronjob c --image=busybox:1.36 --schedule='0 0 1 1 *' 2>&1
- kubectl -n r create deployment d --image=nginx:1.27 --replicas=0 2>&1; kubectl -n r scale deployment d --replicas=0 2>&1; kubectl -n r label deployment d a=b 2>&1
- kubectl label namespace w pod-security.kubernetes.io/enforce-version=1.30 --overwrite 2>&1 | grep -E '^(The |error|[*])'
- kubectl label namespace w pod-security.kubernetes.io/audit=x pod-security.kubernetes.io/warn=Baseline --overwrite 2>&1 | grep -E '^(The |error|[*])'
- kubectl label namespace w pod-security.kubernetes.io/enforced=baseline 2>&1
