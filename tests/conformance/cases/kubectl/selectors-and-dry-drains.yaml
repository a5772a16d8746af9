title: A selector with expressions, and a drain that is only tried on the server
nodes:
- name: node01
files:
  web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec:
      selector:
        matchLabels: {app: web}
        matchExpressions: [{key: tier, operator: NotIn, values: [db]}]
      template:
        metadata: {labels: {app: web}}
        spec:
          containers: [{name: main, image: "nginx:1.27"}]
steps:
- kubectl apply -f web.yaml
- kubectl expose deployment web --port=80
- kubectl create pdb web --selector=app=web --min-available=1
- kubectl wait pdb web --for=jsonpath={.status.currentHealthy}=1 --timeout=.9m
- kubectl drain node01 --dry-run=server --timeout=3s
- kubectl delete pdb web --cascade=false
- kubectl drain node01 --dry-run=server
- kubectl wait deploy/web --for=jsonpath='{.status.conditions[*].status}'=True
- kubectl get deploy web -o go-template='{{printf "%q %d%% %t|%-6s|%03d|%s|%d|%s" .metadata.name .spec.replicas true "a" 7 .spec.replicas "b" .nope}}'
- kubectl get deploy web -o go-template='{{with $name := .metadata.name}}{{$name}}{{end}}'
- kubectl set env deploy/web A=1 A-
- kubectl set env deploy/web A=1 --list
- kubectl autoscale deploy web --max=3 --cpu=50% --cpu-percent=40
- kubectl autoscale deploy web --max=3 --cpu=half%
- kubectl logs deploy/web --limit-bytes=-1
- kubectl scale deploy web --replicas=0
- kubectl get deploy web --subresource=scale -o jsonpath='{.spec}'
- kubectl scale deploy web --current-replicas=0 --replicas=0
- kubectl patch node node01 -p '{"spec":{"providerID":"aws:///a/i-1"}}'
- kubectl describe node node01 | grep ProviderID
