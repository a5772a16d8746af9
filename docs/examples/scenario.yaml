version: 2
title: Two workers
nodes:
  - {name: node01, cpu: 2}
  - {name: node02, cpu: 2}
steps:
  - kubectl create deployment web --image=nginx --replicas=2
