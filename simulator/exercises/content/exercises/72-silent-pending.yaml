title: Pending, and not a word
like: two-workers
cluster: kubeadm
vary:
  right wrong:
    - [/etc/kubernetes/scheduler.conf, /etc/kubernetes/schedular.conf]
    - ["- kube-scheduler", "- kube-schedulerr"]
    - [--leader-elect=, --leader-election=]
objects: [{deployment: <app>, replicas: 0}]
setup:
  - ssh controlplane
  - sed -i 's|<right>|<wrong>|' /etc/kubernetes/manifests/kube-scheduler.yaml
  - exit
  - kubectl scale deployment <app> -n <ns> --replicas=2
exercise:
  topic: control-plane
  repair: true
  namespace: <ns>
  task: |
    The 2 replicas of the Deployment `<app>` in the namespace `<ns>` are Pending, and have no events. The same happens to every new pod.

    Find the cause and repair it. You can reach the nodes with `ssh`. Do not change the Deployment.
  checks:
    - {title: Both replicas run, points: 2, of: deployment/<app>, running: 2}
    - {title: New pods are scheduled again, points: 2, of: deployment/<app>, fits: [node01, node02]}
  rules: [{title: The Deployment is unchanged, of: deployment/<app>, unchanged: true}]
  hints:
    - No event means that no scheduler has looked at the pod. Try `kubectl get pods -n kube-system`.
    - Describe the scheduler's pod and read its logs. It is a static pod.
    - Its manifest is `/etc/kubernetes/manifests/kube-scheduler.yaml` on `controlplane`.
  solutions:
    - note: The scheduler's manifest had a typo. The kubelet restarts it when the file changes.
      steps:
        - kubectl get pods -n kube-system
        - ssh controlplane
        - sed -i 's|<wrong>|<right>|' /etc/kubernetes/manifests/kube-scheduler.yaml
        - exit
  mistakes:
    - {note: The mirror pod returns from the same broken file., steps: [kubectl delete pod kube-scheduler-controlplane -n kube-system]}
    - {note: nodeName gets round the scheduler and leaves it dead., steps: [{patch: deployment/<app>, spec: {nodeName: node01}}]}
