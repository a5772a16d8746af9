version: 1
title: Turning a generated Deployment into a DaemonSet
nodes:
- name: controlplane
  role: control-plane
- name: node01
steps:
- k create deploy agent --image=httpd:2.4-alpine $do > ds.yaml
- 'sed -i ''s/kind: Deployment/kind: DaemonSet/'' ds.yaml'
- k apply -f ds.yaml
- sed -i '/replicas/d' ds.yaml; k create -f ds.yaml
- sed -i '/strategy/d;/^status/d' ds.yaml; k apply -f ds.yaml
- k apply -f ds.yaml
- k get ds,po -o wide
- k patch ds agent -p '{"spec":{"template":{"spec":{"tolerations":[{"key":"node-role.kubernetes.io/control-plane","effect":"NoSchedule"}]}}}}'
- k rollout status ds agent
- k get po -l app=agent --sort-by=.spec.nodeName -o custom-columns=NODE:.spec.nodeName,OWNER:.metadata.ownerReferences[0].kind
- k get po --field-selector spec.nodeName=node01 -o jsonpath='{.items[0].spec.affinity}'
- k describe po $(k get po --field-selector spec.nodeName=node01 -o name | cut -d/ -f2) | sed -n '/^Controlled/p;/^QoS/,/^Events/p'
- k set resources ds agent --requests cpu=10m,memory=10Mi
- k set env ds/agent --list
- k rollout history ds/agent
- k rollout undo ds/agent --to-revision 1 --dry-run=client | head -3
- k rollout undo ds/agent --to-revision 1
- k rollout undo ds/agent --to-revision 4
- k rollout undo ds/agent --to-revision 9
- k rollout restart ds
- k delete ds agent --cascade=foreground
- k get all
