version: 1
title: Reading objects back as YAML and JSON
nodes:
- name: controlplane
  role: control-plane
- name: node01
files:
  all.yaml: |
    apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: agent}
    spec:
      selector: {matchLabels: {app: agent}}
      template:
        metadata: {labels: {app: agent}}
        spec:
          containers: [{name: main, image: "busybox:1.36"}]
    ---
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: db}
    spec:
      serviceName: db
      replicas: 1
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db}, annotations: {a: b}}
        spec:
          priorityClassName: system-node-critical
          containers: [{name: main, image: "redis:7", ports: [{containerPort: 6379}]}]
  storage.yaml: |
    apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata:
      name: local
      annotations: {storageclass.kubernetes.io/is-default-class: "true"}
    provisioner: kubernetes.io/no-provisioner
    volumeBindingMode: WaitForFirstConsumer
    ---
    apiVersion: v1
    kind: PersistentVolume
    metadata: {name: disk}
    spec:
      capacity: {storage: 1Gi}
      accessModes: [ReadWriteOnce, ReadOnlyMany]
      storageClassName: local
      local: {path: /mnt/disk}
      nodeAffinity:
        required:
          nodeSelectorTerms:
          - matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [node01]}]
    ---
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: data}
    spec:
      accessModes: [ReadWriteOnce]
      resources: {requests: {storage: 500Mi}}
  limits.yaml: |
    apiVersion: v1
    kind: LimitRange
    metadata: {name: bounds, namespace: dev}
    spec:
      limits:
      - type: Container
        default: {cpu: 500m}
        defaultRequest: {cpu: 100m}
        max: {cpu: 1}
        min: {cpu: 50m}
steps:
- k create deploy web --image=nginx --port=80
- k get deploy web -o yaml | grep -v resourceVersion
- k get rs -o yaml | grep -vE 'resourceVersion|pod-template-hash'
- k get po -o jsonpath='{.items[0].spec}'
- k get po -o yaml | sed '/^  status:/q' | grep -vE 'resourceVersion|pod-template-hash'
- k expose deploy web
- k get svc web -o yaml | grep -v resourceVersion
- k apply -f all.yaml
- k get ds agent -o yaml | grep -v resourceVersion
- k get sts db -o json | grep -v resourceVersion
- k create ns dev -o yaml | grep -v resourceVersion
- k create quota q --hard=pods=3 -n dev; k apply -f limits.yaml
- k get quota,limits -n dev -o yaml | grep -v resourceVersion
- k create pdb web --selector=app=web --min-available=1
- k get pdb web -o yaml | grep -v resourceVersion
- k create pc low --value=-5 -o yaml | grep -v resourceVersion
- k get no node01 -o yaml | sed '/conditions:/q' | grep -v resourceVersion
- k taint no node01 a=b:PreferNoSchedule -o jsonpath='{.spec}'
- k create cj tick --image=busybox --schedule='0 0 29 2 *' -o yaml | grep -v resourceVersion
- k create job j --from=cronjob/tick $do
- k create secret generic s --from-literal=a=b -o yaml | grep -v resourceVersion
- k run p --image=nginx --dry-run=server -o yaml
- k run p --image=nginx --dry-run=client -o json
- k create deploy d --image=nginx --dry-run=client -o json
- k create ns n --dry-run=client -o json
- k get deploy web --subresource=scale
- k get deploy web --subresource=status
