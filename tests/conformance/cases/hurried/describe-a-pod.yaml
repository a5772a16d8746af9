version: 1
title: Describing a pod that uses many fields
nodes:
- name: controlplane
  role: control-plane
- name: node01
files:
  pod.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: rich
      labels: {app: rich, tier: back}
      annotations: {note: hello}
    spec:
      priorityClassName: system-cluster-critical
      nodeSelector: {kubernetes.io/os: linux, kubernetes.io/arch: amd64}
      tolerations:
      - {operator: Exists, effect: NoSchedule}
      - {key: a, value: b}
      topologySpreadConstraints:
      - {maxSkew: 1, topologyKey: kubernetes.io/hostname, whenUnsatisfiable: ScheduleAnyway, labelSelector: {matchLabels: {app: rich}}}
      initContainers:
      - {name: setup, image: busybox, command: [sh, -c, "echo a\necho b"]}
      containers:
      - name: main
        image: nginx
        args: [--port, "80"]
        ports: [{containerPort: 80, name: http}, {containerPort: 53, protocol: UDP, hostPort: 5353}]
        envFrom: [{configMapRef: {name: cfg}, prefix: X_}, {secretRef: {name: sec, optional: true}}]
        env:
        - {name: A, value: b}
        - {name: NODE, valueFrom: {fieldRef: {fieldPath: spec.nodeName}}}
        - {name: POD, valueFrom: {fieldRef: {fieldPath: metadata.name}}}
        - {name: PW, valueFrom: {secretKeyRef: {name: sec, key: pw}}}
        - {name: MODE, valueFrom: {configMapKeyRef: {name: cfg, key: mode}}}
        resources: {requests: {cpu: 100m, memory: 64Mi}, limits: {memory: 128Mi}}
        livenessProbe: {httpGet: {path: /healthz, port: 80}, initialDelaySeconds: 3}
        readinessProbe: {exec: {command: [cat, /ready]}}
        startupProbe: {tcpSocket: {port: http}}
        volumeMounts: [{name: scratch, mountPath: /scratch}, {name: cfg, mountPath: /cfg, readOnly: true, subPath: a}]
      volumes:
      - {name: scratch, emptyDir: {}}
      - {name: cfg, configMap: {name: cfg}}
      - {name: sec, secret: {secretName: sec}}
      - {name: host, hostPath: {path: /data}}
steps:
- k apply -f pod.yaml
- k describe po rich | sed -n '/^Labels/,/^Status/p'
- k describe po rich | sed -n '/^Containers/,/^Conditions/p' | grep -vE 'State|Started|Ready|Restart|ID:'
- k describe po rich | sed -n '/^Volumes/,/^Events/p'
- k describe po ri | head -n 4
- k run big --image=nginx --overrides='{"spec":{"nodeSelector":{"disk":"ssd"}}}'
- k describe pod big | sed '/^Events/q'
- k describe pods -l app=none
- 'k describe pod | grep ^Name:'
- k describe
- k describe po/big --show-events=false | tail -n 3
- k describe deploy
