version: 1
title: Generating a manifest and changing it with sed
nodes:
- {name: controlplane, role: control-plane, cpu: 2}
- name: node01
  cpu: 8
  memory: 16Gi
  labels: {disk: ssd}
- name: node02
  cpu: 4
  labels: {disk: hdd}
steps:
- k run web --image=nginx $do>p.yaml;cat p.yaml|head -8
- 'sed -i ''/^spec:/a\  nodeSelector:\n    disk: ssd'' p.yaml && k apply -f p.yaml'
- sed 's/web/web2/g;s/ssd/hdd/' p.yaml|k create -f -
- 'sed -e ''s/web/web3/'' -e ''/nodeSelector/,+1c\  nodeName: controlplane'' p.yaml | k apply -f-'
- k get po -owide | awk '{print $1,$7}'
- cp p.yaml{,.bak}; sed -i s/ssd/nvme/ p.yaml; diff p.yaml.bak p.yaml
- k replace -f p.yaml --force
- k describe po web | sed -n '/^Node-Selectors/,/^Tolerations/p' | head -1
- k delete po web $now 2>/dev/null; k apply -f p.yaml.bak
