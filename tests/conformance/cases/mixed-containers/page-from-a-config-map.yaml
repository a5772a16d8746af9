version: 2
title: nginx serves a mounted ConfigMap, which hides the page of the image
nodes:
- name: node01
  cpu: 2
files:
  pod.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: site
    spec:
      terminationGracePeriodSeconds: 1
      volumes:
      - name: page
        configMap:
          name: page
      containers:
      - name: web
        image: nginx:1.27
        volumeMounts:
        - name: page
          mountPath: /usr/share/nginx/html
        readinessProbe:
          httpGet:
            path: /health.html
            port: 80
          periodSeconds: 2
      - name: client
        image: busybox:1.36
        command:
        - sh
        - -c
        - sleep 3600
steps:
- kubectl create configmap page --from-literal=about.html=about-us && kubectl apply -f pod.yaml && kubectl wait pod/site --for=jsonpath='{.status.phase}'=Running --timeout=100s && sleep 8
- kubectl get pod site --no-headers | awk '{print $2, $3}'
- kubectl exec site -c client -- wget -qO- http://127.0.0.1/about.html
- kubectl exec site -c client -- wget -qO- http://127.0.0.1/health.html
- kubectl exec site -c web -- ls /usr/share/nginx/html
- kubectl patch configmap page -p '{"data":{"health.html":"ok"}}' && kubectl annotate pod site nudge=1 && kubectl wait pod/site --for=condition=Ready --timeout=100s
