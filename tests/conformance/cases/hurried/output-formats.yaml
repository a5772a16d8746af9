version: 1
title: Questions put to a busy cluster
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
    kind: Pod
    metadata: {name: api, labels: {app: api, tier: back, app.kubernetes.io/name: api}, annotations: {note: "a <b> & c"}}
    spec:
      priorityClassName: system-cluster-critical
      initContainers:
      - {name: init, image: busybox, command: [sh, -c, "sleep 1"]}
      - {name: side, image: envoy, restartPolicy: Always, resources: {requests: {cpu: 50m}}}
      containers:
      - {name: main, image: "nginx:1.27", ports: [{containerPort: 80, name: http}], resources: {requests: {cpu: 250m, memory: 1.5Gi}, limits: {cpu: 1, memory: 2G}}}
      - {name: log, image: busybox, resources: {requests: {cpu: 0.1, memory: 100M}}}
      topologySpreadConstraints:
      - {maxSkew: 1, topologyKey: topology.kubernetes.io/zone, whenUnsatisfiable: ScheduleAnyway, labelSelector: {matchLabels: {app: api}}}
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: gpu, labels: {app: gpu}}
    spec:
      nodeName: node02
      tolerations: [{operator: Exists}]
      containers: [{name: main, image: cuda, resources: {limits: {cpu: 1, memory: 1Gi}}}]
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: gated}
    spec:
      schedulingGates: [{name: example.com/wait}]
      containers: [{name: main, image: nginx}]
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: other}
    spec:
      schedulerName: mine
      containers: [{name: main, image: nginx}]
steps:
- k apply -f all.yaml
- k get po -o wide
- k describe po gated
- k describe po other
- k describe po api | grep -A1 -i topology
- k describe po api | grep -iE '^priority|^node|^Controlled'
- k describe po gpu | tail -5
- k describe node node01 | sed -n '/^Capacity/,/^System Info/p'
- k describe node node02 | grep -E 'cpu|memory' | grep -v Pressure
- k describe node controlplane | grep -E 'Roles|Unschedulable|Taints'
- k describe nodes | egrep "Name:|Taints:"
- 'k get po -o jsonpath=''{range .items[*]}{.metadata.name}{": "}{range .spec.containers[*]}{.name}={.resources.requests.cpu}{","}{end}{"\n"}{end}'''
- k get po -o jsonpath="{.items[*].spec.containers[*].image}" | tr -s '[[:space:]]' '\n' | sort | uniq -c
- k get po -o jsonpath="{..image}" | tr ' ' '\n' | sort -u
- k get po -o jsonpath="{.items[*]['metadata.name', 'spec.nodeName']}"
- k get po -o jsonpath='{.items[?(@.spec.priority>0)].metadata.name}'
- k get po -o jsonpath='{.items[?(@.spec.nodeName)].metadata.name}'
- k get po -o jsonpath='{.items[?(@.status.phase!="Running")].metadata.name}'
- k get po -o jsonpath='{.items[?(@.metadata.labels.app=="api")].spec.containers[1].name}'
- k get po api -o jsonpath="{.metadata.labels['app\.kubernetes\.io/name']}"
- k get po api -o jsonpath='{.metadata.annotations.note}'
- k get po api -o jsonpath='{.status.conditions[?(@.type=="PodScheduled")].status}'
- k get po gated -o jsonpath='{.status}'
- k get po other -o jsonpath='{.status}'
- k get po api -o jsonpath='.spec.nodeName'
- k get po api -o jsonpath={.spec.nodeName}
- k get po -o jsonpath='{.items[*].metadata.name}{"\n"}{.items[*].status.qosClass}'
- k get po -o jsonpath='{$.items[0].metadata.name}'
- k get po -o jsonpath='{.items[0,2].metadata.name}'
- k get po -o jsonpath='{.items[::2].metadata.name}'
- k get po -o jsonpath='{.items.metadata.name}'
- k get po -o jsonpath='{range .items[*]}{.metadata.name}\n{end}'
- k get po -o jsonpath='{range .items[*]}{.metadata.name}{"\n"}'
- k get po -o jsonpath='{.items[?(@.metadata.name=~"a")].metadata.name}' 2>&1 | head -1 | cut -c1-150
- k get no -o jsonpath='{.items[*].status.capacity}'
- k get no -o jsonpath='{range .items[*]}{@.metadata.name}:{range @.status.conditions[*]}{@.type}={@.status};{end}{end}' | grep -o 'Ready=True' | wc -l
- k get no -o custom-columns='NAME:.metadata.name,TAINTS:.spec.taints[*].effect,ZONE:.metadata.labels.topology\.kubernetes\.io/zone'
- k get po -o custom-columns='NAME:.metadata.name,RES:.spec.containers[*].resources,P:.spec.priority'
- k get po -o custom-columns='NAME:.metadata.name,T:.spec.tolerations[*].tolerationSeconds,G:.spec.schedulingGates'
- k get po -o custom-columns='POD NAME:.metadata.name,I:.spec.containers[?(@.name!="main")].image'
- k get po -o custom-columns='NAME:.metadata.name, NODE:.spec.nodeName'
- k get po -o custom-columns=NAME:.metadata.name,X:.spec.containers[1].name
- k get po -o custom-columns=NAME:.items[*].metadata.name
- k get po -o custom-columns=:metadata.name
- k get po -o custom-column=NAME:.metadata.name
- k get po --sort-by=.spec.priority -o name
- k get po --sort-by=.spec.containers[0].resources.requests.cpu --no-headers
- k get po --sort-by=.spec.containers[*].name -o name
- k get po --sort-by='.status.containerStatuses[0].restartCount' -o name | wc -l
- k get po --sort-by=.items[*].metadata.name
- k get no --sort-by=.status.allocatable.memory --no-headers | tac
- k get po -o go-template='{{range .items}}{{.metadata.name}} {{.spec.nodeName}}{{"\n"}}{{end}}'
- k get no -o go-template='{{range .items}}{{if not .spec.taints}}{{.metadata.name}}{{"\n"}}{{end}}{{end}}'
- k get no node01 -o go-template='{{range $k,$v := .metadata.labels}}{{$k}}={{$v}}{{"\n"}}{{end}}'
- k get po -o go-template='{{range .items}}{{printf "%-10s %s\n" .metadata.name .status.phase}}{{end}}'
- k get no -o go-template='{{range .items}}{{index .metadata.labels "disk"}} {{end}}'
- k get po -o go-template='{{range .items}}{{if and .spec.nodeName (eq .status.phase "Running")}}{{.metadata.name}} {{else if .spec.schedulingGates}}G {{else}}- {{end}}{{end}}'
- k get po gated -o yaml | grep -v resourceVersion
- k get po api -o json | grep -i '"note"'
- k get po api -o kyaml | head -5
- k get po api -o YAML | head -2
- k get po -l 'app,tier notin (front)' -L app.kubernetes.io/name
- k get po -l app=api,app=gpu
- k get po -l 'app = api' -o name
- k get po -l app:api
- k get po -l app=api tier=back
- k get po --field-selector spec.schedulerName=mine
- k get po --field-selector nodeName=node01
- k get po --field-selector spec.nodeName
- k get po --field-selector status.phase=pending
- k get po --label app=api
- k get po --all
- k get po -a
- k get po --show-label
- k get no -o wide | awk '{print $1,$2,$3}' | column -t
- k get pc -o wide
- k get po -o wide | awk 'NR>1 {c[$7]++} END {for (n in c) print n, c[n]}' | sort
- k get po | awk '$3!="Running"'
- k get po api -o yaml | grep -i nodename
- k get po api -o yaml | grep -B1 -A3 'requests:' | head -12
- k config get-contexts -o name | wc -l
- k get po -o json | grep '"nodeName"' | sort | uniq -c
- k get po --no-headers -o custom-columns=":metadata.name" | paste -sd,
- k get po gated -o name; k patch po gated --type=json -p '[{"op":"remove","path":"/spec/schedulingGates"}]'; k delete po other
- k logs api -c nope
- k logs ghost
