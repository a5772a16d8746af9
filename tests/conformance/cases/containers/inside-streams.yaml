version: 2
title: run -i, exec -i and cp
nodes:
- name: node01
  cpu: 2
steps:
- kubectl run app --image=busybox:1.36 -- sleep 3600 && kubectl wait pod/app --for=condition=Ready --timeout=120s
- seq 3 | kubectl exec -i app -- tac
- echo 'echo in; exit 4' | kubectl exec -i app -- sh
- 'kubectl exec app -- ''ls /tmp'' 2>&1 | grep -o ''exec: .*directory'''
- kubectl exec nope -- ls
- kubectl exec app
- kubectl exec app -- nope 2>&1 | sed 's/"[0-9a-f]*"/ID/'
- mkdir site && echo hi > site/a && kubectl cp site app:/tmp && kubectl exec app -- cat /tmp/site/a
- kubectl cp app:/tmp/site/a back && cat back
- kubectl cp app:/tmp/nope back2
- kubectl cp site/a app:/no/x
- kubectl cp nope app:/tmp/x
- kubectl cp a b
- kubectl run one -i --rm --quiet --image=busybox:1.36 --restart=Never -- sh -c 'sleep 3; echo a; exit 2' </dev/null && sleep 5
- sleep 5; kubectl run two -i --rm --image=busybox:1.36 --restart=Never -- sh -c 'sleep 3; echo b' </dev/null && sleep 5
- kubectl run three --image=busybox:1.36 --restart=Never -- sh -c 'echo a; sleep 8; echo b' && kubectl wait pod/three --for=condition=Ready --timeout=120s && kubectl logs -f three && sleep 5
- kubectl logs three --previous
- kubectl logs three --prefix --limit-bytes=3
- kubectl logs three --since=1s
- kubectl logs nope
- kubectl logs -l run=none
