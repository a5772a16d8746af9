version: 1
title: Every kind that bears on scheduling, listed and described
nodes:
- name: controlplane
  role: control-plane
  cpu: 2
  memory: 4Gi
- name: node01
  labels:
    disk: ssd
    topology.kubernetes.io/zone: east
- name: node02
  cpu: 2
  memory: 4Gi
  taints:
  - gpu=true:NoSchedule
  labels:
    topology.kubernetes.io/zone: west
files:
  all.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata: {name: team, labels: {a: b}, annotations: {x: z}}
    ---
    {apiVersion: node.k8s.io/v1, kind: RuntimeClass, metadata: {name: kata}, handler: kata, overhead: {podFixed: {cpu: 250m, memory: 120Mi}}, scheduling: {nodeSelector: {disk: ssd}}}
    ---
    {apiVersion: v1, kind: LimitRange, metadata: {name: lr, namespace: team}, spec: {limits: [{type: Container, max: {cpu: 1}, min: {cpu: 10m}, maxLimitRequestRatio: {cpu: 10}, default: {memory: 128Mi}}, {type: Pod, max: {memory: 2Gi}}]}}
    ---
    {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: high, annotations: {a: b}}, value: 5}
    ---
    {apiVersion: v1, kind: ResourceQuota, metadata: {name: q, namespace: team}, spec: {hard: {pods: 5, limits.memory: 1Gi, requests.cpu: 3}, scopeSelector: {matchExpressions: [{scopeName: PriorityClass, operator: In, values: [high]}]}}}
    ---
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web, labels: {a: b, c: d}}
    spec:
      minReadySeconds: 0
      strategy: {type: Recreate}
      selector: {matchExpressions: [{key: app, operator: In, values: [web, w2]}]}
      template:
        metadata: {labels: {app: web}, annotations: {a: b}}
        spec:
          runtimeClassName: kata
          priorityClassName: high
          terminationGracePeriodSeconds: 5
          nodeSelector: {disk: ssd, kubernetes.io/os: linux}
          tolerations: [{key: a, value: b, effect: NoExecute, tolerationSeconds: 5}, {key: c, operator: Exists}, {effect: NoSchedule, operator: Exists}]
          topologySpreadConstraints:
          - {maxSkew: 1, topologyKey: kubernetes.io/hostname, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: web}}}
          - {maxSkew: 2, topologyKey: zone, whenUnsatisfiable: ScheduleAnyway}
          initContainers: [{name: i, image: busybox}]
          containers:
          - {name: a, image: nginx, ports: [{containerPort: 80, hostPort: 8080}, {containerPort: 53, protocol: UDP, name: dns}], env: [{name: N, valueFrom: {fieldRef: {fieldPath: spec.nodeName}}}], resources: {limits: {ephemeral-storage: 1Gi, cpu: 1500m}}}
          - {name: b, image: redis}
    ---
    {apiVersion: v1, kind: ReplicationController, metadata: {name: rc}, spec: {replicas: 0, template: {metadata: {labels: {app: rc}}, spec: {containers: [{name: a, image: b}]}}}}
    ---
    {apiVersion: apps/v1, kind: DaemonSet, metadata: {name: ds}, spec: {selector: {matchLabels: {app: ds}}, template: {metadata: {labels: {app: ds}}, spec: {nodeSelector: {disk: ssd}, containers: [{name: a, image: b}]}}}}
    ---
    {apiVersion: batch/v1, kind: Job, metadata: {name: job}, spec: {suspend: true, parallelism: 2, completions: 4, template: {spec: {restartPolicy: Never, containers: [{name: a, image: b}]}}}}
    ---
    {apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, metadata: {name: h}, spec: {maxReplicas: 3, scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: none}}}
    ---
    {apiVersion: networking.k8s.io/v1, kind: NetworkPolicy, metadata: {name: np}, spec: {podSelector: {}}}
steps:
- 'sed -i ''s/name: N,/name: NODE,/'' all.yaml; k apply -f all.yaml'
- k get runtimeclass
- k describe runtimeclass kata | grep -v 'Resource Version'
- k describe quota -n team
- k get quota,limits -n team -o wide
- k describe pc high
- k describe rs -l app=web
- k describe po -l app=ds | sed -n '/^QoS/,/^Events/p'
- k get deploy,rs,rc,ds,job -o wide
- k get all
- k describe ds ds
- k describe job job
- k describe rc rc
- k get netpol
- k get job job -o yaml | grep -v resourceVersion
- k get ds ds -o jsonpath='{.status}'
- k get deploy web -o yaml | grep -A4 last-applied
- k get no node02 -o yaml | grep -A4 taints
- k get no node02 -o jsonpath='{.metadata.labels}'
- k get ns team -o json | grep -v resourceVersion
- k get deploy,po -l app=web -o name
- k get deploy web -o jsonpath='{.spec.template.spec.tolerations[?(@.tolerationSeconds>=5)]}'
- k get deploy web -o jsonpath='{.spec.template.spec.containers[*].ports[*].containerPort}'
- k get deploy web -o jsonpath='{range .spec.template.spec.containers[*]}[{.name}, {.image}] {end}'
- k get deploy web -o jsonpath='{.metadata.labels.*}' | wc -w
- k get deploy -o custom-columns=DEPLOYMENT:.metadata.name,CONTAINER_IMAGE:.spec.template.spec.containers[].image,READY_REPLICAS:.status.readyReplicas
- k get deploy web -o jsonpath='{.spec.template.spec.containers[].image}'
- k get deploy -o jsonpath='{.items[*].metadata.name}{"\t"}{.items.length}'
- k get deploy -o jsonpath="{range .items[*]}{.metadata.name}{'\t'}{.spec.replicas}{'\n'}{end}"
- k get pc -o jsonpath='{.items[?(@.value<1000.5)].metadata.name}' 2>&1 | cut -c1-130 | head -1
- k get pc -o custom-columns=N:.metadata.name,V:.value,D:.globalDefault --sort-by=value
- k get no -o custom-columns=N:.metadata.name,T:'.spec.taints[0]',C:.status.conditions[-1].type
- k get no -o custom-columns='N:.metadata.name,T:.spec.taints[*].key,.spec.x'
- k get no -l '!node-role.kubernetes.io/control-plane,disk!=ssd' --show-labels --no-headers
- k get deploy/web rs -o name
- k get Deployments.v1.apps/web -o name
- k get DS,JOBS -o name
- k get nodes.metrics.k8s.io
- k get taints
- k describe taint
