version: 1
title: Mistakes in the fields that place a pod
nodes:
- name: node01
files:
  a.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: a
    spec:
      containers:
      - name: main
        image: nginx:1.27
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
            - matchExpressions:
              - key: disk
                operator: Equals
                values:
                - ssd
  b.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: b
    spec:
      containers:
      - name: main
        image: nginx:1.27
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
            - matchExpressions:
              - key: disk
                operator: In
  c.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: c
    spec:
      containers:
      - name: main
        image: nginx:1.27
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
            - matchExpressions:
              - key: disk
                operator: Exists
                values:
                - ssd
  d.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: d
    spec:
      containers:
      - name: main
        image: nginx:1.27
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
            - matchExpressions:
              - key: cores
                operator: Gt
                values:
                - 4
  e.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: e
    spec:
      containers:
      - name: main
        image: nginx:1.27
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
            - matchExpressions:
              - key: cores
                operator: Gt
                values:
                - '4'
                - '5'
  f.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: f
    spec:
      containers:
      - name: main
        image: nginx:1.27
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
            - matchFields:
              - key: name
                operator: In
                values:
                - a
  g.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: g
    spec:
      containers:
      - name: main
        image: nginx:1.27
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
            - matchExpressions:
              - key: disk
                operator: In
                values: ssd
  h.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: h
    spec:
      containers:
      - name: main
        image: nginx:1.27
      tolerations:
      - value: x
  i.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: i
    spec:
      containers:
      - name: main
        image: nginx:1.27
      tolerations:
      - key: a
        operator: Equals
  j.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: j
    spec:
      containers:
      - name: main
        image: nginx:1.27
      tolerations:
      - key: a
        effect: noschedule
  k.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: k
    spec:
      containers:
      - name: main
        image: nginx:1.27
      topologySpreadConstraints:
      - maxSkew: 0
        topologyKey: zone
        whenUnsatisfiable: DoNotSchedule
        labelSelector:
          matchLabels:
            app: a
  l.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: l
    spec:
      containers:
      - name: main
        image: nginx:1.27
      topologySpreadConstraints:
      - maxSkew: 1
        topologyKey: zone
        labelSelector:
          matchLabels:
            app: a
  m.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: m
    spec:
      containers:
      - name: main
        image: nginx:1.27
      topologySpreadConstraints:
      - maxSkew: 1
        topologyKey: zone
        whenUnsatisfiable: ScheduleAnyway
        minDomains: 2
        labelSelector:
          matchLabels:
            app: a
  o.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: o
    spec:
      containers:
      - name: main
        image: nginx:1.27
      topologySpreadConstraints:
      - maxSkew: 1
        topologyKey: zone
        whenUnsatisfiable: ScheduleAnyway
  p.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: p
    spec:
      containers:
      - name: main
        image: nginx:1.27
      topologySpreadConstraints:
      - maxSkew: 1
        topologyKey: zone
        whenUnsatisfiable: DoNotSchedule
        labelSelector:
          matchLabels:
            app: a
      - maxSkew: 1
        topologyKey: zone
        whenUnsatisfiable: DoNotSchedule
        labelSelector:
          matchLabels:
            app: a
  q.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: q
    spec:
      containers:
      - name: main
        image: nginx:1.27
      nodeSelector:
      - disk
  r.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: r
    spec:
      containers:
      - name: main
        image: nginx:1.27
      nodeSelector: disk=ssd
  s.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: s
    spec:
      containers:
      - name: main
        image: nginx:1.27
      nodeSelector:
        node-role.kubernetes.io/master: ''
      tolerations:
      - key: node-role.kubernetes.io/master
        effect: NoSchedule
  t.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: t
    spec:
      containers:
      - name: main
        image: nginx:1.27
      affinity:
        podAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - podAffinityTerm:
              topologyKey: zone
              labelSelector:
                matchLabels:
                  app: a
  u.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: u
      labels:
        app: a
    spec:
      containers:
      - name: main
        image: nginx:1.27
      affinity:
        podAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: zone
            matchLabelKeys:
            - app
            labelSelector:
              matchLabels:
                app: a
  v.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: v
    spec:
      containers:
      - name: main
        image: nginx:1.27
      nodeName: Node01
  w.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: w
    spec:
      containers:
      - name: main
        image: nginx:1.27
      priority: 100
  x.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: x
    spec:
      containers:
      - name: main
        image: nginx:1.27
      runtimeClassName: kata
  z.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: z
    spec:
      containers:
      - name: main
        image: nginx:1.27
      nodeName: node01
      schedulingGates:
      - name: a
  a.b.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: a.b
    spec:
      containers:
      - name: main
        image: nginx:1.27
  aa.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: aa
      labels:
        app: a
    spec:
      containers:
      - name: main
        image: nginx:1.27
      topologySpreadConstraints:
      - maxSkew: 1
        topologyKey: zone
        whenUnsatisfiable: DoNotSchedule
        matchLabelKeys:
        - app
        labelSelector:
          matchLabels:
            app: a
  ab.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: ab
    spec:
      containers:
      - name: main
        image: nginx:1.27
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
            - matchExpressions:
              - key: cores
                operator: Gt
                values:
                - many
  ac.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: ac
    spec:
      containers:
      - name: main
        image: nginx:1.27
      preemptionPolicy: Never
steps:
- kubectl apply -f a.yaml
- kubectl apply -f b.yaml
- kubectl apply -f c.yaml
- kubectl apply -f d.yaml
- kubectl apply -f e.yaml
- kubectl apply -f f.yaml
- kubectl apply -f g.yaml
- kubectl apply -f h.yaml
- kubectl apply -f i.yaml
- kubectl apply -f j.yaml
- kubectl apply -f k.yaml
- kubectl apply -f l.yaml
- kubectl apply -f m.yaml
- kubectl apply -f o.yaml
- kubectl apply -f p.yaml
- kubectl apply -f q.yaml
- kubectl apply -f r.yaml
- kubectl apply -f s.yaml
- kubectl apply -f t.yaml
- kubectl apply -f u.yaml
- kubectl apply -f v.yaml
- kubectl apply -f w.yaml
- kubectl apply -f x.yaml
- kubectl apply -f z.yaml
- kubectl apply -f a.b.yaml
- kubectl apply -f aa.yaml
- kubectl apply -f ab.yaml
- kubectl apply -f ac.yaml
