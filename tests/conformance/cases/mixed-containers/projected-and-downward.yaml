version: 2
title: A projected volume, a subPath and the downward API in one pod
nodes:
- name: node01
  cpu: 2
files:
  pod.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: mixed
      labels:
        tier: back
        app: mixed
    spec:
      terminationGracePeriodSeconds: 1
      volumes:
      - name: one
        configMap:
          name: settings
      - name: all
        projected:
          sources:
          - configMap:
              name: settings
              items:
              - key: mode
                path: conf/mode
          - secret:
              name: login
          - secret:
              name: absent
              optional: true
          - downwardAPI:
              items:
              - path: labels
                fieldRef:
                  fieldPath: metadata.labels
      containers:
      - name: main
        image: busybox:1.36
        command:
        - sh
        - -c
        - sleep 3600
        resources:
          requests:
            cpu: 250m
            memory: 32Mi
        env:
        - name: MILLI
          valueFrom:
            resourceFieldRef:
              resource: requests.cpu
              divisor: 1m
        - name: WHERE
          valueFrom:
            fieldRef:
              fieldPath: spec.nodeName
        - name: BOTH
          value: $(MILLI) on $(WHERE) $(NONE)
        volumeMounts:
        - name: all
          mountPath: /all
        - name: one
          mountPath: /etc/app.conf
          subPath: mode
steps:
- kubectl create configmap settings --from-literal=mode=fast && kubectl create secret generic login --from-literal=user=ada && kubectl apply -f pod.yaml && kubectl wait pod/mixed --for=condition=Ready --timeout=100s
- kubectl exec mixed -- ls /all
- kubectl exec mixed -- cat /all/labels
- kubectl exec mixed -- cat /all/conf/mode /all/user /etc/app.conf
- 'kubectl exec mixed -- sh -c ''echo "$BOTH"'' '
- kubectl exec mixed -- cat /var/run/secrets/kubernetes.io/serviceaccount/namespace
- kubectl exec mixed -- cat /all/nothing
