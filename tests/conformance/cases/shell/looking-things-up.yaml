version: 1
title: explain, api-resources and logs
nodes:
- {name: controlplane, role: control-plane, cpu: 2}
- name: node01
  cpu: 8
  memory: 16Gi
  labels: {disk: ssd}
- name: node02
  cpu: 4
  labels: {disk: hdd}
steps:
- k explain pod.spec.tolerations
- k explain pod.spec.affinity.nodeAffinity --recursive
- k explain po.spec.tolerations.operator
- k explain pod.spec.affinity.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution.nodeSelectorTerms.matchExpressions | grep -A1 operator.
- k explain deployments.apps.spec.strategy --recursive
- k explain pod.spec.containers.resources.limits | head -30
- k explain pod --recursive | wc -l; k explain crd --recursive | wc -l; k explain pod.spec | wc -w
- k explain pod.tolerations
- k explain pod spec
- k explain pod.spec.containers[0]
- k api-resources | wc -l; k api-resources --api-group=apps -o wide; k api-resources --namespaced=false -o name | head -5
- k api-versions
- k version | grep -c Version
- k top pod a b
- k logs ghost
- k run w --image=nginx --overrides='{"spec":{"nodeSelector":{"a":"b"}}}'; k logs w
- k logs w -c x
