# Printed by bash 5.2, the GNU tools and mawk in the C locale, less their line numbers and pointers to --help.
fields:
  run: 'awk ''{print $1, $NF, NF}'' pods.txt; echo a:b | awk -F: ''{print $2 $1}''; echo ''a, b;c'' | awk -F''[,;] *'' -v OFS=- ''{$1=$1; print}''; printf ''a b\tc\n'' | awk -F''\t'' ''{print $(NF-1)}'''
  stdout: |
    NAME NODE 5
    web-1 node01 5
    web-12 <none> 5
    db-0 node02 5
    cache node01 5
    ba
    a-b-c
    a b
patterns:
  run: awk 'NR>1 && $3!="Running" {print $1}' pods.txt; awk '/web/' pods.txt; awk '$1 ~ /^db/ || NR==1' pods.txt; awk '!/web/{n++} END{print n}' pods.txt; seq 9 | awk '/3/,/5/'
  stdout: |
    web-12
    web-1    1/1     Running   250m   node01
    web-12   0/1     Pending   1000m  <none>
    NAME     READY   STATUS    CPU    NODE
    db-0     1/1     Running   50m    node02
    3
    3
    4
    5
sums:
  run: awk 'NR>1 {s+=$4} END {print s, s/3, int(s/7), s%7, 2^3, -s; printf "%5.1f|%-4s|%d\n", s/NR, "a", "12x"}' pods.txt
  stdout: |
    1350 450 192 6 8 -1350
    270.0|a   |12
counting by key:
  run: awk 'NR>1{c[$5]++} END{for (n in c) print n, c[n]; print length(c), ("x" in c)}' pods.txt | sort; printf 'a\nb\na\n' | awk '!seen[$0]++'
  stdout: |
    3 0
    <none> 1
    node01 2
    node02 1
    a
    b
numbers compare as numbers:
  run: echo '10 9 abc' | awk '{print ($1>$2), ($1>"9"), ($3>1), ($4==""), x+0, x ""}'
  stdout: "1 0 1 1 0 \n"
functions:
  run: echo pod/web-12 | awk '{n=split($0,p,"/"); print n, p[2], substr($0,5,3), substr($0,9), index($0,"w"), length, toupper(p[1]); sub(/web/,"[&]"); print gsub(/[0-9]/,"#"), $0; if (match($0,/#+/)) print RSTART, RLENGTH; print sprintf("%03d",7)}'
  stdout: |
    2 web-12 web 12 5 10 POD
    2 pod/[web]-##
    11 2
    007
control:
  run: 'seq 5 | awk ''{if ($1==2) next; else if ($1==4) exit 3; for(i=0;i<$1;i++) printf "*"; print ""} END {while (1) {if (++j>2) break}; print (j>2 ? "a" : "b")}'''
  stdout: |
    *
    ***
    a
  exit: 3
the next line:
  run: awk '/containers/{getline; print $NF}' web.yaml
  stdout: |
    web
changing a field:
  run: echo a b c | awk '{$2="X"; print; $5="e"; print; NF=2; print}'
  stdout: |
    a X c
    a X c  e
    a X
into a file:
  run: awk 'NR<3{print $1 > "f"}' pods.txt; cat f
  stdout: |
    NAME
    web-1
variables from outside:
  run: export N=2; awk -v w=web '$1 ~ w {print FILENAME, FNR, ENVIRON["N"]}' pods.txt
  stdout: |
    pods.txt 2 2
    pods.txt 3 2
paragraphs:
  run: printf 'a\nb\n\nc\n' | awk -v RS= '{print NR, $1}'
  stdout: |
    1 a
    2 c
a syntax error:
  run: awk '{print $1 +* 2}' pods.txt
  stderr: |
    awk: line 1: syntax error at or near *
  exit: 2
appending the whole line:
  run: seq 2 | awk '{print >> "f"}'; cat f
  stdout: |
    1
    2
