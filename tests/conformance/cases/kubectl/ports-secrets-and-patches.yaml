title: Ports of two protocols, a Secret's difference, and less usual patches
nodes:
- name: node01
files:
  dns.yaml: |
    apiVersion: v1
    kind: Pod
    metadata: {name: dns, labels: {app: dns}}
    spec:
      containers:
      - name: main
        image: nginx:1.27
        ports: [{containerPort: 53, protocol: UDP}, {containerPort: 53}, {containerPort: 9153}]
        env: [{name: B, valueFrom: {resourceFieldRef: {resource: limits.cpu}}}]
  s1.yaml: |
    {apiVersion: v1, kind: Secret, metadata: {name: s}, stringData: {a: one, b: same}}
  s2.yaml: |
    {apiVersion: v1, kind: Secret, metadata: {name: s}, stringData: {a: two, b: same, c: new}}
steps:
- kubectl apply -f dns.yaml -f s1.yaml
- kubectl expose pod dns --dry-run=client -o jsonpath='{.spec.ports}'
- kubectl expose pod dns --port=53 --dry-run=client -o jsonpath='{.spec.ports}'
- kubectl expose pod dns --port=80 --load-balancer-ip=192.0.2.1 --dry-run=client -o jsonpath='{.spec}'
- kubectl set env pod/dns --list
- kubectl diff -f s2.yaml | grep -F '***'
- kubectl wait pod dns --for=jsonpath='{.metadata.name}'=
- kubectl wait pod dns --for=jsonpath='{.metadata.labels}'=x
- kubectl create deploy web --image=nginx -- a b c
- kubectl patch deploy web --type=json -p '[{"op":"remove","path":"/spec/template/spec/containers/-1/command/-1"}]' -o jsonpath='{..command}'
- kubectl patch deploy web --type=json -p '[{"op":"add","path":"/spec/template/spec/containers/0/command/-1","value":"z"}]' -o jsonpath='{..command}'
- kubectl patch deploy web --type=json -p '[{"op":"replace","path":"/spec/template/spec/containers/0/command/-3","value":"q"}]' -o jsonpath='{..command}'
- kubectl patch deploy web --type=json -p '[{"op":"remove","path":"/spec/template/spec/containers/0/command/-4"}]'
- kubectl patch deploy web -p '{"spec":{"$patch":"remove"}}'
- kubectl set env deploy web --from=secret/s
- kubectl set env deploy web 'A B=1'
- kubectl autoscale deploy web --max=2 --cpu=0.5 --memory=1.5 --dry-run=client -o jsonpath='{.spec.metrics}'
- kubectl create ingress web --default-backend=web
- kubectl delete pods --all --field-selector=metadata.name=x
