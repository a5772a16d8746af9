version: 1
title: Watching and steering a rollout
nodes:
- name: controlplane
  role: control-plane
- name: node01
steps:
- k create deploy web --image=nginx:1.26 --replicas=2
- k set image deploy web nginx=nginx:1.27 --record
- k rollout history deploy web
- k rollout history deploy web --revision 2
- k rollout history deploy web --revision 7
- k rollout pause deploy web
- k rollout pause deploy web
- k rollout undo deploy web
- k rollout restart deploy web
- k set env deploy web MODE=fast DEBUG=1
- k set env deploy web --list
- k rollout status deploy web --watch=false
- k rollout resume deploy/web
- k rollout resume deploy/web
- k set env deploy/web DEBUG-
- k set env deploy/web MODE=fast
- k set image deploy/web nginx=nginx:1.27
- k rollout undo deploy web --to-revision=4
- k rollout undo deploy web --dry-run=client
- k set resources deploy web --requests=cpu=8
- k rollout status deploy web --timeout=2s
- k describe deploy web | sed -n '/^Conditions/,/^Events/p' | grep -v OldReplicaSets
- k rollout undo deploy web
- k set sa deploy web bot $do | grep -i serviceaccount
- k rollout status web
- k rollout status
- k rollout status deploy ghost
- k rollout restart deploy
- k rollout stats deploy web
- k set image deploy web nginx:1.28
- k set image web nginx=nginx:1.28
- k set resources deploy web
- k set resources deploy web -c nope --limits=cpu=1
