version: 2
title: A pod with a nodeName waits for a claim that is missing, then unbound
nodes:
- name: node01
  cpu: 2
files:
  p.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: app
      labels: {app: app}
    spec:
      nodeName: node01
      containers: [{name: main, image: "nginx:1.27", volumeMounts: [{name: data, mountPath: /data}]}]
      volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]
  claim.yaml: |
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: data}
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
  disk.yaml: |
    apiVersion: v1
    kind: PersistentVolume
    metadata: {name: disk}
    spec: {capacity: {storage: 1Gi}, accessModes: [ReadWriteOnce], hostPath: {path: /var/lib/shop}}
steps:
- kubectl apply -f p.yaml && sleep 30
- kubectl get pods --no-headers | awk '{print $1, $2, $3, $4}'
- kubectl get events --field-selector involvedObject.name=app,reason=FailedMount -o custom-columns=T:.type,M:.message --no-headers | sort -u | grep -v kube-api
- kubectl apply -f claim.yaml && sleep 40
- kubectl get events --field-selector involvedObject.name=app,reason=FailedMount -o custom-columns=T:.type,M:.message --no-headers | sort -u | grep -v kube-api
- kubectl apply -f disk.yaml && kubectl wait pod/app --for=condition=Ready --timeout=150s
