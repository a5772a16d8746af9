version: 1
title: Manifests as editors and web pages leave them
nodes:
- name: controlplane
  role: control-plane
- name: node01
files:
  list.yaml: |
    apiVersion: v1
    kind: PodList
    items:
    - metadata: {name: bare-item}
      spec: {containers: [{name: a, image: b}]}
  mixed.yaml: |
    apiVersion: v1
    kind: List
    items:
    - {apiVersion: v1, kind: ConfigMap, metadata: {name: one}}
    - {apiVersion: v1, kind: Widget, metadata: {name: two}}
    - {apiVersion: v1, kind: ConfigMap, metadata: {name: three}}
  order.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: early, namespace: late}
    --- # the namespace
    apiVersion: v1
    kind: Namespace
    metadata: {name: late}
    ...
    ---
    apiVersion: extensions/v1beta1
    kind: Deployment
    metadata: {name: old}
  crd.yaml: |
    apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata: {name: backups.example.com}
    spec:
      group: example.com
      scope: Namespaced
      names: {kind: Backup, plural: backups, singular: backup, shortNames: [bk]}
      versions:
      - name: v1
        served: true
        storage: true
        additionalPrinterColumns: [{name: Size, type: integer, jsonPath: .spec.size}]
        schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}
  nulls.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
      creationTimestamp: null
      annotations:
      labels: {app: web, blank: }
      namespace: ""
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {creationTimestamp: null, labels: {app: web}}
        spec:
          nodeSelector: {}
          tolerations: []
          containers: [{name: a, image: b, resources: {requests: {cpu: 0.5}}}]
  plain.yaml: |
    apiVersion: v1
    kind: Pod
    metadata: {name: plain}
    spec:
      tolerations: [{key: a, operator: Exists}]
      containers: [{name: a, image: b, ports: [{containerPort: 80}]}]
steps:
- k apply -f list.yaml
- k apply -f mixed.yaml
- k create -f order.yaml
- k apply -f order.yaml
- k delete -f order.yaml --wait=false
- k apply -f nulls.yaml
- k apply -f nulls.yaml
- k get deploy web --show-labels
- k apply -f plain.yaml; k apply -f plain.yaml
- k get po plain -o jsonpath='{.spec.tolerations[*].key}'
- 'sed -i ''s/image: b/image: c/'' plain.yaml; k apply -f plain.yaml'
- k get po plain -o yaml > back.yaml; k apply -f back.yaml
- k create -f back.yaml
- k delete po plain; k create -f back.yaml
- k delete po plain; k apply -f back.yaml
- k get po -o yaml > both.yaml; k replace --force -f both.yaml | grep plain
- k get deploy web -o json > web.json; k delete deploy web; k apply -f web.json
- k apply -f web.json 2>&1 | head -1
- cat plain.yaml nulls.yaml > joined.yaml; k apply -f joined.yaml --dry-run=server
- k apply -f plain.yaml,nulls.yaml --dry-run=client
- k apply -f plain.yaml -f ghost.yaml --dry-run=client
- k apply -f ghost.yaml -f gone.yaml
- k apply -f=plain.yaml -n kube-public --dry-run=server
- k apply -f - < /dev/null
- touch blank.yaml; k delete -f blank.yaml; k get -f blank.yaml
- k replace -f blank.yaml
- k get po plain > table.yaml; k apply -f table.yaml
- k describe po plain > described.yaml; k apply -f described.yaml 2>&1 | cut -c1-28 | head -1
- echo '{"apiVersion":"v1","kind":"ConfigMap","metadata":{"name":"j"},}' > comma.json; k apply -f comma.json
- echo '{"apiVersion":"v1","kind":"ConfigMap"' > cut.json; k apply -f cut.json
- k apply -f crd.yaml
- 'echo ''{apiVersion: example.com/v1, kind: Backup, metadata: {name: b}, spec: {size: 3}}'' > b.yaml; k apply -f b.yaml'
- sed -i s/3/4/ b.yaml; k apply -f b.yaml; k apply -f b.yaml
- k get bk
- k describe bk b | grep -vE 'Resource Version'
- k patch bk b -p '{"spec":{"size":5}}'
- k delete bk b; k delete crd backups.example.com
