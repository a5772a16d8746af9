# Printed by bash 5.2, the GNU tools and mawk in the C locale, less their line numbers and pointers to --help.
the last word of the command before:
  run: mkdir -p a/b && cd $_ && basename $PWD
  stdout: |
    b
an alias that ends in a blank:
  run: |-
    alias run='command ' say='echo said'
    run say x
  stdout: |
    said x
an alias after an assignment and in a substitution:
  run: |-
    alias say='echo said'
    A=1 say $(say x)
  stdout: |
    said said x
an alias inside a function and a loop:
  run: |-
    alias say='echo said'
    f() { say "$@"; }; for i in 1; do f $i; say; done
  stdout: |
    said 1
    said
a variable named do:
  run: do='-n x'; for i in 1; do echo $do; done; echo do done
  stdout: |
    xdo done
JSON in both kinds of quotes:
  run: n=a; echo '{"spec":{"nodeName":"'$n'","x":[1,2]}}' "{\"a\":\"$n\",\"b\":{}}"
  stdout: |
    {"spec":{"nodeName":"a","x":[1,2]}} {"a":"a","b":{}}
unquoted JSON loses its quotes and braces:
  run: echo {"a":"b","c":"d"} {"a":"b"}
  stdout: |
    a:b c:d {a:b}
an unquoted filter:
  run: echo {.items[?(@.a=="b")].name}
  stderr: |
    bash: syntax error near unexpected token `('
  exit: 2
unquoted custom columns:
  run: echo NAME:.metadata.name,IMAGE:.spec.containers[*].image,A:.a[0] a=b:NoSchedule- '!tier' a!=b
  stdout: |
    NAME:.metadata.name,IMAGE:.spec.containers[*].image,A:.a[0] a=b:NoSchedule- !tier a!=b
a placeholder left in:
  run: echo <pod-name> -n x
  stderr: |
    bash: pod-name: No such file or directory
  exit: 1
single quotes inside a default:
  run: echo "${u:-'a'}" ${u:-'b  c'} "${u:-"d  e"}" ${u:-{x}}
  stdout: |
    'a' b  c d  e {x}
a dollar that starts nothing:
  run: echo $ a$ "$" $% "a$(echo ')')"
  stdout: |
    $ a$ $ $% a)
a comment with a quote:
  run: |-
    echo a # it's
    echo "b # c" $#
  stdout: |
    a
    b # c 0
a here-document before a redirect and another command:
  run: |-
    cat <<EOF >f; cat f
      a: "${u:-1}"
      b: it's \\ \`x\`

    EOF
  stdout: |2+
      a: "1"
      b: it's \ `x`

two here-documents:
  run: |-
    cat <<A; cat <<"B"
    1
    A
    $2
    B
  stdout: |
    1
    $2
a here-document in a substitution:
  run: |-
    x=$(cat <<EOF
    a)
    EOF
    ); echo "$x"
  stdout: |
    a)
a here-document whose end is indented:
  run: |-
    cat <<EOF 2>/dev/null | wc -l
    a
     EOF
    EOF
  stdout: |
    2
a continued line inside a word and inside quotes:
  run: |-
    echo a\
    b "c\
    d"
  stdout: |
    ab cd
a redirect before and between words:
  run: '>f echo a 2>/dev/null b; cat f; echo 2 > g; echo a2>h; cat g h'
  stdout: |
    a b
    2
    a2
redirects on a loop:
  run: for i in 1 2; do echo $i; done > f; while read l; do echo "-$l"; done < f; if true; then cat none; fi 2>&1 | wc -l
  stdout: |
    -1
    -2
    1
a file read by substitution:
  run: echo "$(< conf/a.conf)"
  stdout: |
    port=80
a last line without a newline is not read:
  run: printf 'a\nb' | while read l; do echo $l; done
  stdout: |
    a
a command eats the loop's input:
  run: seq 3 | while read l; do echo $l; cat >/dev/null; done
  stdout: |
    1
exit codes of a function and a negated pipeline:
  run: f() { false; }; f; echo $?; ! echo a | grep -q b; echo $?; (exit 300); echo $?
  stdout: |
    1
    0
    44
empty loops and branches:
  run: false; for i in; do :; done; echo $?; if false; then :; fi; echo $?
  stdout: |
    0
    0
counting in a loop:
  run: n=0; for c in 250m 50m; do n=$((n + ${c%m})); done; echo ${n}m $((n*100/4000))%
  stdout: |
    300m 7%
leading zeros:
  run: echo $((10#08+1)); echo $((08))
  stdout: |
    9
  stderr: |
    bash: 08: value too great for base (error token is "08")
  exit: 1
an array element:
  run: a=(x y); a[1]=z; a[2]=w; echo ${a[@]} ${#a[1]}; for i in ${!a[@]}; do echo $i; done
  stdout: |
    x z w 1
    0
    1
    2
arguments:
  run: set -- "a b" c; printf '[%s]' "$@" $* "$*" "x$@y"; set --; printf '[%s]' "$@"; echo
  stdout: |
    [a b][c][a][b][c][a b c][xa b][cy][]
echo with many lines:
  run: 'x=$(seq 3); echo $x; echo "$x"; echo -e "a\n  b: c" > f; cat f'
  stdout: |
    1 2 3
    1
    2
    3
    a
      b: c
printf with dashes and a star:
  run: printf -- '-%s\n' a; printf '%*s|%.2s\n' 4 a xyz; printf 'a\n' x y; printf '%5s\n'
  stdout: "-a\n   a|xy\na\n     \n"
grep for a dash:
  run: echo '--a' | grep -- --a; echo '-b' | grep -e -b; echo 'a.b' | grep -c 'a\.b'; echo 'x]' | grep '[]]'; echo 'a\' | grep '[\]'; echo 'a b' | grep -E 'a\s+b'; echo 'ab' | grep 'a\{1,\}b'
  stdout: |
    --a
    -b
    1
    x]
    a\
    a b
    ab
grep with an empty pattern and an empty branch:
  run: grep -c '' pods.txt; grep -cE 'web|' pods.txt; grep -vc -e web -e db pods.txt; grep -E '^\s*$|^k' web.yaml
  stdout: |
    5
    5
    2
    kind: Pod
grep -o with a line number, and a match on context:
  run: grep -no 'node0.' pods.txt; grep -v -A1 Running pods.txt; grep -m1 -A2 name web.yaml; grep -i STATUS --color=auto pods.txt
  stdout: |
    2:node01
    4:node02
    5:node01
    NAME     READY   STATUS    CPU    NODE
    web-1    1/1     Running   250m   node01
    web-12   0/1     Pending   1000m  <none>
    db-0     1/1     Running   50m    node02
      name: web
    spec:
      containers:
    NAME     READY   STATUS    CPU    NODE
grep with a star first:
  run: echo 'web' | grep '*web*'
  exit: 1
sed with a variable and another delimiter:
  run: d=/etc/x; sed "s#nginx#$d#" web.yaml | tail -1; sed -e "s,web,a\,b," web.yaml | sed -n 4p; echo 'a.b' | sed 's.a\.b.x.'
  stdout: |2
        image: /etc/x:1.27
      name: a,b
    x
sed adds lines by substitution:
  run: 'sed ''s/^spec:/&\n  nodeName: n/'' web.yaml | sed -n 5,6p; sed ''s/^/  /;$!d'' web.yaml; sed ''$ a\  x: y'' web.yaml | tail -1; sed ''5 i\\ \ z'' web.yaml | sed -n 5p'
  stdout: |
    spec:
      nodeName: n
          image: nginx:1.27
      x: y
      z
sed trims:
  run: "echo '  a  b ' | sed 's/^ *//;s/ *$//;s/  */_/g'; echo ' a' | sed -r 's/\\s+//'; echo 'a\tb' | sed 's/\\t/,/'; echo 'a1' | sed 's/[[:digit:]]\\+/#/'; printf 'a\\n\\n#b\\n' | sed '/^$/d;/^#/ d'"
  stdout: |
    a_b
    a
    a,b
    a#
    a
sed in a block:
  run: sed -n '/containers/,${s/web/x/p}' web.yaml; sed '/metadata/{n;s/web/y/;}' web.yaml | sed -n 4p; seq 3 | sed -n '2{p;q}'; seq 3 | sed '2!d'; seq 3 | sed -n -e '/2/{a x' -e '}'
  stdout: |2
      - name: x
      name: y
    2
    2
    x
sed -ie leaves a copy:
  run: sed -ie s/web/x/ web.yaml; ls web*
  stdout: |
    web.yaml
    web.yamle
sed changes case:
  run: echo web | sed 's/.*/\U&/'; echo web db | sed -E 's/(\w+) (\w+)/\u\1 \U\2\E!/'
  stdout: |
    WEB
    Web DB!
sort by the second column with blanks:
  run: sort -k2 pods.txt; sort -k4,4n -k1r pods.txt | cut -c1-6; sort -rnk4 pods.txt | head -1; sort -k 5 -b pods.txt | tail -1; sort --key=4 --numeric-sort -s pods.txt | cut -c1-5
  stdout: "db-0     1/1     Running   50m    node02\nNAME     READY   STATUS    CPU    NODE\nweb-1    1/1     Running   250m   node01\ncache    1/1     Running   50m    node01\nweb-12   0/1     Pending   1000m  <none>\nNAME  \ndb-0  \ncache \nweb-1 \nweb-12\nweb-12   0/1     Pending   1000m  <none>\ndb-0     1/1     Running   50m    node02\nNAME \ndb-0 \ncache\nweb-1\nweb-1\n"
awk prints with tabs and conditions:
  run: awk -F' +' 'NR==2,NR==3 {print $1"\t"$2}' pods.txt; awk '$4+0 > 100 {print $1}' pods.txt; awk 'END{print NR, $1}' pods.txt; awk '{printf("%s ",$1)} END{print ""}' pods.txt; awk 'NF' pods.txt | wc -l; awk '{print $1}' ORS=, pods.txt
  stdout: "web-1\t1/1\nweb-12\t0/1\nweb-1\nweb-12\n5 cache\nNAME web-1 web-12 db-0 cache \n5\nNAME,web-1,web-12,db-0,cache,"
awk in double quotes loses its field:
  run: awk "{print $1}" conf/a.conf
  stdout: |
    port=80
awk splits a ratio:
  run: awk 'NR>1{split($2,r,"/"); if (r[1]!=r[2]) print $1; else ok++} END{print ok/NR, ok " of " NR-1, 1e3, 10/4}' pods.txt; awk '/^spec/{f=1;next} f' web.yaml; awk -F/ '$2 ~ "^1" {print NR}' pods.txt | head -1
  stdout: |
    web-12
    0.6 3 of 4 1000 2.5
      containers:
      - name: web
        image: nginx:1.27
    2
awk takes the largest:
  run: awk 'NR>1 && $4+0>m {m=$4+0; n=$1} END {print n, m}' pods.txt; echo 'a b' | awk '{$1=""; print substr($0,2)}'; echo 6 2 | awk '{print $1/$2, $1 / $2, -$1, !$2, $1 -1}'
  stdout: |
    web-12 1000
    b
    3 3 -6 0 5
xargs keeps a line's spaces:
  run: echo 'a   b' | xargs -I{} echo "{}"; printf 'a b\nc d\n' | xargs -L1 echo x; echo a | xargs -t echo; printf 'a\nb\n' | xargs -i echo {}x
  stdout: |
    a   b
    x a b
    x c d
    a
    ax
    bx
  stderr: |
    echo a
tr of blanks and of a dash:
  run: echo 'a - b' | tr -d '-'; echo 'a  b' | tr -s '[:space:]' '\n'; echo a.b | tr . -; echo '[a]' | tr -d '[]'; echo ab | tr '[a-z]' '[A-Z]'
  stdout: |
    a  b
    a
    b
    a-b
    a
    AB
moving a manifest aside and back:
  run: cd conf/deep; mv b.conf ..; ls; mv ../b.conf .; ls ./; cp b.conf{,.bak}; ls *.bak; cp ../a.conf ./x/
  stdout: |
    b.conf
    b.conf.bak
  stderr: |
    cp: cannot create regular file './x/': Not a directory
  exit: 1
a trailing slash:
  run: cp -r conf/ c; ls c; cp -r conf/. d; ls d; rm -r c/; cat web.yaml/
  stdout: |
    a.conf
    deep
    a.conf
    deep
  stderr: |
    cat: web.yaml/: Not a directory
  exit: 1
a file with spaces:
  run: echo a > 'my file'; for f in my*; do cat "$f"; done; ls my\ file; rm -- my*
  stdout: |
    a
    my file
let:
  run: i=1; let i++ 'j = i * 3'; echo $i $j; let 0; echo $?
  stdout: |
    2 6
    1
expr:
  run: expr 7 \* 010 - 1; expr 2 - 2; echo $?
  stdout: |
    69
    0
    1
rev:
  run: echo web-abc-12 | rev | cut -d- -f2- | rev
  stdout: |
    web-abc
the marked part of a pattern:
  run: echo 'cpu=1 mem=22' | grep -oP '(cpu|mem)=\K\d+'; echo 'a=1 b=22' | grep -oP '(?<=b=)\d+'; echo 'a=1 b=2' | grep -oP '\w(?==)'
  stdout: |
    1
    22
    22
    a
    b
