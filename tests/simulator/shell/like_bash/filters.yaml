# Printed by bash 5.2, the GNU tools and mawk in the C locale, less their line numbers and pointers to --help.
echo:
  run: echo -n a; echo -e 'b\tc\n'; echo 'd\n' -n; echo -x
  stdout: "ab\tc\n\nd\\n -n\n-x\n"
printf:
  run: printf '%-6s|%3d|%05.1f|%x|%b|%c|%%\n' ab 7 3.14 255 'a\tb' xyz; printf '%s=%s\n' a 1 b; printf -v x %03d 7; echo $x
  stdout: "ab    |  7|003.1|ff|a\tb|x|%\na=1\nb=\n007\n"
printf of a word as a number:
  run: printf '%d\n' a
  stdout: |
    0
  stderr: |
    bash: printf: a: invalid number
  exit: 1
seq:
  run: seq 3; seq 2 3 9; seq -s, 3 -1 1; seq -w 9 10; seq 0 0.5 1; seq 0; seq 3 1
  stdout: |
    1
    2
    3
    2
    5
    8
    3,2,1
    09
    10
    0.0
    0.5
    1.0
seq's errors:
  run: seq a
  stderr: |
    seq: invalid floating point argument: 'a'
  exit: 1
base64:
  run: echo -n admin | base64; echo YWRtaW4K | base64 -d; seq 30 | base64; seq 30 | base64 -w0
  stdout: |-
    YWRtaW4=
    admin
    MQoyCjMKNAo1CjYKNwo4CjkKMTAKMTEKMTIKMTMKMTQKMTUKMTYKMTcKMTgKMTkKMjAKMjEKMjIK
    MjMKMjQKMjUKMjYKMjcKMjgKMjkKMzAK
    MQoyCjMKNAo1CjYKNwo4CjkKMTAKMTEKMTIKMTMKMTQKMTUKMTYKMTcKMTgKMTkKMjAKMjEKMjIKMjMKMjQKMjUKMjYKMjcKMjgKMjkKMzAK
base64 of rubbish:
  run: echo '!' | base64 --decode
  stderr: |
    base64: invalid input
  exit: 1
grep:
  run: grep web pods.txt; grep -v web pods.txt; grep -ic RUNNING pods.txt; grep -n db pods.txt; grep none pods.txt
  stdout: |
    web-1    1/1     Running   250m   node01
    web-12   0/1     Pending   1000m  <none>
    NAME     READY   STATUS    CPU    NODE
    db-0     1/1     Running   50m    node02
    cache    1/1     Running   50m    node01
    3
    4:db-0     1/1     Running   50m    node02
    web-12   0/1     Pending   1000m  <none>
grep with context:
  run: seq 20 | grep -A1 -e 3 -e 4; grep -B 1 -n image web.yaml; seq 9 | grep -C1 '[27]'; seq 9 | grep -1 5
  stdout: |
    3
    4
    5
    --
    13
    14
    15
    7-  - name: web
    8:    image: nginx:1.27
    1
    2
    3
    --
    6
    7
    8
    4
    5
    6
grep's dialects:
  run: grep 'db\|cache' pods.txt; grep -E 'web-[0-9]{2}|^db' pods.txt; grep -c 'a|b' pods.txt; egrep -o '[0-9]+m\b' pods.txt; grep -F '1/1' -m1 pods.txt; grep -oP 'node\d+' pods.txt | head -1
  stdout: |
    db-0     1/1     Running   50m    node02
    cache    1/1     Running   50m    node01
    web-12   0/1     Pending   1000m  <none>
    db-0     1/1     Running   50m    node02
    0
    250m
    1000m
    50m
    50m
    web-1    1/1     Running   250m   node01
    node01
grep of marks that are plain in a basic pattern:
  run: printf 'a+b\n(x)\n*y\na^b$c\n{1}\n' > f; grep 'a+b' f; grep '(x)' f; grep '*y' f; grep 'a^b$c' f; grep '{1}' f; grep '[[:punct:]]y' f; grep '\<x\>' f
  stdout: |
    a+b
    (x)
    *y
    a^b$c
    {1}
    *y
    (x)
grep for words and lines:
  run: 'grep -w web-1 pods.txt; grep -ow ''web'' pods.txt; grep -x '''' web.yaml; grep -xc ''kind: Pod'' web.yaml; echo ''a --x b'' | grep -w -- --x'
  stdout: |
    web-1    1/1     Running   250m   node01
    web
    web
    1
    a --x b
grep takes the longest match:
  run: echo abcd | grep -oE 'a|ab|abc'
  stdout: |
    abc
grep in files:
  run: grep -r port conf | sort; grep -l Pod *.*; grep -c web pods.txt web.yaml; grep -h kind web.yaml pods.txt; grep -rl b --include='b.*'; grep -q web pods.txt && echo found
  stdout: |
    conf/a.conf:port=80
    conf/deep/b.conf:port=81
    web.yaml
    pods.txt:2
    web.yaml:2
    kind: Pod
    conf/deep/b.conf
    found
grep's errors:
  run: grep a none; echo $?; grep a conf; grep '\(' pods.txt
  stdout: |
    2
  stderr: |
    grep: none: No such file or directory
    grep: conf: Is a directory
    grep: Unmatched ( or \(
  exit: 2
head and tail:
  run: seq 20 > f; head -2 f; head -n -18 f; tail -n 2 f; tail -n +19 f; tail -1 f; tail +20 f; head -c 3 f; tail -c 3 f; head -n0 f; tail -n0 f; head -1 f web.yaml; printf 'a\nb' | tail -1
  stdout: |-
    1
    2
    1
    2
    19
    20
    19
    20
    20
    20
    1
    220
    ==> f <==
    1

    ==> web.yaml <==
    apiVersion: v1
    b
head's errors:
  run: head none; head -n x pods.txt
  stderr: |
    head: cannot open 'none' for reading: No such file or directory
    head: invalid number of lines: 'x'
  exit: 1
wc:
  run: wc -l pods.txt; wc pods.txt; wc < /dev/null | tr -s ' '; cat pods.txt | wc; wc -w < pods.txt; wc -l pods.txt web.yaml
  stdout: |
    5 pods.txt
      5  25 203 pods.txt
     0 0 0
          5      25     203
    25
      5 pods.txt
      8 web.yaml
     13 total
sort:
  run: sort pods.txt; sort -k3,3 -k1,1r pods.txt; sort -k4 -nr pods.txt; sort -u -k3,3 pods.txt
  stdout: |
    NAME     READY   STATUS    CPU    NODE
    cache    1/1     Running   50m    node01
    db-0     1/1     Running   50m    node02
    web-1    1/1     Running   250m   node01
    web-12   0/1     Pending   1000m  <none>
    web-12   0/1     Pending   1000m  <none>
    web-1    1/1     Running   250m   node01
    db-0     1/1     Running   50m    node02
    cache    1/1     Running   50m    node01
    NAME     READY   STATUS    CPU    NODE
    web-12   0/1     Pending   1000m  <none>
    web-1    1/1     Running   250m   node01
    db-0     1/1     Running   50m    node02
    cache    1/1     Running   50m    node01
    NAME     READY   STATUS    CPU    NODE
    web-12   0/1     Pending   1000m  <none>
    web-1    1/1     Running   250m   node01
    NAME     READY   STATUS    CPU    NODE
sort's orderings:
  run: 'printf ''1G\n20M\n3K\n5\n'' | sort -h; printf ''v1.10\nv1.9\n'' | sort -V; printf ''b\nA\na\nB\n'' | sort -f; printf ''x:10\ny:9\n'' | sort -t: -k2n; printf ''2\n-1\na\n'' | sort -n -o f; cat f'
  stdout: |
    5
    3K
    20M
    1G
    v1.9
    v1.10
    A
    a
    B
    b
    y:9
    x:10
    -1
    a
    2
uniq:
  run: printf 'a\na\nb\nA\na\n' > f; uniq -c f; uniq -d f; uniq -u f; uniq -i f
  stdout: |2
          2 a
          1 b
          1 A
          1 a
    a
    b
    A
    a
    a
    b
    A
cut:
  run: 'cut -d'' '' -f1 pods.txt; echo a:b:c:d | cut -d: -f2,4; echo a:b:c:d | cut -d : -f 3-; echo abcdef | cut -c-2,5; echo none | cut -d: -f2; echo a:b:c | cut -d: -f2 --complement'
  stdout: |
    NAME
    web-1
    web-12
    db-0
    cache
    b:d
    c:d
    abe
    none
    a:c
cut's errors:
  run: cut pods.txt; cut -d ab -f1 pods.txt; cut -f0 pods.txt
  stderr: |
    cut: you must specify a list of bytes, characters, or fields
    cut: the delimiter must be a single character
    cut: fields are numbered from 1
  exit: 1
tr:
  run: echo 'a  b,c' > f; tr ' ,' '\n' < f; tr -s ' ' < f; tr -d ' \n' < f; tr '[:lower:]' '[:upper:]' < f; tr -cd a-b < f; tr -s ' ' '\t' < f
  stdout: "a\n\nb\nc\na b,c\nab,cA  B,C\naba\tb,c\n"
xargs:
  run: 'seq 3 | xargs; seq 4 | xargs -n2 echo n; printf '' a b\nc\n'' | xargs -I{} echo "<{}>" {}; echo "''a b'' c\ d" | xargs -n1; : | xargs echo none; : | xargs -r echo never; echo -n a,b | xargs -d, -n1; seq 2 | xargs -I % sh -c ''echo %; echo $((%*2))'''
  stdout: |
    1 2 3
    n 1 2
    n 3 4
    <a b> a b
    <c> c
    a b
    c d
    none
    a
    b
    1
    2
    2
    4
xargs when the command fails:
  run: echo none | xargs cat
  stderr: |
    cat: none: No such file or directory
  exit: 123
other filters:
  run: seq 3 | tac; printf 'a\n\nb\n' | nl; seq 4 | paste -sd+; seq 4 | paste - -; paste -d, <(seq 2) <(seq 3)
  stdout: "3\n2\n1\n     1\ta\n       \n     2\tb\n1+2+3+4\n1\t2\n3\t4\n1,1\n2,2\n,3\n"
date takes a format:
  run: date +%%x | cat
  stdout: |
    %x
sleep's errors:
  run: sleep x
  stderr: |
    sleep: invalid time interval 'x'
  exit: 1
grep -s says nothing of a missing file, and leaves its input alone:
  run: echo a | grep -s a none
  exit: 2
tac reverses each file by itself:
  run: seq 2 > a; seq 3 4 > b; tac a b
  stdout: |
    2
    1
    4
    3
uniq writes to its second operand:
  run: printf '1\n1\n' > a; uniq a b; echo and; cat b
  stdout: |
    and
    1
paste takes its delimiters in turn:
  run: seq 4 | paste -sd ',;'; seq 4 | paste -d '' - -
  stdout: |
    1,2;3,4
    12
    34
an empty file of patterns matches nothing:
  run: touch none; seq 2 | grep -f none; seq 2 | grep -vf none
  stdout: |
    1
    2
escaped bytes make one character:
  run: printf '\xc3\xa9 \342\234\223\n'
  stdout: |
    é ✓
