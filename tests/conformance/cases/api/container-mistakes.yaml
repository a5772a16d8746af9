version: 1
title: Mistakes in containers and workloads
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
        resources:
          requests:
            gpu: 1
  b.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: b
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests:
            cpu: -1
  c.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: c
    spec:
      containers:
      - name: main
        image: null
  d.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: d
    spec:
      containers: []
  e.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: e
    spec:
      containers:
      - name: Main
        image: nginx:1.27
  f.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: f
    spec:
      containers:
      - name: main
        image: nginx:1.27
        ports:
        - containerPort: '80'
  g.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: g
    spec:
      containers:
      - name: main
        image: nginx:1.27
        volumeMounts:
        - name: data
          mountPath: /d
  h.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: h
    spec:
      containers:
      - name: main
        image: nginx:1.27
      restartPolicy: never
  i.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: i
    spec:
      containers:
      - name: main
        image: nginx:1.27
        env:
        - name: A
          value: 1
  j.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: j
    spec:
      containers:
      - name: main
        image: nginx:1.27
        requests:
          cpu: 1
  k.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: k
    spec:
      containers:
      - name: main
        image: nginx:1.27
        nodeSelector:
          a: b
        tolerations: []
  l.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: l
    spec:
      containers:
      - name: main
        image: nginx:1.27
      initContainers:
      - name: main
        image: x
  m.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: m
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          requests:
            cpu: 2
      resources:
        requests:
          cpu: 1
  o.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: o
    spec:
      containers:
      - name: main
        image: nginx:1.27
        restartPolicy: Always
  p.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: p
    spec:
      containers:
      - name: main
        image: nginx:1.27
        resources:
          limits:
            example.com/gpu: 2
          requests:
            example.com/gpu: 1
  q.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: q
      namespace: nowhere
    spec:
      containers:
      - name: main
        image: nginx:1.27
  r.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: r
    spec:
      template:
        metadata:
          labels:
            app: r
        spec:
          containers:
          - name: main
            image: nginx:1.27
  s.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: s
    spec:
      selector:
        matchLabels:
          app: s
      template:
        metadata:
          labels:
            app: s
        spec:
          containers:
          - name: main
            image: nginx:1.27
      replicas: -1
  t.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: t
    spec:
      selector:
        matchLabels:
          app: t
      template:
        metadata:
          labels:
            app: t
        spec:
          containers:
          - name: main
            image: nginx:1.27
      replicas: '2'
  u.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: u
    spec:
      selector:
        matchLabels:
          app: u
      template:
        metadata:
          labels:
            app: u
        spec:
          containers:
          - name: main
            image: nginx:1.27
          restartPolicy: Never
  v.yaml: |
    apiVersion: batch/v1
    kind: Job
    metadata:
      name: v
    spec:
      template:
        metadata:
          labels:
            app: v
        spec:
          containers:
          - name: main
            image: nginx:1.27
  w.yaml: |
    apiVersion: apps/v1
    kind: DaemonSet
    metadata:
      name: w
    spec:
      template:
        metadata:
          labels:
            app: w
        spec:
          containers:
          - name: main
            image: nginx:1.27
  x.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: x
    spec:
      selector:
        matchLabels:
          app: x
      template:
        metadata:
          labels:
            app: x
        spec:
          containers:
          - name: main
            image: nginx:1.27
      strategy:
        type: recreate
  z.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: z
    spec:
      selector:
        matchLabels:
          app: z
      template:
        metadata:
          labels:
            app: z
        spec:
          containers:
          - name: main
            image: nginx:1.27
      strategy:
        rollingUpdate:
          maxSurge: '1'
  aa.yaml: |
    apiVersion: apps/v1
    kind: DaemonSet
    metadata:
      name: aa
    spec:
      selector:
        matchLabels:
          app: aa
      template:
        metadata:
          labels:
            app: aa
        spec:
          containers:
          - name: main
            image: nginx:1.27
      strategy: {}
  ab.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: ab
    spec:
      selector:
        matchLabels:
          app: ab
  ac.yaml: |
    apiVersion: apps/v1
    kind: StatefulSet
    metadata:
      name: ac
    spec:
      template:
        metadata:
          labels:
            app: ac
        spec:
          containers:
          - name: main
            image: nginx:1.27
  ad.yaml: |
    apiVersion: batch/v1
    kind: Job
    metadata:
      name: ad
    spec:
      selector:
        matchLabels:
          app: ad
      template:
        metadata:
          labels:
            app: ad
        spec:
          containers:
          - name: main
            image: nginx:1.27
          restartPolicy: Never
  ba.yaml: |
    apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata:
      name: ba
    spec:
      minAvailable: 1
      maxUnavailable: 1
  bb.yaml: |
    apiVersion: v1
    kind: ResourceQuota
    metadata:
      name: bb
    spec:
      hard:
        request.cpu: 1
  bc.yaml: |
    apiVersion: v1
    kind: LimitRange
    metadata:
      name: bc
    spec:
      limits:
      - type: Container
        min:
          cpu: 2
        max:
          cpu: 1
  bd.yaml: |
    apiVersion: v1
    kind: LimitRange
    metadata:
      name: bd
    spec:
      limits:
      - type: Container
        default:
          cpu: 1
        defaultRequest:
          cpu: 2
  be.yaml: |
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata:
      name: be
    spec:
      accessModes:
      - RWO
  bf.yaml: |
    apiVersion: v1
    kind: PersistentVolume
    metadata:
      name: bf
    spec:
      accessModes:
      - ReadWriteOnce
      capacity:
        storage: 1Gi
      local:
        path: /d
  system-mine.yaml: |
    apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata:
      name: system-mine
    value: 1
  bg.yaml: |
    apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata:
      name: bg
    spec:
      value: 1
  1bh.yaml: |
    apiVersion: v1
    kind: Service
    metadata:
      name: 1bh
    spec: {}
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
- kubectl apply -f aa.yaml
- kubectl apply -f ab.yaml
- kubectl apply -f ac.yaml
- kubectl apply -f ad.yaml
- kubectl apply -f ba.yaml
- kubectl apply -f bb.yaml
- kubectl apply -f bc.yaml
- kubectl apply -f bd.yaml
- kubectl apply -f be.yaml
- kubectl apply -f bf.yaml
- kubectl apply -f system-mine.yaml
- kubectl apply -f bg.yaml
- kubectl apply -f 1bh.yaml
