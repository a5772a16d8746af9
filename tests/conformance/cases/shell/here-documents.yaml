version: 1
title: Pasting manifests as here-documents
nodes:
- {name: controlplane, role: control-plane, cpu: 2}
- name: node01
  cpu: 8
  memory: 16Gi
  labels: {disk: ssd}
- name: node02
  cpu: 4
  labels: {disk: hdd}
steps:
- |-
  cat <<EOF | k apply -f -
  apiVersion: v1
  kind: Pod
  metadata:
    name: pinned
  spec:
    nodeName: $(k get no -l disk=hdd -o name | cut -d/ -f2)
    containers:
    - {name: c, image: nginx}
  EOF
- |-
  cat > pc.yaml << 'END'
  apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata: {name: high}
  value: 1000
  description: costs $5 `each`
  END
  k create -f pc.yaml
  k get pc high -o jsonpath='{.description}'
- |-
  for d in ssd nvme; do
  k apply -f - <<EOF
  apiVersion: v1
  kind: Pod
  metadata: {name: on-$d}
  spec:
    nodeSelector: {disk: $d}
    containers: [{name: c, image: nginx}]
  EOF
  done
- |-
  k run long \
    --image=nginx \
    --overrides='{"spec": {"nodeName": "node01"}}'   # pinned
- k apply -f - <<< '{"apiVersion":"v1","kind":"Namespace","metadata":{"name":"quick"}}'
- k apply -f <(k create ns slow $do)
- |-
  tee ns.yaml <<EOF >/dev/null
  kind: Namespace
  apiVersion: v1
  metadata:
    name: ${NS:-fallback}
  EOF
  k apply -f ns.yaml
