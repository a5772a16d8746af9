version: 1
title: The cluster behind dump.yaml
description: dump.yaml is what the last step printed on the real control plane. Every private value holds "hunter2".
nodes:
- {name: control-plane, role: control-plane}
- {name: alder, labels: {disk: ssd}}
- {name: birch, cpu: 2}
files:
  shop.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web, annotations: {owner: hunter2}}
    spec:
      replicas: 2
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec:
          priorityClassName: gold
          hostAliases: [{ip: 203.0.113.7, hostnames: [hunter2]}]
          volumes: [{name: keys, secret: {secretName: hunter2}}]
          containers:
          - name: main
            image: nginx:1.27
            command: [serve, --password=hunter2]
            env: [{name: PASSWORD, value: hunter2}]
            volumeMounts: [{name: keys, mountPath: /hunter2}]
            resources: {requests: {cpu: 500m}}
    ---
    apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec:
          containers:
          - {name: main, image: agent:1, args: [hunter2], ports: [{containerPort: 9100, hostPort: 9100, hostIP: 203.0.113.7}]}
    ---
    apiVersion: v1
    kind: PersistentVolume
    metadata: {name: data}
    spec: {capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce], nfs: {server: 203.0.113.7, path: /hunter2}}
    ---
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: db}
    spec:
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db}}
        spec:
          containers: [{name: main, image: db:1, env: [{name: PASSWORD, value: hunter2}]}]
      volumeClaimTemplates:
      - metadata: {name: data}
        spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: stuck}
    spec:
      nodeSelector: {disk: nvme}
      containers: [{name: main, image: nginx:1.27}]
steps:
- kubectl create priorityclass gold --value=1000 --description=hunter2
- kubectl create namespace shop
- kubectl apply -n shop -f shop.yaml
- kubectl set env -n shop deployment/web PASSWORD=hunter2-again
- kubectl create -n shop pdb web --selector=app=web --min-available=1
- kubectl create -n shop job report --image=report:1 -- echo hunter2
- kubectl create -n shop secret generic keys --from-literal=password=hunter2
- >-
  kubectl patch node birch --subresource=status
  -p '{"status":{"allocatable":{"cpu":"1900m"},"addresses":[{"type":"InternalIP","address":"203.0.113.7"}]}}'
- kubectl get nodes,pods,deploy,rs,ds,sts,pv,pvc,sc,pc,pdb,ns,secrets -A -o yaml
