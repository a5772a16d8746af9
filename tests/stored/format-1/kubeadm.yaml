version: 1
title: A scheduler and a kubelet that stop
kubernetes: "1.37"
cluster: kubeadm
nodes:
- name: cp
  role: control-plane
- name: a
- name: b
steps:
- ssh cp sudo mv /etc/kubernetes/manifests/kube-scheduler.yaml /tmp
- kubectl create deployment web --image=nginx --replicas=3
- ssh cp sudo mv /tmp/kube-scheduler.yaml /etc/kubernetes/manifests
- ssh a sudo systemctl stop kubelet
- sleep 400
- ssh a sudo systemctl start kubelet
digest: 4e22f78d92dbd6e2
