version: 1
title: Services and autoscalers from the command line
nodes:
- name: controlplane
  role: control-plane
- name: node01
steps:
- k run web --image=nginx --port=80 --expose
- k expose po web --name=np --type=NodePort $do
- k expose po web --name=web
- k describe svc web | grep -v Endpoints
- k create svc nodeport front --tcp=80:8080 --node-port=30080
- k create svc clusterip head --clusterip=None
- k create svc externalname ext --external-name=a.example
- k create svc clusterip none
- k get svc web front head ext
- k create deploy api --image=registry.example/team/api_server:1 --image=redis $do
- k create deploy api --image=nginx
- k autoscale deploy api --min=1 --max=4 --cpu=80% $do
- k autoscale deploy api --max=4 --cpu-percent=50
- k get hpa --no-headers | awk '{print $1, $2}'
- k autoscale deploy api
- k expose node node01 --port=80
- k set selector svc web app=api
- k run two --image=nginx --port=80 --expose $do
- k run three --image=nginx --restart=OnFailure --image-pull-policy=Always --annotations=a=b --privileged -n kube-system $do
- k run --image=nginx
- k run Web --image=nginx
- k run web2 --image=NGINX
- k run web2 --image=nginx --restart=never
- k run web2 --image=nginx --dry-run -o name 2>/dev/null
- k run web2 --image=nginx --dry-run client 2>&1 | grep -o -e '--dry-run is.*' -e 'pod/.*'
- k run web2 --image=nginx --dry-run=server
- k run web2 --image=nginx --dry-run=yes
- k run web2 --image=nginx --labels=app
- k run web2 --image=nginx --rm
- k run pod web3 --image=nginx
