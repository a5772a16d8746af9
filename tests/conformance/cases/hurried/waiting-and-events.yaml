version: 1
title: Waiting for conditions and reading events
nodes:
- name: controlplane
  role: control-plane
- name: node01
steps:
- k run web --image=nginx
- k wait --for=condition=Ready pod/web
- k wait po web --for condition=ready --timeout=5s
- k wait --for=jsonpath='{.status.phase}'=Running pod/web
- k wait --for=jsonpath='{.status.podIP}' pod --all
- k wait --for=condition=Ready=false pod/web --timeout=1s
- k wait --for=condition=Ready pod -l app=none
- k wait --for=delete pod/ghost
- k wait --for=create pod/web
- k wait --for=create pod/ghost --timeout=1s
- k wait --for=condition=Ready pod/ghost
- k wait pod/web
- k wait --for=ready pod/web
- k wait --for=condition=Ready pod/web --timeout=5
- k wait --for=condition=Ready nodes --all
- k create deploy api --image=nginx && k wait --for=condition=available deploy/api
- k get ev --field-selector involvedObject.kind=Deployment
- k get events --field-selector involvedObject.name=web,reason=Scheduled -o custom-columns=R:.reason,M:.message
- k events --for deploy/api
- k events --types=Warning
- k events --types=Bad
- k events -n kube-public
- k get events --field-selector type=Warning -A
- k get events --field-selector reason=ScalingReplicaSet -o wide | head -1
