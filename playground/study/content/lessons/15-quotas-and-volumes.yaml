title: Quotas, limit ranges and volumes
summary: What stops a pod before the scheduler, and how a disk picks the node.
topic: policy
parts:
  - start:
      like: two-workers
      objects: [{quota: team, spec: {hard: {requests.cpu: "2"}}}]
    text: A **ResourceQuota** caps what a namespace may request in all. This one allows 2 CPUs. The nodes have room for far more.
    manifest: {deployment: web, replicas: 3, cpu: 1}
    run: [kubectl apply -f web.yaml, kubectl get pods, kubectl get events | grep FailedCreate]
    ask: What does `kubectl get pods` show?
    choices: [3 Running, 2 Running and 1 Pending, "2 Running, and no third pod", "Nothing: the Deployment is refused"]
    answer: "2 Running, and no third pod"
    reveal: |
      The API server enforces a quota when a pod is created, so the third never exists and the scheduler never hears of it.
      The complaint is in the ReplicaSet's events:

      > exceeded quota: team
    proof: [{of: deployment/web, running: 2, pending: 0}]
  - start:
      like: two-workers
      objects: [{limitrange: defaults, spec: {limits: [{type: Container, default: {cpu: "5"}}]}}]
    given: [kubectl describe limitrange defaults]
    text: A **LimitRange** fills in what a container leaves out. Whoever wrote this one set only a `default` limit, of 5 CPUs.
    manifest: {pod: tiny}
    ask: Where will `tiny` go?
    choices: [Either worker, "Nowhere: it stays Pending", "Nowhere: the API server refuses it"]
    answer: "Nowhere: it stays Pending"
    reveal: |
      Without a `defaultRequest`, the default limit is the default request too. The pod that reaches the scheduler asks for
      5 CPUs, though its manifest asks for nothing.

      > 2 Insufficient cpu
    proof: [{of: pod/tiny, requests: {cpu: [5, 5]}}]
  - start:
      like: two-workers
      objects:
        - {pod: reports, node: node02, cpu: 2, memory: 4Gi}
        - {storageclass: local, provisioner: kubernetes.io/no-provisioner, volumeBindingMode: WaitForFirstConsumer}
        - pv: disk-in-node02
          spec:
            storageClassName: local
            capacity: {storage: 10Gi}
            accessModes: [ReadWriteOnce]
            local: {path: /mnt/disk}
            nodeAffinity:
              required: {nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [node02]}]}]}
        - {pvc: data, spec: {storageClassName: local, accessModes: [ReadWriteOnce], resources: {requests: {storage: 5Gi}}}}
    given: ["kubectl get pvc,pv"]
    text: The claim `data` is Pending. Its StorageClass says `WaitForFirstConsumer`, and has one volume, a disk inside `node02`.
    manifest: {pod: db, cpu: 1, spec: {volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]}}
    ask: Where will `db` go?
    choices: [node01, node02, "Nowhere: it stays Pending"]
    answer: node02
    reveal: |
      Such a claim waits for a pod on purpose. The scheduler then keeps only the nodes that can reach a suitable volume, and
      binds the claim and the pod together. From now on the volume ties its pods to that node.
    proof: [{of: pvc/data, has: {status: {phase: Bound}}}]
try:
  text: Cordon the disk's node and create the pod again. `node01` is empty, and still no use.
  commands: [kubectl cordon node02, kubectl replace --force -f db.yaml]
  proof: [{of: pod/db, pending: 1}]
