version: 2
title: Named ports, headless Services and endpoints written by hand
nodes:
- name: node01
  labels: {topology.kubernetes.io/zone: a}
files:
  web.yaml: |
    apiVersion: v1
    kind: Pod
    metadata: {name: web, labels: {app: web}}
    spec:
      hostname: one
      subdomain: bare
      containers: [{name: main, image: "nginx:1.27", ports: [{name: http, containerPort: 80}]}]
    ---
    apiVersion: v1
    kind: Service
    metadata: {name: web, labels: {team: a}}
    spec:
      selector: {app: web}
      ports: [{name: web, port: 80, targetPort: http}, {name: admin, port: 81, targetPort: 9000}, {name: lost, port: 82, targetPort: nope}]
    ---
    apiVersion: v1
    kind: Service
    metadata: {name: bare}
    spec: {clusterIP: None, selector: {app: web}}
    ---
    apiVersion: v1
    kind: Service
    metadata: {name: misnamed}
    spec: {selector: {app: web}, ports: [{port: 80, targetPort: htp}]}
    ---
    apiVersion: v1
    kind: Service
    metadata: {name: nobody}
    spec: {selector: {app: nobody}, ports: [{port: 80}]}
    ---
    apiVersion: v1
    kind: Service
    metadata: {name: away}
    spec: {type: ExternalName, externalName: example.com, selector: {app: web}}
steps:
- kubectl apply -f web.yaml
- kubectl get endpoints bare misnamed nobody
- kubectl get endpointslices -l endpointslice.kubernetes.io/managed-by
- kubectl get endpoints web bare nobody -o jsonpath='{range .items[*]}{.metadata.labels} {.subsets}{"\n"}{end}'
- kubectl get endpointslices -l 'kubernetes.io/service-name in (web,bare,nobody,misnamed)' -o jsonpath='{range .items[*]}{.metadata.labels} {.endpoints} {.ports}{"\n"}{end}'
- kubectl describe endpoints web bare nobody | grep -v ^Annotations
- kubectl describe endpointslices -l 'kubernetes.io/service-name in (web,bare,nobody)' | grep -v ^Annotations
- kubectl describe services web bare nobody misnamed | grep -E '^(Name|Endpoints)'
- kubectl delete endpoints web; kubectl delete endpointslice -l kubernetes.io/service-name=bare
- kubectl get endpoints -o name; kubectl get endpointslices -l kubernetes.io/service-name=bare
- kubectl delete service web
- kubectl get endpoints -o name; kubectl get endpointslices -o name
