title: Pod affinity
summary: topologyKey, namespaces, and the first replica.
topic: pod-placement
parts:
  - start:
      like: two-zones
      objects: [{pod: cache, node: node01, cpu: 1, memory: 2Gi}]
    text: |
      Pod affinity places a pod near other *pods*. The `topologyKey` says what near means: nodes with the same value of that
      label form one domain.

      `cache` runs on `node01`, in the zone `east`.
    manifest: {pod: web, cpu: 1, memory: 2Gi, near: [{app: cache, per: topology.kubernetes.io/zone}]}
    ask: Where will `web` go?
    choices: [node01, node02, node03 or node04]
    answer: node02
    reveal: |
      The rule asks for the same *zone*, so both eastern nodes pass, and the emptier one wins. For the same node, use
      `kubernetes.io/hostname`.
  - text: This manifest comes from someone's study notes. Look closely at what stands under `required…`.
    manifest:
      pod: noted
      spec:
        affinity:
          podAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
              labelSelector: {matchLabels: {app: cache}}
              topologyKey: kubernetes.io/hostname
    ask: What happens to `noted`?
    choices: [It runs beside cache, "It runs anywhere: the rule is ignored", The API server refuses it]
    answer: The API server refuses it
    myth: "`labelSelector` can sit directly under a pod's `required…` key."
    reveal: |
      For pod affinity that key takes a *list* of terms, so `labelSelector` needs a dash before it. For node affinity the
      same key takes a mapping, which is why the slip is so common.
    proof: [{of: pod/noted, absent: true}]
  - given: [kubectl create namespace shop]
    text: "`cache` is in the namespace `default`. This pod is in `shop`, and its term has a `namespaces` list."
    manifest: {pod: cart, namespace: shop, near: [{app: cache, namespaces: [default]}]}
    ask: Where will `cart` go?
    choices: [node01, Any worker, "Nowhere: it stays Pending"]
    answer: node01
    myth: Pod affinity sees only its own namespace.
    reveal: |
      Its own namespace is just the default. `namespaces` names others, and `namespaceSelector: {}` means all of them. An
      empty `namespaces` list does not: it means the pod's own.
  - start: {like: two-zones}
    text: These replicas must each run on a node that has a pod labelled `app=flock`. There is no such pod yet.
    manifest: {deployment: flock, replicas: 3, near: [{app: flock}]}
    ask: What happens to the 3 replicas?
    choices: [All stay Pending, All run on one node, They spread over three nodes]
    answer: All run on one node
    reveal: |
      There is one exception to required affinity. When no pod matches anywhere, and the new pod matches its own term, it may
      go to any node. The first replica picks the place, and the others must follow.
    proof: [{of: deployment/flock, running: 3, counts: [3]}]
try:
  text: Ask for more than one node can hold. The last replica waits, although other nodes are empty.
  commands: [kubectl scale deployment flock --replicas=0, kubectl set resources deployment flock --requests=cpu=1, kubectl scale deployment flock --replicas=5]
  proof: [{of: deployment/flock, running: 4, pending: 1}]
