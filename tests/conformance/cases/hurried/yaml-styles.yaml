version: 1
title: Manifests in the styles that people write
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
  flow.yaml: |
    {apiVersion: v1, kind: Pod, metadata: {name: flow, labels: {"a": 'b', url: a.b}}, spec: {
      containers: [{name: main, image: "nginx:1.27", args: [--port=80, "a, b", http://x/y],},],
      }}
  block.yaml: |
    %YAML 1.1
    ---
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: block
    data:
      keep: |+
        a

      strip: |-
        a
        ---
        b
      fold: >
        one
        two

        three
      plain: a very long line that goes on and on, well past the eighty columns at which
        some writers of YAML would wrap it: no
  block2.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: block
    data:
      keep: |+
        a

      strip: |-
        a
        ---
        b
      fold: >
        one
        two

        three
      plain: a very long line that goes on and on, well past the eighty columns at which
        some writers of YAML would wrap it, and further
      quote: 'it''s'
      esc: "tab\there \u00e9 \U0001F600"
      trail: "a \nb"
      date: 2024-01-01
      time: 12:30:45
      ver: 1.2.3
      tilde: "~"
      tagged: !!str 123
      e: "1e3"
      oct: "0o17"
      y: "y"
      eq: =
      hash: a#b # comment
      star: "*"
      empty: ""
  indent.yaml: |2
        apiVersion: v1
        kind: Pod
        metadata:
            name: indented
        spec:
            containers:
                -   name: main
                    image: nginx
  ends.yaml: |
    --- # first
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: e1}
    ...
    ---
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: e2}
    ...
  dashes.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: d1}
    ----
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: d2}
  fence.yaml: |
    ```yaml
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: fence}
    ```
  array.json: |
    [{"apiVersion":"v1","kind":"ConfigMap","metadata":{"name":"arr"}}]
  podlist.yaml: |
    apiVersion: v1
    kind: PodList
    items:
    - metadata: {name: pl}
      spec: {containers: [{name: a, image: b}]}
  helm.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: {{ .Release.Name }}
    spec: {containers: [{name: a, image: b}]}
  env.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: ${NAME}
    spec: {containers: [{name: a, image: b}]}
  nums.yaml: |
    apiVersion: v1
    kind: Pod
    metadata: {name: nums}
    spec:
      terminationGracePeriodSeconds: 010
      activeDeadlineSeconds: 1_000
      hostNetwork: no
      enableServiceLinks: Off
      tolerations: [{key: a, operator: Exists, effect: NoExecute, tolerationSeconds: 6e1}]
      containers: [{name: a, image: b, ports: [{containerPort: 0x50}, {containerPort: 81.0}]}]
  nbsp.yaml: "apiVersion: v1\nkind: Pod\nmetadata:\n\_\_name: nbsp\nspec:\n  containers:\n  - {name: a, image: b}\n"
  smart.yaml: "apiVersion: v1\nkind: Pod\nmetadata:\n  name: smart\nspec:\n  nodeSelector:\n    disk: \u201Cssd\u201D\n  containers:\n  - {name: a, image: b}\n"
  cr.yaml: "apiVersion: v1\rkind: ConfigMap\rmetadata:\r  name: cr\r"
  crlf.yaml: "apiVersion: v1\r\nkind: ConfigMap\r\nmetadata:\r\n  name: crlf\r\ndata:\r\n  s: |\r\n    a\r\n    b\r\n"
  bom.json: "\uFEFF{\"apiVersion\":\"v1\",\"kind\":\"ConfigMap\",\r\n\t\"metadata\":{\"name\":\"bomjson\"}}"
  bom2.yaml: "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: b1}\n---\n\uFEFFapiVersion: v1\nkind: ConfigMap\nmetadata: {name: b2}\n"
steps:
- k apply -f flow.yaml
- k get po flow -o jsonpath='{.spec.containers[0].args}'
- k apply -f block.yaml 2>/dev/null
- k apply -f block2.yaml
- k describe cm block
- k apply -f indent.yaml
- k apply -f ends.yaml
- k apply -f dashes.yaml
- k apply -f fence.yaml
- k apply -f nbsp.yaml
- k apply -f smart.yaml
- k apply -f cr.yaml -f crlf.yaml -f bom.json
- k get cm crlf -o jsonpath='{.data}'
- k apply -f bom2.yaml
- k apply -f array.json
- k apply -f podlist.yaml
- k apply -f helm.yaml
- k apply -f env.yaml
- export NAME=sub; sed "s/\${NAME}/$NAME/" env.yaml | k apply -f -
- k apply -f nums.yaml
- k get po nums -o jsonpath='{.spec.terminationGracePeriodSeconds} {.spec.activeDeadlineSeconds} {.spec.enableServiceLinks} {.spec.tolerations[0]} {..containerPort}'
- cat ends.yaml flow.yaml | k apply -f -
- k apply -f 'e*s.yaml'
- k apply -f e*.yaml
- |
  k apply -f - <<EOF
  apiVersion: v1
  kind: Pod
  metadata: {name: h1}
  spec:
    containers:
      name: a
      image: b
  EOF
- |
  k apply -f - <<EOF
  apiVersion: v1
  kind: Pod
  metadata: {name: h1}
  spec:
    nodeSelector: disk=ssd
    containers: [{name: a, image: b}]
  EOF
- |
  k apply -f - <<EOF
  apiVersion: v1
  kind: Pod
  metadata: {name: h1}
  spec:
    containers:
    - name: a
    - image: b
      tolerations: [{key: a}]
      nodeSelector: {a: b}
    resources: {}
  EOF
- |
  k apply -f - <<EOF
  apiVersion: v1
  kind: Pod
  metadata: {name: h1}
  spec:
    containers: [{name: a, image: b, env: [{name: PORT, value: 80}], command: [sleep, 3600]}]
  EOF
- |
  k apply -f - <<EOF
  apiVersion: v1
  Kind: Pod
  metadata: {name: h1}
  EOF
- |
  k apply -f - <<EOF
  apiVersion:v1
  kind:Pod
  EOF
- |
  k apply -f - <<EOF
  apiVersion: extensions/v1beta1
  kind: Deployment
  metadata: {name: old}
  ---
  apiVersion: policy/v1beta1
  kind: PodDisruptionBudget
  metadata: {name: old}
  ---
  {apiVersion: v1, kind: ConfigMap, metadata: {name: after}}
  EOF
- |
  k apply -f - <<EOF
  apiVersion: v1
  kind: Pod
  metadata: {name: flow, labels: {c: d}}
  spec:
    containers: [{name: main, image: "nginx:1.27", args: [--port=80, "a, b", http://x/y]}]
    nodeselector: {a: b}
  EOF
- |
  k create -f - <<EOF
  apiVersion: v1
  kind: Pod
  metadata: {name: dup, name: dup2}
  spec:
    containers: [{name: a, image: b}]
  EOF
