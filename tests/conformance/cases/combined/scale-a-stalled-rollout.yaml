version: 1
title: Scaling a stalled rollout shares the new replicas between both revisions
nodes:
- {name: node01}
steps:
- kubectl create deployment web --image=nginx:1.27 --replicas=10
- kubectl patch deployment web -p '{"spec":{"strategy":{"rollingUpdate":{"maxSurge":3,"maxUnavailable":2}},"template":{"spec":{"nodeSelector":{"disk":"ssd"}}}}}'
- kubectl get rs --sort-by='.metadata.annotations.deployment\.kubernetes\.io/revision' -o custom-columns='REVISION:.metadata.annotations.deployment\.kubernetes\.io/revision,IMAGE:.spec.template.spec.containers[0].image,DESIRED:.spec.replicas,READY:.status.readyReplicas,MAX:.metadata.annotations.deployment\.kubernetes\.io/max-replicas'
- kubectl scale deployment web --replicas=15
- kubectl get rs --sort-by='.metadata.annotations.deployment\.kubernetes\.io/revision' -o custom-columns='REVISION:.metadata.annotations.deployment\.kubernetes\.io/revision,IMAGE:.spec.template.spec.containers[0].image,DESIRED:.spec.replicas,READY:.status.readyReplicas,MAX:.metadata.annotations.deployment\.kubernetes\.io/max-replicas'
- kubectl get deployment web -o jsonpath='{range .status.conditions[*]}{.type} {.status} {.reason} {.message}{"\n"}{end}'
- kubectl scale deployment web --replicas=4
- kubectl get rs --sort-by='.metadata.annotations.deployment\.kubernetes\.io/revision' -o custom-columns='REVISION:.metadata.annotations.deployment\.kubernetes\.io/revision,IMAGE:.spec.template.spec.containers[0].image,DESIRED:.spec.replicas,READY:.status.readyReplicas,MAX:.metadata.annotations.deployment\.kubernetes\.io/max-replicas'
- kubectl rollout undo deployment/web
- kubectl get rs --sort-by='.metadata.annotations.deployment\.kubernetes\.io/revision' -o custom-columns='REVISION:.metadata.annotations.deployment\.kubernetes\.io/revision,IMAGE:.spec.template.spec.containers[0].image,DESIRED:.spec.replicas,READY:.status.readyReplicas,MAX:.metadata.annotations.deployment\.kubernetes\.io/max-replicas'
- kubectl get deployment web -o jsonpath='{range .status.conditions[*]}{.type} {.status} {.reason} {.message}{"\n"}{end}'
- kubectl get deployment web -o jsonpath='{.metadata.generation} {.status.observedGeneration} {.metadata.annotations}'
