version: 1
title: Applying folders, dry runs and odd files
nodes:
- name: controlplane
  role: control-plane
- name: node01
files:
  typo.yaml: |
    apiVersion: v1
    kind: Pod
    metadata: {name: typo}
    spec:
      nodeselector: {a: b}
      containers: [{name: a, image: nginx}]
steps:
- mkdir -p app/sub; k run a --image=nginx $do > app/a.yaml; k create deploy b --image=nginx $do > app/b.yml; k create cm c $do > app/sub/c.yaml; echo hi > app/notes.txt
- k apply -f app --dry-run=client
- k apply -f app/ --dry-run=server
- k apply -f app
- k apply -Rf app
- k apply -f app/a.yaml --dry-run=client
- k apply -f app/b.yml -o name
- k apply view-last-applied deploy b
- k get deploy b -o jsonpath='{.metadata.annotations.kubectl\.kubernetes\.io/last-applied-configuration}'
- k diff -f app/sub
- 'sed -i ''s/replicas: 1/replicas: 2/'' app/b.yml; k diff -f app/b.yml | grep ''^[-+] '''
- k apply -f app -l run=a
- k apply app/a.yaml
- k apply -f app/a.yaml app/b.yml
- k apply -f app/notes.txt
- k create -f app/a.yaml -f app/b.yml
- k apply -f typo.yaml --dry-run=client
- k create -f typo.yaml
- k apply -f typo.yaml --validate=warn
- k apply -f typo.yaml
- k apply -f typo.yaml --validate=false
- k create cm d $do | k apply --server-side -f -
- k create cm e $do | k create -f - --dry-run=client -o yaml
- k create cm e $do | k apply -f - --dry-run=client -o yaml
- k describe -f app/sub/c.yaml
- k delete -f app -R
- k get -f app/a.yaml
- mkdir empty; k apply -f empty
- echo | k create -f -
