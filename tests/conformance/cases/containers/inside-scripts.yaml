version: 2
title: Mistakes in a container's command
nodes:
- name: node01
  cpu: 2
steps:
- kubectl run split --image=busybox:1.36 --restart=Never --command -- sh -c sleep 3600 && kubectl wait pod/split --for=jsonpath='{.status.phase}'=Failed --timeout=120s
- kubectl get pod split -o jsonpath='{.status.containerStatuses[0].state.terminated.exitCode}{"\n"}'
- kubectl run noflag --image=busybox:1.36 --restart=Never --command -- sh 'sleep 5' && kubectl wait pod/noflag --for=jsonpath='{.status.phase}'=Failed --timeout=120s
- kubectl get pod noflag -o jsonpath='{.status.containerStatuses[0].state.terminated.exitCode}{"\n"}' && kubectl logs noflag
- kubectl run quote --image=busybox:1.36 --restart=Never -- sh -c 'echo "a' && kubectl wait pod/quote --for=jsonpath='{.status.phase}'=Failed --timeout=120s
- kubectl get pod quote -o jsonpath='{.status.containerStatuses[0].state.terminated.exitCode}{"\n"}' && kubectl logs quote
- kubectl run strict --image=busybox:1.36 --restart=Never -- sh -c 'set -eu; echo $NOPE; echo no' && kubectl wait pod/strict --for=jsonpath='{.status.phase}'=Failed --timeout=120s
- kubectl get pod strict -o jsonpath='{.status.containerStatuses[0].state.terminated.exitCode}{"\n"}' && kubectl logs strict
- kubectl run folder --image=busybox:1.36 --restart=Never -- sh -c 'cd /app && ls' && kubectl wait pod/folder --for=jsonpath='{.status.phase}'=Failed --timeout=120s
- kubectl get pod folder -o jsonpath='{.status.containerStatuses[0].state.terminated.exitCode}{"\n"}' && kubectl logs folder
- kubectl run write --image=busybox:1.36 --restart=Never -- sh -c 'date > /data/now' && kubectl wait pod/write --for=jsonpath='{.status.phase}'=Failed --timeout=120s
- kubectl get pod write -o jsonpath='{.status.containerStatuses[0].state.terminated.exitCode}{"\n"}' && kubectl logs write
- kubectl run follow --image=busybox:1.36 --restart=Never -- tail -f /var/log/app.log && kubectl wait pod/follow --for=jsonpath='{.status.phase}'=Failed --timeout=120s
- kubectl get pod follow -o jsonpath='{.status.containerStatuses[0].state.terminated.exitCode}{"\n"}' && kubectl logs follow
- kubectl run jobs --image=busybox:1.36 --restart=Never -- sh -c '(sleep 2; echo b) & echo a; wait; timeout 1 sleep 9; exit $?' && kubectl wait pod/jobs --for=jsonpath='{.status.phase}'=Failed --timeout=120s
- kubectl get pod jobs -o jsonpath='{.status.containerStatuses[0].state.terminated.exitCode}{"\n"}' && kubectl logs jobs
