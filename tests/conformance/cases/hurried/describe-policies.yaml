version: 1
title: Describing quotas, limits, budgets and classes
nodes:
- name: controlplane
  role: control-plane
- name: node01
files:
  limits.yaml: |
    apiVersion: v1
    kind: LimitRange
    metadata: {name: bounds, namespace: dev}
    spec:
      limits:
      - type: Container
        default: {cpu: 500m}
        defaultRequest: {cpu: 100m}
        max: {cpu: 1}
        min: {cpu: 50m}
steps:
- k create ns dev
- k describe ns dev
- k create quota q --hard=pods=4,requests.cpu=2,limits.cpu=4 -n dev
- k apply -f limits.yaml
- k run a --image=nginx -n dev -l app=a
- k describe ns dev
- k describe quota -n dev
- k describe limits -n dev
- k get limits,quota -n dev
- k create quota be --hard=pods=1 --scopes=BestEffort -n dev
- k describe quota be -n dev
- k create pdb a --selector app=a --min-available 1 -n dev
- k create pdb b --selector 'app in (x,y)' --max-unavailable 50% -n dev
- k describe pdb a -n dev
- k get pdb -A
- k create pc high --value 1000 --description "very high" --preemption-policy Never
- k describe pc high
- k get pc
- k create pdb c --min-available 1
- k create pdb c --selector app=c
- k create quota bad --hard=cpu
- k create pc
- k create ns a b
- k create ns Dev
