# What every lesson and exercise can use.

# A file says `like: NAME`. Its own `nodes` are laid over these, by name.
clusters:
  two-workers:
    - &control-plane {name: controlplane, role: control-plane}
    - {name: node01}
    - {name: node02}
  three-workers:
    - *control-plane
    - {name: node01}
    - {name: node02}
    - {name: node03}
  two-zones:
    - *control-plane
    - {name: node01, labels: {topology.kubernetes.io/zone: east}}
    - {name: node02, labels: {topology.kubernetes.io/zone: east}}
    - {name: node03, labels: {topology.kubernetes.io/zone: west}}
    - {name: node04, labels: {topology.kubernetes.io/zone: west}}

# Variant N takes row N of each list, wrapping round. The lengths differ, so the combinations rarely repeat.
vary:
  ns: [harbor, meadow, quarry, summit, tundra]
  app other:
    - [checkout, ledger]
    - [catalog, search]
    - [billing, mailer]
    - [tracker, router]
    - [gallery, resizer]
    - [booking, pricing]
    - [profile, session]
  a b c:
    - [node02, node03, node01]
    - [node01, node02, node03]
    - [node03, node01, node02]

# Added to every exercise.
small_print: "*In every task: do not set `nodeName`, and do not add, remove or resize nodes.*"
rules:
  - {title: "No node is added, removed or resized", of: nodes, unchanged: [status.allocatable]}
  - {title: No pod is placed by nodeName, of: pods, scheduled: true}
