# The editor's Insert menu. A rule goes into the pod spec at the cursor, under the parents that `under` names, and
# joins those that are there already. One without `under` is a manifest of its own. APP is the pod's app label.
# A rule's title is in snippets.py, where it can be translated. A manifest's title is its kind.
node-selector:
  under: []
  text: |
    nodeSelector:
      disk: ssd
required-node-affinity:
  under: [affinity, nodeAffinity]
  text: |
    requiredDuringSchedulingIgnoredDuringExecution:
      nodeSelectorTerms:
      - matchExpressions:
        - key: disk
          operator: In
          values: [ssd]
preferred-node-affinity:
  under: [affinity, nodeAffinity]
  text: |
    preferredDuringSchedulingIgnoredDuringExecution:
    - weight: 50
      preference:
        matchExpressions:
        - key: disk
          operator: In
          values: [ssd]
required-pod-affinity:
  under: [affinity, podAffinity]
  text: |
    requiredDuringSchedulingIgnoredDuringExecution:
    - topologyKey: kubernetes.io/hostname
      labelSelector:
        matchLabels: {app: db}
preferred-pod-affinity:
  under: [affinity, podAffinity]
  text: |
    preferredDuringSchedulingIgnoredDuringExecution:
    - weight: 50
      podAffinityTerm:
        topologyKey: kubernetes.io/hostname
        labelSelector:
          matchLabels: {app: db}
required-anti-affinity:
  under: [affinity, podAntiAffinity]
  text: |
    requiredDuringSchedulingIgnoredDuringExecution:
    - topologyKey: kubernetes.io/hostname
      labelSelector:
        matchLabels: {app: APP}
preferred-anti-affinity:
  under: [affinity, podAntiAffinity]
  text: |
    preferredDuringSchedulingIgnoredDuringExecution:
    - weight: 50
      podAffinityTerm:
        topologyKey: kubernetes.io/hostname
        labelSelector:
          matchLabels: {app: APP}
toleration:
  under: []
  text: |
    tolerations:
    - key: gpu
      operator: Exists
      effect: NoSchedule
spread:
  under: []
  text: |
    topologySpreadConstraints:
    - maxSkew: 1
      topologyKey: topology.kubernetes.io/zone
      whenUnsatisfiable: DoNotSchedule
      labelSelector:
        matchLabels: {app: APP}
requests:
  under: [containers, 0]
  text: |
    resources:
      requests: {cpu: 500m, memory: 512Mi}
      limits: {memory: 1Gi}
host-port:
  under: [containers, 0]
  text: |
    ports:
    - {containerPort: 80, hostPort: 8080}
priority:
  under: []
  text: |
    priorityClassName: urgent
gate:
  under: []
  text: |
    schedulingGates:
    - name: example.com/approval
pod:
  text: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: app
      labels: {app: app}
    spec:
      containers:
      - name: app
        image: nginx
        resources:
          requests: {cpu: 500m, memory: 512Mi}
deployment:
  text: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: api
    spec:
      replicas: 3
      selector:
        matchLabels: {app: api}
      template:
        metadata:
          labels: {app: api}
        spec:
          containers:
          - name: api
            image: nginx
            resources:
              requests: {cpu: 500m, memory: 512Mi}
daemon-set:
  text: |
    apiVersion: apps/v1
    kind: DaemonSet
    metadata:
      name: agent
    spec:
      selector:
        matchLabels: {app: agent}
      template:
        metadata:
          labels: {app: agent}
        spec:
          containers:
          - name: agent
            image: busybox
            command: [sleep, infinity]
priority-class:
  text: |
    apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata:
      name: urgent
    value: 1000
disruption-budget:
  text: |
    apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata:
      name: web
    spec:
      minAvailable: 1
      selector:
        matchLabels: {app: web}
