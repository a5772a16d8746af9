title: Cap a namespace
like: two-workers
vary:
  pods cpu memory: [[5, 2, 4Gi], [8, 3, 6Gi], [4, 1500m, 3Gi], [10, 4, 8Gi]]
exercise:
  topic: policy
  namespace: <ns>
  task: |
    Create a ResourceQuota `<ns>-quota` that allows the namespace `<ns>` at most <pods> pods, which together may request at most
    `<cpu>` CPU and `<memory>` of memory. Limits must stay unrestricted.
  checks:
    - {title: The number of pods is capped, of: quota/<ns>-quota, has: {spec: {hard: {pods: <pods>}}}}
    - title: Requests are capped at the right amounts
      points: 2
      ahead:
        - caption: read the quota
          run: >-
            kubectl get quota <ns>-quota -n <ns> -o
            jsonpath='cpu {.spec.hard.cpu}{.spec.hard.requests\.cpu}, memory {.spec.hard.memory}{.spec.hard.requests\.memory}.'
      prints: cpu <cpu>, memory <memory>.
    - {title: Limits are not capped, of: quota/<ns>-quota, has: {spec: {hard: {limits.cpu: null, limits.memory: null}}}}
  hints:
    - "`kubectl create quota --help` has an example."
    - The names are `pods`, `requests.cpu` and `requests.memory`.
  solutions:
    - note: A quota sums over the whole namespace.
      steps: ["kubectl create quota <ns>-quota -n <ns> --hard=pods=<pods>,requests.cpu=<cpu>,requests.memory=<memory>"]
    - note: Plain `cpu` and `memory` mean requests too.
      steps: ["kubectl create quota <ns>-quota -n <ns> --hard=pods=<pods>,cpu=<cpu>,memory=<memory>"]
  mistakes:
    - {note: These cap limits., steps: ["kubectl create quota <ns>-quota -n <ns> --hard=pods=<pods>,limits.cpu=<cpu>,limits.memory=<memory>"]}
    - {note: The quota is in the default namespace., steps: ["kubectl create quota <ns>-quota --hard=pods=<pods>,cpu=<cpu>,memory=<memory>"]}
