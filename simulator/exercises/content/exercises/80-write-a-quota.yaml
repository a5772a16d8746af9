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
    - title: The number of pods is capped
      of: quota/<ns>-quota
      has_any:
        - spec: {hard: {pods: <pods>, count/pods: null}}
        - spec: {hard: {pods: null, count/pods: <pods>}}
        - spec: {hard: {pods: <pods>, count/pods: <pods>}}
    - title: CPU requests are capped
      of: quota/<ns>-quota
      has_any:
        - spec: {hard: {requests.cpu: <cpu>, cpu: null}}
        - spec: {hard: {requests.cpu: null, cpu: <cpu>}}
        - spec: {hard: {requests.cpu: <cpu>, cpu: <cpu>}}
    - title: Memory requests are capped
      of: quota/<ns>-quota
      has_any:
        - spec: {hard: {requests.memory: <memory>, memory: null}}
        - spec: {hard: {requests.memory: null, memory: <memory>}}
        - spec: {hard: {requests.memory: <memory>, memory: <memory>}}
    - title: Every pod counts, and limits are not capped
      of: quota/<ns>-quota
      ahead:
        - {caption: emptied the namespace, run: "kubectl delete deployments,statefulsets,daemonsets,replicasets,jobs,pods --all -n <ns>"}
        - {create: {pod: newcomer, cpu: 1m, memory: 1Mi}, caption: ran a pod that has no limits}
      has: {spec: {scopes: null, scopeSelector: null, hard: {limits.cpu: null, limits.memory: null, limits.ephemeral-storage: null}}}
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
