version: 2
title: A readiness gate keeps a pod out of its Service until its condition is set
nodes:
- name: node01
  cpu: 2
files:
  app.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: app
      labels: {app: app}
    spec:
      readinessGates: [{conditionType: example.com/warm}]
      containers: [{name: main, image: "nginx:1.27"}]
steps:
- kubectl apply -f app.yaml && kubectl wait pod/app --for=condition=ContainersReady --timeout=150s
- kubectl get pod app -o jsonpath='{range .status.conditions[*]}{.type}={.status} {.reason} {.message}{"\n"}{end}'
- kubectl get pod app -o wide --no-headers | awk '{print $1, $2, $3, $9}'
- kubectl patch pod app --subresource=status --type=json -p '[{"op":"add","path":"/status/conditions/-","value":{"type":"example.com/warm","status":"False"}}]' && sleep 5
- kubectl get pod app -o jsonpath='{range .status.conditions[*]}{.type}={.status} {.reason} {.message}{"\n"}{end}' | sort
- kubectl patch pod app --subresource=status -p '{"status":{"conditions":[{"type":"example.com/warm","status":"True"}]}}' && kubectl wait pod/app --for=condition=Ready --timeout=150s
- kubectl get pod app -o jsonpath='{range .status.conditions[*]}{.type}={.status} {.reason} {.message}{"\n"}{end}'
- kubectl describe pod app | grep -A2 '^Readiness Gates'
