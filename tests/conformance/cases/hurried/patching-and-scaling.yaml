version: 1
title: Slips with patch and scale
nodes:
- name: controlplane
  role: control-plane
- name: node01
steps:
- k create deploy web --image=nginx
- k scale deploy web
- k scale web --replicas=2
- k scale --replicas=2
- k scale deploy/web --replicas=-1
- k scale deploy web --replicas=2 --current-replicas=5
- k scale deploy web --replicas=2 --dry-run=client
- k scale deploy --all --replicas=2
- k scale deploy web replicas=3
- k scale deploy -l a=b --replicas=2
- k patch deploy web
- 'k patch deploy web -p ''spec: {replicas: 1}'''
- k patch deploy web -p '{"spec":{"replicas":1}'
- k patch deploy web -p '{"spec":{"replicas":"two"}}'
- k patch deploy web -p '{"spec":{"replica":3}}'
- k patch deploy web --type=yaml -p '{}'
- k patch deploy web -p '[{"op":"replace","path":"/spec/replicas","value":3}]'
- k patch deploy web --type json -p '{"spec":{"replicas":3}}'
- k patch deploy web -p '{"spec":{"replicas":3}}' --dry-run=client -o jsonpath='{.spec.replicas}'
- k patch deploy web -p '{"spec":{"replicas":3}}' --dry-run=server
- k patch deploy web --subresource=scale --type=merge -p '{"spec":{"replicas":2}}'
- k patch deploy ghost -p '{}'
- k patch deploy web -p '{"spec":{"selector":{"matchLabels":{"app":"x"}}}}'
- k patch no node01 --subresource=status --type=json -p '[{"op":"add","path":"/status/capacity/example.com~1gpu","value":"2"}]'
- k run solo --image=nginx
- k scale po solo --replicas=2
- k set resources po solo --requests=cpu=1
- k set env po solo A=b
- k rollout status po solo
- k rollout restart po solo
