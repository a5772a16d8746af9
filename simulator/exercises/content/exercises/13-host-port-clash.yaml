title: More replicas than ports
like: two-workers
vary:
  port count: [[8080, 3], [9090, 4], [3000, 5]]
objects: [{deployment: <app>, replicas: <count>, container: {ports: [{containerPort: <port>, hostPort: <port>}]}}]
exercise:
  topic: resources
  repair: true
  namespace: <ns>
  task: |
    The Deployment `<app>` in the namespace `<ns>` should have <count> running replicas on the workers, and has two.
    Its clients reach it only through a Service, on the container's port <port>, which must stay declared.

    Repair the Deployment. Do not change the nodes.
  checks:
    - {title: All <count> replicas run on the workers, points: 3, of: deployment/<app>, running: <count>, nodes: [node01, node02]}
  rules:
    - title: The container port stays
      of: deployment/<app>
      has: {pod: {containers: [{ports: [{containerPort: <port>}]}]}}
    - {title: The nodes are unchanged, of: nodes, unchanged: true}
  hints:
    - Describe a Pending pod, and read its event.
    - Only one pod on a node can hold a given `hostPort`. A Service does not need one.
  solutions:
    - note: Without the host port, any number of replicas can share a node.
      steps:
        - >-
          kubectl patch deployment <app> -n <ns> --type json
          -p '[{"op": "remove", "path": "/spec/template/spec/containers/0/ports/0/hostPort"}]'
  mistakes:
    - note: Another host port clashes in the same way.
      steps:
        - >-
          kubectl patch deployment <app> -n <ns> --type json
          -p '[{"op": "replace", "path": "/spec/template/spec/containers/0/ports/0/hostPort", "value": 31000}]'
    - {note: Scaling down hides the problem., steps: [kubectl scale deployment <app> -n <ns> --replicas=2]}
