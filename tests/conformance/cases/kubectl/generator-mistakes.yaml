title: Sources, annotations and names that a generator reads or refuses
nodes:
- name: node01
files:
  windows.env: "\uFEFFA=1\r\nB=\"2\"\r\n# a comment\r\nC\r\n"
steps:
- export C=shell; kubectl create cm a --from-env-file=windows.env --dry-run=client -o jsonpath='{.data}'
- mkdir d; echo 1 > d/a; kubectl create cm b --from-file=k=d
- kubectl create cm b --from-file=a=b=c
- kubectl create cm b --from-file==d/a
- kubectl create cm b --from-file=k=
- kubectl create cm b --from-literal=..a=1
- kubectl create role r --verb=get --resource=pods --resource-name=a --resource-name=a --dry-run=client -o jsonpath='{.rules}'
- kubectl run a --image=nginx --annotations=a
- kubectl create ingress a --rule='a/=web:80' --annotation=a
