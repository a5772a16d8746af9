version: 2
title: Schedules and Job policies that are refused
nodes:
- name: node01
files:
  job.yaml: |
    apiVersion: batch/v1
    kind: Job
    metadata: {name: j}
    spec:
      #HERE
      template:
        spec:
          restartPolicy: Never
          containers: [{name: main, image: "busybox:1.36"}]
  cron.yaml: |
    apiVersion: batch/v1
    kind: CronJob
    metadata: {name: c}
    spec:
      schedule: "0 0 1 1 *"
      #HERE
      jobTemplate:
        spec:
          template:
            spec:
              restartPolicy: Never
              containers: [{name: main, image: "busybox:1.36", command: [sleep, "3600"]}]
steps:
- for s in '60 * * * *' '* 24 * * *' '* * 0 * *' '* * * 13 *' '* * * * 7' '5-1 * * * *' '*/0 * * * *' '*/x * * * *' 'a * * * *' '1-2-3 * * * *' '*/2/3 * * * *' '* * L * *' '@sometimes' '@every x' '@every 90s' '@midnight' '0 0 ? JAN-mar Mon' '5/10 * * * *' '0 0 30 2 *' 'TZ=UTC 0 0 * * *' '1,,2 * * * *' '-1 * * * *' '* * * * * *'; do kubectl create cronjob c --image=busybox:1.36 --schedule="$s" --dry-run=server 2>&1; done | grep -E '^(The |error|cronjob|job|[*])'
- "for s in 'timeZone: Mars' 'timeZone: Local' 'timeZone: Asia Tokyo' 'timeZone: Asia\\/Tokyo' 'concurrencyPolicy: forbid' 'startingDeadlineSeconds: -1' 'failedJobsHistoryLimit: -1'; do sed \"s/#HERE/$s/\" cron.yaml | kubectl create --dry-run=server -f - 2>&1; done | grep -E '^(The |error|cronjob|job|[*])'"
- kubectl create cronjob a1234567890123456789012345678901234567890123456789012 --image=busybox:1.36 --schedule='0 0 1 1 *' 2>&1 | head -1
- "for s in 'backoffLimitPerIndex: 1' 'maxFailedIndexes: 1' 'ttlSecondsAfterFinished: -1' 'successPolicy: {rules: [{succeededCount: 1}]}' 'podReplacementPolicy: Never' 'podFailurePolicy: {rules: [{action: FailIndex, onExitCodes: {operator: In, values: [1]}}]}' 'podFailurePolicy: {rules: [{action: Fail, onExitCodes: {operator: in, values: [1]}}]}' 'podFailurePolicy: {rules: [{action: Ignore}]}' 'podFailurePolicy: {rules: [{action: Ignore, onExitCodes: {containerName: x, operator: In, values: [2, 0, 2]}}]}' 'podFailurePolicy: {rules: [{action: Ignore, onExitCodes: {operator: In, values: []}}]}'; do sed \"s/#HERE/$s/\" job.yaml | kubectl create --dry-run=server -f - 2>&1; done | grep -E '^(The |error|cronjob|job|[*])'"
- "for s in '[]' '[{}]' '[{succeededCount: 9}]' '[{succeededIndexes: \"7\"}]' '[{succeededIndexes: \"x\"}]' '[{succeededIndexes: \"2,1\"}]' '[{succeededIndexes: \"0-1\", succeededCount: 3}]'; do sed \"s/#HERE/completionMode: Indexed\\n  completions: 3\\n  successPolicy: {rules: $s}/\" job.yaml | kubectl create --dry-run=server -f - 2>&1; done | grep -E '^(The |error|cronjob|job|[*])'"
- "sed -e 's/#HERE/podFailurePolicy: {rules: []}/' -e s/Never/OnFailure/ job.yaml | kubectl create -f - 2>&1 | head -1"
- "sed 's/#HERE/completionMode: Indexed\\n  completions: 3\\n  backoffLimitPerIndex: 1\\n  maxFailedIndexes: 2/' job.yaml | kubectl create --dry-run=server -f - -o jsonpath='{.spec.backoffLimit}'"
- kubectl create -f cron.yaml && kubectl create job now --from=cronjob/c --dry-run=client -o yaml
- kubectl create job now --from=cronjob/c && sleep 2 && kubectl describe cronjob c | sed -E 's/UnexpectedJob.*cronjob-controller/UnexpectedJob/'
