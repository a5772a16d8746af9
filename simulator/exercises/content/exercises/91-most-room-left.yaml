title: Where is the most room?
like: three-workers
vary:
  load free: [[1500m, 2500], [1250m, 2750], [1800m, 2200], [1100m, 2900]]
nodes: [{name: <b>, cpu: 8}]
objects:
  - {pod: <app>-1, node: <a>, cpu: <load>}
  - {pod: <app>-2, node: <b>, cpu: 6500m}
  - {pod: <other>, node: <c>, cpu: 3}
usage: {<app>-1: {cpu: 3600m}, <app>-2: {cpu: 900m}, <other>: {cpu: 50m}}
exercise:
  topic: diagnosis
  namespace: <ns>
  task: |
    What is the largest CPU request that a new pod could make and still be scheduled on a worker, and which worker would take it?

    Write the worker's name on the first line of `~/room.txt`, and the request on the second, in millicores, as in `750m`.
    Leave the pods alone.
  checks: [{title: The file gives the worker and the request, points: 3, file: room.txt, ordered_lines: [<a>, <free>m]}]
  rules: [{title: The pods are left alone, of: pods, undisturbed: true}]
  hints:
    - "`kubectl top` shows use. The scheduler does not look at use."
    - In `kubectl describe node`, take the requests under "Allocated resources" from the allocatable CPU.
  solutions:
    - note: The busiest node has the most room, since room is counted in requests.
      steps: [kubectl describe nodes | grep -e ^Name -e ' cpu', echo <a> > ~/room.txt, echo <free>m >> ~/room.txt]
  mistakes:
    - {note: This is the node with the lowest use., steps: [echo <c> > ~/room.txt, echo 3950m >> ~/room.txt]}
    - {note: This is the largest node., steps: [echo <b> > ~/room.txt, echo 1500m >> ~/room.txt]}
