version: 1
title: The first matching toleration sets the time
nodes:
- name: node01
  cpu: 4
  memory: 8Gi
files:
  p.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: first-long
    spec:
      containers:
      - name: main
        image: nginx:1.27
      tolerations:
      - key: a
        operator: Exists
        effect: NoExecute
        tolerationSeconds: 600
      - operator: Exists
        effect: NoExecute
        tolerationSeconds: 1
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: first-short
    spec:
      containers:
      - name: main
        image: nginx:1.27
      tolerations:
      - key: a
        operator: Exists
        effect: NoExecute
        tolerationSeconds: 1
      - operator: Exists
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: forever
    spec:
      containers:
      - name: main
        image: nginx:1.27
      tolerations:
      - operator: Exists
      - key: a
        operator: Exists
        effect: NoExecute
        tolerationSeconds: 1
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: zero
    spec:
      containers:
      - name: main
        image: nginx:1.27
      tolerations:
      - key: a
        operator: Exists
        effect: NoExecute
        tolerationSeconds: 0
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: negative
    spec:
      containers:
      - name: main
        image: nginx:1.27
      tolerations:
      - key: a
        operator: Exists
        effect: NoExecute
        tolerationSeconds: -5
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: by-value
    spec:
      containers:
      - name: main
        image: nginx:1.27
      tolerations:
      - key: a
        value: '1'
steps:
- kubectl apply -f p.yaml
- kubectl taint node node01 a=1:NoExecute && sleep 3
- kubectl taint node node01 a=2:NoExecute --overwrite
- kubectl taint node node01 b=1:NoExecute && sleep 3
- kubectl get events --field-selector reason=TaintManagerEviction -o custom-columns=MESSAGE:.message --no-headers | sort -u
- kubectl taint node node01 node.kubernetes.io/not-ready:NoSchedule
- kubectl taint node node01 node.kubernetes.io/unschedulable:NoSchedule
- kubectl get node node01 -o jsonpath='{.spec.taints[*].key}'
