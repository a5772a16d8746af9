version: 2
title: Every key, and every kind of step · Café 调度
description: Pools, devices, images, usage, an edit, a fetched manifest and a client's requests.
kubernetes: "1.36"
seed: 11
clock: "2026-03-01T12:00:00Z"
nodes:
  - {name: cp, role: control-plane}
  - name: a
    cpu: 2
    memory: 4Gi
    pods: 20
    labels: {disk: ssd}
    images: {"nginx:1.27": 190Mi}
    resources: {example.com/fpga: 1}
    devices: {gpu.example.com: {count: 1, attributes: {model: a100}, capacity: {memory: 80Gi}}}
    attachLimits: {disk.podium.local: 1}
  - {name: b, cpu: 2, taints: ["spot:PreferNoSchedule"]}
  - {name: c, unschedulable: true, pressure: [disk]}
pools:
  - {name: large, min: 0, max: 1, cpu: 8, memory: 16Gi}
scheduler:
  profiles:
    - schedulerName: default-scheduler
      plugins: {score: {enabled: [{name: ImageLocality, weight: 5}]}}
objects:
  - {apiVersion: v1, kind: Namespace, metadata: {name: shop}}
  - apiVersion: resource.k8s.io/v1
    kind: ResourceClaim
    metadata: {name: gpu}
    spec: {devices: {requests: [{name: gpu, exactly: {deviceClassName: gpu.example.com}}]}}
usage:
  web: {totalCpu: 100m}
images:
  shop/api: {tags: ["1.0"], ports: [8080], pages: {/healthz: ok}, log: [Listening], needs: [DB], startSeconds: 5}
files:
  web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: main, image: "nginx:1.27", resources: {requests: {cpu: 200m}}}]}
setup:
  - kubectl run api --image=shop/api:1.0 --env=DB=db -n shop
steps:
  - {run: kubectl apply --server-side -f web.yaml, caption: One replica., notes: Ask where it goes., minutes: 2}
  - kubectl autoscale deployment web --min=1 --max=2 --cpu=50%
  - {usage: {web: {totalCpu: 400m}}, waited: 60}
  - write: train.yaml
    text: |
      apiVersion: v1
      kind: Pod
      metadata: {name: train}
      spec:
        resourceClaims: [{name: gpu, resourceClaimName: gpu}]
        containers: [{name: main, image: busybox, command: [sleep, infinity], resources: {claims: [{name: gpu}]}}]
  - kubectl apply -f train.yaml
  - run: kubectl apply -f https://example.com/big.yaml
    fetched:
      https://example.com/big.yaml: |
        {apiVersion: v1, kind: Pod, metadata: {name: big}, spec: {containers: [{name: main, image: nginx, resources: {requests: {cpu: 6}}}]}}
    waited: 180
  - node: {name: d, cpu: 1}
  - run: kubectl edit namespace shop
    opened: "{apiVersion: v1, kind: Namespace, metadata: {name: shop}}"
    saved: "{apiVersion: v1, kind: Namespace, metadata: {name: shop, labels: {team: red}}}"
  - request:
      method: POST
      path: /api/v1/namespaces/shop/pods
      client: kubectl apply
      session: 5f0c2a91
      body: {apiVersion: v1, kind: Pod, metadata: {generateName: sent-}, spec: {containers: [{name: main, image: nginx}]}}
  - request:
      method: PATCH
      path: /api/v1/nodes/d
      patchType: json
      body: [{op: add, path: /metadata/labels/new, value: "yes"}]
  - request: {method: DELETE, path: /api/v1/namespaces/default/pods/train}
    waited: 40
  - kubectl logs api -n shop; kubectl get namespaces,nodes -l 'team=red'
exercise:
  task: Label the node **b** with `ready=yes`.
  hints: [Use `kubectl label`.]
  checks:
    - {title: The node has the label, of: node/b, has: {metadata: {labels: {ready: "yes"}}}}
variant: 3
