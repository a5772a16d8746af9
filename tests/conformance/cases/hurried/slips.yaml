version: 1
title: Slips of the fingers in everyday tasks
nodes:
- name: controlplane
  role: control-plane
  cpu: 2
  memory: 4Gi
- name: node01
  labels:
    disk: ssd
    topology.kubernetes.io/zone: east
- name: node02
  cpu: 2
  memory: 4Gi
  taints:
  - gpu=true:NoSchedule
  labels:
    topology.kubernetes.io/zone: west
steps:
- k create deploy web --image=nginx -r 2; k run solo --image=nginx
- k get po -n
- k get po solo solo -o name
- k get po solo -n ''
- k get po ''
- k get po -n Default
- k get po --namespace default -n kube-system
- k get po --no-header
- k get po --sort-by
- k get po --sortby=.metadata.name
- k get po --selector
- k get po -L
- k get po -o wide yaml
- k get po -oyaml -w=false solo --no-headers --output-watch-events
- k get po -o json path='{.items}'
- k get po -o jsonpath= '{.items}'
- k get po solo -o jsonpath='{spec.nodeName}'
- k get po solo -o jsonpath='{.spec.containers[0]name}'
- k get po solo -o jsonpath='{.spec.containers[0.name}'
- k get po solo -o jsonpath='{.spec.containers.0.name}'
- k get po solo -o jsonpath='{.spec.containers[a]}'
- k get po solo -o jsonpath='{.spec.nodeName}{\n}'
- k get po solo -o jsonpath='{.spec.nodeName}{"\n}'
- k get po solo -o jsonpath='{.spec.tolerations[?(@.key=node)]}'
- k get po solo -o jsonpath='{.spec.containers[?(@.name==solo)].image}'
- k get po solo -o jsonpath='{.spec.containers[?(@.name == "solo")].image}'
- k get po solo -o jsonpath='{.spec.containers[?(@.name=="solo" && @.image=="nginx")].image}'
- k get po solo -o jsonpath="{.spec.nodeName}{"\n"}"
- k get po solo -o jsonpath='{.items[*].spec.nodeName}'
- k get po solo -o jsonpath='{.spec.nodeName}{end}'
- k get po solo -o jsonpath='{.spec.nodeName[0]}'
- k get po solo -o jsonpath='{ .spec.nodeName } { .spec.priority }'
- k get po solo -o jsonpath='{.metadata.labels["run"]}'
- k get po solo -o jsonpath='{.spec.nothing}' --allow-missing-template-keys=false
- k get no node01 -o jsonpath='{.metadata.labels.kubernetes.io/hostname}'
- k get no node01 -o jsonpath='{.status.allocatable.ephemeral-storage}'
- k get po -o custom-columns=NAME=.metadata.name
- k get po -o custom-columns=NAME:.metadata.name,
- 'k get po solo -o custom-columns=NAME:'
- k get po solo -o custom-columns=NAME:.metadata.name -L run
- k get po solo -o custom-columns=NAME:.metadata.name --show-kind -A
- k get po solo -o name --show-labels
- k get po solo -o wide -o custom-columns=N:{.metadata.name},O:{.metadata.ownerReferences[0].kind}
- k get po -l 'app in (web'
- k get po -l app=web, -o name
- k get po -l =web
- k get po -l app!web
- k get po -l 'app in ()'
- k get po -l 'app=a b'
- k get no -l node-role.kubernetes.io/control-plane= -o name
- k get no -l node-role.kubernetes.io/control-plane!= -o name
- k get no --field-selector spec.taints=x
- k get deploy web -n default -o wide --show-labels -L app
- k get deploy.app web -o name
- k get deployment/
- k get pod-solo
- k get -f
- k describe solo
- k describe deploy/we
- 'k describe no node0 | grep -c ^Name:'
- k describe po solo -n nope
- k describe po -l
- k get po | grep -i solo -c; k get po solo --ignore-not-found -o jsonpath='{.kind}'
- k rollout history deploy
- k rollout status deploy -l app=web
- k rollout undo deploy web
- k rollout history deploy/web --revision=1 -o yaml | head -3
- k scale deploy web --replica=3
- k scale deploy web -r 3
- k run a --image nginx --label a=b
- k run a -image nginx
- k run a --image=nginx --namespace
- k run a --image=nginx --dry-run=client -o yml
- k run a --image=nginx -dry-run=client
- k run a --image=nginx "$do"
- k run a --image=nginx --serviceaccount=x
- k create deploy a --image=nginx --port 80,443
- k create priorityclass a --value=1 --global-default=yes
- k create namespace
- k create -n dev
- k delete solo
- k delete po solo --grace-period=0 --dry-run=server
- k delete po -l app=web solo
- k delete -n default
- k drain node01 --force --ignore-daemonsets true --dry-run=client
- k label no node01 disk=ssd --overwrite=true
- k label no node01 disk= ssd
- k label no node01 disk = ssd
- 'k taint no node01 a=b: NoSchedule'
- k taint no node01 a=b:NoSchedule --remove
- k annotate po solo 'a b=c'
- k set image deploy/web nginx=nginx:1 -n nope
- k set replicas deploy web 3
- k wait po solo
- k wait --for=condition=Ready
- k wait --for=condition=Ready po -l a=none
- k wait --for=jsonpath={.spec.nodeName} po/solo; k wait --for='jsonpath={.status.conditions[?(@.type=="Ready")].status}=True' po solo
- k wait --for=condition=Ready po/solo --timeout=5
- k apply -f
- k apply deploy web
- k config current-context >/dev/null; k config view -o jsonpath='{.kind}'; k config get-context
- k logs deploy/ghost
