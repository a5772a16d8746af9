title: Follow the volume
like: three-workers
vary:
  size: [5Gi, 10Gi, 20Gi, 8Gi]
objects:
  - {storageclass: local, provisioner: kubernetes.io/no-provisioner, volumeBindingMode: WaitForFirstConsumer}
  - pv: <app>-disk
    spec:
      storageClassName: local
      capacity: {storage: <size>}
      accessModes: [ReadWriteOnce]
      local: {path: /mnt/disk}
      nodeAffinity:
        required: {nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [<a>]}]}]}
exercise:
  topic: policy
  namespace: <ns>
  task: |
    The PersistentVolume `<app>-disk` is a disk in one of the workers. In the namespace `<ns>`, create a claim `<app>-data` that binds
    to it, and a Pod `<app>` from the image `nginx:1.27` that mounts the claim at `/data`.

    Give the Pod no node selector or affinity, and do not change the volume's class, size or node.
  checks:
    - {title: The claim is bound to the volume, points: 2, of: pvc/<app>-data, has: {spec: {volumeName: <app>-disk}, status: {phase: Bound}}}
    - title: The Pod mounts the claim and runs beside the disk
      points: 2
      of: pod/<app>
      running: 1
      nodes: [<a>]
      has:
        pod:
          nodeSelector: null
          affinity: null
          containers:
            - image: nginx:1.27
              volumeMounts: [{mountPath: /data, volume: {persistentVolumeClaim: {claimName: <app>-data}}}]
  rules: [{title: The volume is unchanged, of: pv/<app>-disk, unchanged: [spec.storageClassName, spec.capacity, spec.nodeAffinity]}]
  hints:
    - The claim must match the volume's class and access mode, and ask for no more than its size.
    - With WaitForFirstConsumer, the claim stays Pending until a pod uses it. That is not a fault.
  solutions:
    - note: The scheduler picks the node and the volume together.
      steps:
        - apply:
            - {pvc: <app>-data, spec: {storageClassName: local, accessModes: [ReadWriteOnce], resources: {requests: {storage: <size>}}}}
            - &pod
              pod: <app>
              container: {volumeMounts: [{name: data, mountPath: /data}]}
              spec: {volumes: [{name: data, persistentVolumeClaim: {claimName: <app>-data}}]}
      still_right:
        halve storage, lower storage: A claim may ask for less than the volume holds.
  mistakes:
    - note: Without the class, the claim matches no volume.
      steps: [{apply: [{pvc: <app>-data, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: <size>}}}}, *pod]}]
    - note: The volume does not offer that access mode.
      steps:
        - apply: [{pvc: <app>-data, spec: {storageClassName: local, accessModes: [ReadWriteMany], resources: {requests: {storage: <size>}}}}, *pod]
