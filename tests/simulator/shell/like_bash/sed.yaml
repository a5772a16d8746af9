# Printed by bash 5.2, the GNU tools and mawk in the C locale, less their line numbers and pointers to --help.
substitute:
  run: sed 's/web/api/' web.yaml; echo aaa | sed 's/a/b/g;s/b/c/2'; echo Ab | sed 's/a/x/I'; echo a/b | sed 's|/|\||;s#a#/#'; echo a/b | sed 's/[/]/-/;s/-/\//'
  stdout: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: api
    spec:
      containers:
      - name: api
        image: nginx:1.27
    bcb
    xb
    /|b
    a/b
groups:
  run: echo web-12 | sed 's/\([a-z]*\)-\(.*\)/\2 \1 [&] \&/'; echo web-12 | sed -E 's/([a-z]+)-([0-9]+)/\2\n\1/'; echo abc | sed 's/b*/-/g'; echo aa | sed 's/^a/b/g'
  stdout: |
    12 web [web-12] &
    12
    web
    -a-c-
    ba
in place:
  run: sed -i 's/nginx:.*/nginx:1.28/' web.yaml; sed -i.bak -e 1d -e '$d' web.yaml; cat web.yaml; wc -l web.yaml.bak
  stdout: |
    kind: Pod
    metadata:
      name: web
    spec:
      containers:
      - name: web
    8 web.yaml.bak
addresses:
  run: seq 9 > f; sed -n '2p;$p' f; sed -n '3,4p' f; sed '2,$d' f; sed -n '/7/,+1p' f; sed -n '/2/,/4/{/3/!p}' f; sed -n '0~4p' f; sed '0,/1/d' f | head -1; sed -n '5,2p' f; sed 2q f; sed -n '$=' f
  stdout: |
    2
    9
    3
    4
    1
    7
    8
    2
    4
    4
    8
    2
    5
    1
    2
    9
the first match only:
  run: printf 'a\na\n' | sed '0,/a/s//b/'
  stdout: |
    b
    a
append with indentation:
  run: 'sed ''/^spec:/a\  nodeName: node01'' web.yaml | sed -n 5,7p; sed ''/^spec:/a \  nodeSelector:\n    disk: ssd'' web.yaml | sed -n 5,8p; sed ''1a   plain'' web.yaml | sed -n 2p'
  stdout: |
    spec:
      nodeName: node01
      containers:
    spec:
      nodeSelector:
        disk: ssd
      containers:
    plain
append on several lines:
  run: |-
    sed '/^spec:/a\
      tolerations:\
      - operator: Exists' web.yaml
  stdout: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
    spec:
      tolerations:
      - operator: Exists
      containers:
      - name: web
        image: nginx:1.27
insert and change:
  run: seq 4 | sed -e '1i top' -e '2,3c mid' -e '4c\  last'
  stdout: |
    top
    1
    mid
      last
next, hold and branch:
  run: seq 4 | sed -n '/2/{n;p}'; seq 3 | sed 'N;s/\n/+/'; seq 3 | sed ':a;N;$!ba;s/\n/ /g'; seq 3 | sed -n '1!G;h;$p'; echo abc | sed y/ab/xy/; printf 'a\na\nb\n' | sed '$!N;P;D'
  stdout: |
    3
    1+2
    3
    1 2 3
    3
    2
    1
    xyc
    a
    a
    b
read a file:
  run: seq 2 | sed '1r conf/a.conf'
  stdout: |
    1
    port=80
    2
a last line without a newline:
  run: printf 'a\nb' | sed s/b/c/; echo '|'
  stdout: |
    a
    c|
print what changed:
  run: 'sed -n ''s/.*image: //p'' web.yaml'
  stdout: |
    nginx:1.27
an unterminated substitution:
  run: sed 's/a/b' web.yaml
  stderr: |
    sed: -e expression #1, char 5: unterminated `s' command
  exit: 1
a slash in the replacement:
  run: sed 's/a/b/c/' web.yaml
  stderr: |
    sed: -e expression #1, char 7: unknown option to `s'
  exit: 1
an unknown command:
  run: sed k web.yaml
  stderr: |
    sed: -e expression #1, char 1: unknown command: `k'
  exit: 1
a missing file:
  run: sed p none
  stderr: |
    sed: can't read none: No such file or directory
  exit: 2
a file without a last line end:
  run: printf a > a; echo b > b; sed 's/^/-/' a b
  stdout: |
    -a
    -b
