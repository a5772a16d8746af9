version: 2
title: A misspelt built-in provisioner leaves its claim waiting
nodes:
- name: node01
files:
  class.yaml: |
    apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {name: s}
    provisioner: kubernetes.io/no-provisoner
  claim.yaml: |
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: typo}
    spec: {storageClassName: s, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
steps:
- kubectl apply -f class.yaml && sleep 3 && kubectl apply -f claim.yaml && sleep 3
- kubectl get pvc; kubectl get pvc typo -o jsonpath='{.metadata.annotations}' | grep -c storage-provisioner
- kubectl get events --field-selector involvedObject.name=typo -o custom-columns=TYPE:.type,REASON:.reason,FROM:.source.component,MESSAGE:.message
