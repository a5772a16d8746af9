version: 2
title: Parts of volumes, the pod's own fields, and who may write where
nodes:
- name: node01
  cpu: 2
files:
  app.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: app
      labels: {app: app}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
      - name: main
        image: busybox:1.36
        command: [sleep, '3600']
        workingDir: /cache
        resources:
          requests: {cpu: 250m}
        securityContext: {readOnlyRootFilesystem: true}
        volumeMounts:
        - {name: settings, mountPath: /scripts}
        - {name: settings, mountPath: /etc/mode, subPath: mode}
        - {name: all, mountPath: /all}
        - {name: own, mountPath: /own}
        - {name: cache, mountPath: /cache}
      volumes:
      - name: settings
        configMap: {name: settings}
      - name: all
        projected:
          sources:
          - configMap:
              name: settings
              items:
              - {key: mode, path: deep/m}
      - name: own
        downwardAPI:
          items:
          - path: labels
            fieldRef: {fieldPath: metadata.labels}
          - path: cpu
            resourceFieldRef: {containerName: main, resource: requests.cpu}
      - name: cache
        emptyDir: {}
steps:
- kubectl create configmap settings --from-literal=mode=old --from-literal=run.sh='echo ran'
- kubectl apply -f app.yaml && kubectl wait pod/app --for=condition=Ready --timeout=120s
- kubectl exec app -- cat /etc/mode /all/deep/m
- kubectl exec app -- ls /all /own
- kubectl exec app -- cat /own/labels /own/cpu
- kubectl exec app -- id
- kubectl exec app -- whoami
- kubectl exec app -- touch /x
- kubectl exec app -- sh -c 'echo a > /etc/mode'
- kubectl exec app -- mkdir /cache/d
- kubectl exec app -- rm /all/deep/m
- kubectl exec app -- sh -c 'pwd; echo $HOME; hostname'
- kubectl exec app -- sh -c '/scripts/run.sh'
- kubectl exec app -- sh /scripts/run.sh
- 'kubectl exec app -- /scripts/run.sh 2>&1 | grep -o ''exec: .*denied'''
- 'kubectl exec app -- /nope 2>&1 | grep -o ''exec: .*directory'''
- kubectl patch configmap settings -p '{"data":{"mode":"new"}}' && kubectl label pod app tier=web && sleep 100
- kubectl exec app -- cat /etc/mode /all/deep/m /own/labels
