version: 2
title: CronJobs that forbid, replace and forget their Jobs
nodes:
- name: node01
  cpu: 2
steps:
- until date +%S | grep -q '^[12]'; do sleep 1; done; for name in forbid replace; do kubectl create cronjob $name --image=nginx:1.27 --schedule='* * * * *' -- nginx -g 'daemon off;'; done; kubectl create cronjob forget --image=busybox:1.36 --schedule='* * * * *' -- true
- kubectl patch cronjob forbid -p '{"spec":{"concurrencyPolicy":"Forbid"}}'; kubectl patch cronjob replace -p '{"spec":{"concurrencyPolicy":"Replace"}}'; kubectl patch cronjob forget -p '{"spec":{"successfulJobsHistoryLimit":1}}'
- sleep 140; kubectl get events --field-selector involvedObject.kind=CronJob --no-headers -o custom-columns=A:.involvedObject.name,T:.type,R:.reason,S:.source.component,M:.message | sed -E 's/-[0-9]+/-MINUTE/' | sort; kubectl get jobs --no-headers | sed -E 's/-[0-9]+//' | awk '{print $1, $2}'; kubectl delete cronjobs --all --cascade=foreground
