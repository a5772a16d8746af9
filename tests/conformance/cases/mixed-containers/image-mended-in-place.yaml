version: 2
title: A pod with a wrong tag is mended in place, and a later image restarts its container
nodes:
- name: node01
  cpu: 2
steps:
- kubectl run web --image=nginx:1.277 && kubectl wait pod/web --for=jsonpath='{.status.containerStatuses[0].state.waiting.reason}'=ImagePullBackOff --timeout=100s
- kubectl exec web -- ls
- kubectl set image pod/web web=nginx:1.27 && kubectl wait pod/web --for=condition=Ready --timeout=100s
- kubectl get pod web -o jsonpath='{.status.containerStatuses[0].restartCount}{"\n"}'
- kubectl set image pod/web web=nginx:1.28 && sleep 25
- kubectl get pod web -o jsonpath='{.status.containerStatuses[0].restartCount} {.status.containerStatuses[0].lastState.terminated.reason}{"\n"}'
- kubectl get events --field-selector involvedObject.name=web,reason=Killing -o jsonpath='{.items[0].type} {.items[0].message}{"\n"}'
