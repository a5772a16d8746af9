version: 1
title: Manifests with a part missing or misplaced
nodes:
- name: controlplane
  role: control-plane
- name: node01
steps:
- 'printf ''apiVersion: v1\nkind: Pod\nspec: {containers: [{name: a, image: b}]}\n'' > p.yaml; k apply -f p.yaml'
- k create -f p.yaml
- k delete -f p.yaml
- 'printf ''apiVersion: v1\nkind: Pod\nmetadata: {generateName: a-}\nspec: {containers: [{name: a, image: b}]}\n'' > p.yaml; k apply -f p.yaml'
- k create -f p.yaml
- 'printf ''kind: Pod\nmetadata: {name: a}\n'' > p.yaml; k apply -f p.yaml'
- 'printf ''metadata: {name: a}\n'' > p.yaml; k apply -f p.yaml'
- k delete -f p.yaml
- 'printf ''apiVersion: v1\nkind: pod\nmetadata: {name: a}\n'' > p.yaml; k apply -f p.yaml'
- k delete -f p.yaml
- 'printf ''apiVersion: v1\nkind: Pod\nmetadata:\n  name: a\n labels: {}\n'' > p.yaml; k apply -f p.yaml'
- k create -f p.yaml
- 'printf ''apiVersion: v1\nkind: Pod\nmetadata:\n  name: a\n  labels:\n  - a: b\n'' > p.yaml; k apply -f p.yaml'
- k create -f p.yaml
- 'printf ''apiVersion: v1\nkind: Pod\nmetadata:\n  name: 123\n'' > p.yaml; k apply -f p.yaml'
- 'printf ''apiVersion: v1\nkind: Pod\nmetadata:\n  name: a\n  annotations: {a: 1}\n'' > p.yaml; k apply -f p.yaml'
- 'printf ''apiVersion: v1\nkind: Pod\nmetadata:\nname: a\n'' > p.yaml; k apply -f p.yaml'
- 'printf ''apiVersion: v1\nkind: Pod\nmetadata: a\n'' > p.yaml; k apply -f p.yaml'
- 'printf ''apiVersion: v1\nkind: Pod\nmetadata: {name: a}\n'' | k apply -f -'
- 'printf ''apiVersion: v1\nkind: Pod\nmetadata: {name: a}\nspec: {containers: [{name: a}]}\n---\napiVersion: v1\nkind: Pod\nmetadata: {name: b}\n'' | k apply -f -'
- 'printf ''apiVersion: apps/v1/x\nkind: Pod\nmetadata: {name: a}\n'' | k apply -f -'
- 'printf ''apiVersion: v1\nkind: List\nitems: [3]\n'' | k apply -f -'
- 'printf ''apiVersion: v1\nkind: Namespace\nmetadata: {name: n1, namespace: x}\n'' | k apply -f - -n y'
- 'printf ''apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a}\ndata: {a: b}\n'' | k apply -f -'
- 'printf ''apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a}\ndata: {a: 1}\n'' | k apply -f -'
- 'printf ''apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a}\ndatta: {a: b}\n'' | k apply -f -'
