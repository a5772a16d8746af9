# The files that each case starts with.
pods.txt: |
  NAME     READY   STATUS    CPU    NODE
  web-1    1/1     Running   250m   node01
  web-12   0/1     Pending   1000m  <none>
  db-0     1/1     Running   50m    node02
  cache    1/1     Running   50m    node01
web.yaml: |
  apiVersion: v1
  kind: Pod
  metadata:
    name: web
  spec:
    containers:
    - name: web
      image: nginx:1.27
conf/a.conf: |
  port=80
conf/deep/b.conf: |
  port=81
  b
.hidden: ''
