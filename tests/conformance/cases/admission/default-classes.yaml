title: Default classes for claims and ingresses, and the older annotations
nodes:
- name: node01
files:
  classes.yaml: |
    apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {name: old, annotations: {storageclass.beta.kubernetes.io/is-default-class: "true"}}
    provisioner: kubernetes.io/no-provisioner
    volumeBindingMode: WaitForFirstConsumer
    ---
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: plain}
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
    ---
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: annotated, annotations: {volume.beta.kubernetes.io/storage-class: other}}
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
    ---
    apiVersion: networking.k8s.io/v1
    kind: IngressClass
    metadata: {name: nginx, annotations: {ingressclass.kubernetes.io/is-default-class: "true"}}
    spec: {controller: k8s.io/ingress-nginx}
steps:
- kubectl apply -f classes.yaml
- kubectl get sc,pvc
- kubectl get pvc -o jsonpath='{.items[*].spec.storageClassName}'
- kubectl describe pvc annotated | grep StorageClass
- kubectl create ingress plain --rule='a.example.com/*=web:80,tls=a.example.com'
- kubectl create ingress annotated --rule='b.example.com/=web:80' --annotation=kubernetes.io/ingress.class=other
- kubectl get ingress
- |
  echo '{"apiVersion":"v1","kind":"Namespace","metadata":{"generateName":"team-"}}' |
    kubectl create -f - -o go-template='{{eq .metadata.name (index .metadata.labels "kubernetes.io/metadata.name")}}'
