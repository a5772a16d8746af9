version: 2
title: A Service leaves a pod out until its readiness gate opens
nodes:
- name: node01
  cpu: 2
files:
  pod.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: gated
      labels:
        app: gated
    spec:
      terminationGracePeriodSeconds: 1
      readinessGates:
      - conditionType: example.com/warm
      containers:
      - name: web
        image: nginx:1.27
steps:
- kubectl apply -f pod.yaml && kubectl expose pod gated --port=80 && kubectl wait pod/gated --for=condition=ContainersReady --timeout=100s && sleep 3
- 'kubectl get pod gated -o jsonpath=''{.status.conditions[?(@.type=="Ready")].reason}: {.status.conditions[?(@.type=="Ready")].message}{"\n"}'''
- kubectl get endpointslices -l kubernetes.io/service-name=gated -o jsonpath='{.items[0].endpoints[0].conditions.ready}{"\n"}'
- kubectl patch pod gated --subresource=status -p '{"status":{"conditions":[{"type":"example.com/warm","status":"True"}]}}' && kubectl wait pod/gated --for=condition=Ready --timeout=100s && sleep 3
- kubectl get endpointslices -l kubernetes.io/service-name=gated -o jsonpath='{.items[0].endpoints[0].conditions.ready}{"\n"}'
- kubectl get pod gated -o wide --no-headers | awk '{print $2, $3, $NF}'
