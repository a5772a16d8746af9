title: A claim that will not bind
like: two-workers
vary:
  size asked: [[10Gi, 20Gi], [5Gi, 50Gi], [8Gi, 12Gi], [2Gi, 3Gi]]
objects:
  - {pv: archive, spec: {storageClassName: manual, capacity: {storage: <size>}, accessModes: [ReadWriteOnce], hostPath: {path: /srv/archive}}}
  - {pvc: <app>-data, spec: {storageClassName: manual, accessModes: [ReadWriteOnce], resources: {requests: {storage: <asked>}}}}
  - {deployment: <app>, spec: {volumes: [{name: data, persistentVolumeClaim: {claimName: <app>-data}}]}}
exercise:
  topic: policy
  repair: true
  namespace: <ns>
  task: |
    The one replica of the Deployment `<app>` in the namespace `<ns>` is Pending. It should use the existing
    PersistentVolume `archive`, which is large enough for it.

    Get it running on that volume. Do not change the Deployment, or the volume's size, class or access modes.
  checks:
    - {title: The claim is bound to archive, points: 2, of: pvc/<app>-data, has: {spec: {volumeName: archive}, status: {phase: Bound}}}
    - {title: The replica runs, points: 2, of: deployment/<app>, running: 1}
  rules:
    - {title: The Deployment is unchanged, of: deployment/<app>, unchanged: true}
    - {title: The volume is unchanged, of: pv/archive, unchanged: [spec.capacity, spec.storageClassName, spec.accessModes]}
  hints:
    - Compare the claim with the volume, field by field.
    - An unbound claim's spec cannot be edited. Delete it and create it again under the same name.
  solutions:
    - note: The claim asked for more than the volume holds.
      steps:
        - replace: {pvc: <app>-data, spec: {storageClassName: manual, accessModes: [ReadWriteOnce], resources: {requests: {storage: <size>}}}}
      still_right:
        halve storage, lower storage: A claim may ask for less than the volume holds.
  mistakes:
    - note: The API server refuses this change.
      steps:
        - >-
          kubectl patch pvc <app>-data -n <ns> -p '{"spec": {"resources": {"requests": {"storage": "<size>"}}}}'
    - note: A bigger number does not make a bigger disk.
      steps:
        - >-
          kubectl patch pv archive -p '{"spec": {"capacity": {"storage": "<asked>"}}}'
