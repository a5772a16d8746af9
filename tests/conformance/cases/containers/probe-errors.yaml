version: 2
title: Probes that time out, cannot run, or name no port
nodes:
- name: node01
  cpu: 2
files:
  pods.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: late
      labels: {app: late}
    spec:
      containers: [{name: main, image: "nginx:1.27", readinessProbe: {exec: {command: [sleep, "5"]}, periodSeconds: 3}}]
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: absent
      labels: {app: absent}
    spec:
      containers: [{name: main, image: "nginx:1.27", readinessProbe: {exec: {command: [healthcheck]}, periodSeconds: 3}}]
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: absent-live
      labels: {app: absent-live}
    spec:
      containers: [{name: main, image: "nginx:1.27", livenessProbe: {exec: {command: [healthcheck]}, periodSeconds: 3}}]
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: unnamed
      labels: {app: unnamed}
    spec:
      containers: [{name: main, image: "nginx:1.27", readinessProbe: {httpGet: {port: web}, periodSeconds: 3}}]
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: secure
      labels: {app: secure}
    spec:
      containers: [{name: main, image: "nginx:1.27", readinessProbe: {httpGet: {port: 80, scheme: HTTPS}, initialDelaySeconds: 5, periodSeconds: 3}}]
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: grpc
      labels: {app: grpc}
    spec:
      containers: [{name: main, image: "nginx:1.27", readinessProbe: {grpc: {port: 9000}, periodSeconds: 3}}]
steps:
- kubectl apply -f pods.yaml && kubectl wait pods --all --for=jsonpath='{.status.phase}'=Running --timeout=150s && sleep 30
- kubectl get pods --no-headers | awk '{print $1, $2, $3, $4}'
- kubectl get events --field-selector involvedObject.name=late,reason=Unhealthy -o custom-columns=T:.type,M:.message --no-headers | sort -u
- kubectl get events --field-selector involvedObject.name=absent,reason=Unhealthy -o custom-columns=T:.type,M:.message --no-headers | sort -u | sed 's/[0-9a-f]\{64\}/ID/' | grep -v combined | sort -u
- kubectl get events --field-selector involvedObject.name=absent-live,reason!=FailedMount -o custom-columns=T:.type,R:.reason --no-headers | sort -u
- kubectl get events --field-selector involvedObject.name=unnamed,reason=Unhealthy -o custom-columns=T:.type,M:.message --no-headers | sort -u
- kubectl get events --field-selector involvedObject.name=secure,reason=Unhealthy -o custom-columns=T:.type,M:.message --no-headers | sort -u
- kubectl get events --field-selector involvedObject.name=grpc,reason=Unhealthy -o custom-columns=T:.type,M:.message --no-headers | sort -u
