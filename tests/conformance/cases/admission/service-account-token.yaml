version: 2
title: What a pod gets from its service account
nodes:
- name: node01
files:
  quiet.yaml: |
    apiVersion: v1
    kind: ServiceAccount
    metadata: {name: quiet}
    automountServiceAccountToken: false
    imagePullSecrets: [{name: registry}]
  app.yaml: |
    apiVersion: v1
    kind: Pod
    metadata: {name: app}
    spec:
      serviceAccountName: quiet
      containers: [{name: main, image: "nginx:1.27"}]
  web.yaml: |
    apiVersion: v1
    kind: Pod
    metadata: {name: web}
    spec:
      containers: [{name: main, image: "nginx:1.27"}]
steps:
- kubectl apply -f web.yaml
- kubectl get pod web -o jsonpath='{.spec.serviceAccount} {.spec.volumes}{"\n"}{.spec.containers[0].volumeMounts}{"\n"}'
- kubectl apply -f web.yaml
- kubectl replace -f web.yaml 2>&1 | head -1 | cut -c1-80
- kubectl get pod web -o yaml | sed '/^..name..web$/s/web/copy/' | kubectl create -f - && kubectl get pod copy -o jsonpath='{.spec.volumes[*].name}{"\n"}'
- kubectl apply -f quiet.yaml -f app.yaml
- kubectl get pod app -o jsonpath='{.spec.imagePullSecrets} {.spec.volumes}{"\n"}'
- kubectl describe serviceaccount quiet default; kubectl get serviceaccounts
- kubectl get configmap kube-root-ca.crt -o jsonpath='{.metadata.annotations}{"\n"}'; kubectl get configmaps
- kubectl delete serviceaccount default; kubectl delete configmap kube-root-ca.crt
- kubectl get serviceaccounts,configmaps -o name
- kubectl create namespace shop && sleep 2 && kubectl -n shop get serviceaccounts,configmaps -o name
