version: 2
title: Containers that crash and finish, on a kubeadm cluster
kubernetes: "1.37"
cluster: kubeadm
nodes: [{name: controlplane, role: control-plane}, {name: node01}, {name: node02}]
steps:
  - kubectl run crash --image=busybox -- sh -c 'echo failing; exit 3'
  - kubectl create cronjob tick --image=busybox --schedule='* * * * *' -- echo tick
  - sleep 70
  - ssh controlplane mv /etc/kubernetes/manifests/kube-scheduler.yaml /tmp
  - kubectl run web --image=nginx --port=80 --expose
  - ssh controlplane mv /tmp/kube-scheduler.yaml /etc/kubernetes/manifests
  - kubectl exec web -- curl -s http://web
