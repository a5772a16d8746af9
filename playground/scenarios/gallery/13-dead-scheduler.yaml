version: 2
title: Pending, and not one event
description: >-
  The scheduler is a static pod, and its manifest has been moved away. Log in to the control plane with ssh and
  bring it back.
cluster: kubeadm
nodes:
  - {name: control-plane, role: control-plane}
  - {name: worker-1}
  - {name: worker-2}
files:
  web.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
      labels: {app: web}
    spec:
      containers:
      - name: web
        image: nginx
        resources:
          requests: {cpu: 500m, memory: 512Mi}
steps:
  - ssh control-plane sudo mv /etc/kubernetes/manifests/kube-scheduler.yaml /tmp/
  - kubectl apply -f web.yaml
