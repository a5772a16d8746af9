title: A node that is NotReady
like: three-workers
cluster: kubeadm
objects: [{deployment: <app>, replicas: 0, cpu: 3}]
setup:
  - ssh <a> systemctl disable kubelet
  - ssh <a> systemctl stop kubelet
  - sleep 70
  - kubectl scale deployment <app> -n <ns> --replicas=3
exercise:
  topic: maintenance
  repair: true
  namespace: <ns>
  task: |
    One replica of the Deployment `<app>` in the namespace `<ns>` is Pending, and a worker is in trouble. You can reach the
    nodes with `ssh`.

    Bring the worker back, in a way that survives a reboot. Do not change the Deployment.
  checks:
    - title: The worker is Ready, and stays so
      points: 2
      of: node/<a>
      ahead: [{run: sleep 60, caption: waited a minute}]
      has: {status: {conditions: [{type: Ready, status: "True"}]}}
    - {title: All 3 replicas run on the workers, of: deployment/<app>, ahead: [sleep 15], running: 3, nodes: [node01, node02, node03]}
    - {title: Its kubelet starts at boot, ahead: ["ssh <a> systemctl is-enabled kubelet || true"], prints: enabled}
  rules: [{title: The Deployment is unchanged, of: deployment/<app>, unchanged: true}]
  hints:
    - "`kubectl describe node` says who stopped reporting. Then `ssh` there."
    - "`systemctl status kubelet` shows both whether it runs and whether it is enabled."
  solutions:
    - note: The kubelet was stopped, and disabled too.
      steps: [kubectl get nodes, ssh <a>, systemctl enable kubelet, systemctl start kubelet, exit]
  mistakes:
    - {note: It would be down again after a reboot., steps: [ssh <a> systemctl start kubelet]}
    - {note: The taint is a symptom., steps: [kubectl taint node <a> node.kubernetes.io/unreachable-]}
