version: 2
title: wget and nc against servers in the same pod
nodes:
- name: node01
  cpu: 2
files:
  app.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: app
      labels: {app: app}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
      - name: main
        image: busybox:1.36
        command: [sh, -c, mkdir /www; echo hello > /www/index.html; httpd -p 8080 -h /www; sleep 3600]
steps:
- kubectl apply -f app.yaml && kubectl wait pod/app --for=condition=Ready --timeout=120s && sleep 3
- kubectl exec app -- wget -qO- localhost:8080
- kubectl exec app -- wget -O /dev/null 127.0.0.1:8080/nope
- kubectl exec app -- wget --spider 127.0.0.1:8080
- kubectl exec app -- sh -c 'cd /tmp && wget -q 127.0.0.1:8080 && cat index.html'
- kubectl exec app -- sh -c 'wget -qO- $(hostname -i):8080; wget -qO- app:8080'
- kubectl exec app -- httpd -p 8080
- kubectl exec app -- sh -c 'cat /etc/hostname; grep -c app /etc/hosts; echo $KUBERNETES_SERVICE_PORT'
- kubectl exec app -- ls /var/run/secrets/kubernetes.io/serviceaccount
- kubectl exec app -- sh -c 'killall httpd; sleep 1; wget -qO- 127.0.0.1:8080'
- kubectl exec app -- id
- kubectl exec app -- sh -c 'echo a >> /proc/1/fd/1'; sleep 2; kubectl logs app
