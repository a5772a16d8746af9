# Printed by bash 5.2, the GNU tools and mawk in the C locale, less their line numbers and pointers to --help.
single quotes keep everything:
  run: echo 'a  $b `c` "d" \n'
  stdout: |
    a  $b `c` "d" \n
double quotes expand and keep spaces:
  run: x='a  b'; echo "$x" $x "\$x \"q\" \\ \a"
  stdout: |
    a  b a b $x "q" \ \a
$'...' reads escapes:
  run: echo $'a\tb\'c\x41'
  stdout: "a\tb'cA\n"
an empty unquoted variable gives no word:
  run: printf '[%s]' $none "" "$none" a$none; echo
  stdout: |
    [][][a]
defaults and alternatives:
  run: e=; s=set; echo ${e:-a} ${e-b} ${u-c} ${s:+d} ${e:+f} ${n:=g} $n "${u:-two  words}" ${u:-"$s"}
  stdout: |
    a c d g g two  words set
a required variable:
  run: echo ${u:?is needed}; echo not reached
  stderr: |
    bash: u: is needed
  exit: 1
trimming:
  run: 'p=pod/web-1.yaml; echo ${p#*/} ${p##*-} ${p%.*} ${p%%-*} ${#p} ${p:4:3} ${p: -4} ${p:4} ${p:4:-5}'
  stdout: |
    web-1.yaml 1.yaml pod/web-1 pod/web 14 web yaml web-1.yaml web-1
replacing and case:
  run: p=a-b-c; echo ${p/-/_} ${p//-/} ${p/#a/X} ${p/%c/Y} ${p^^} ${p^} ${p//[ab]/z}
  stdout: |
    a_b-c abc X-b-c a-b-Y A-B-C A-b-c z-z-c
bad substitution:
  run: echo ${a b}
  stderr: |
    bash: ${a b}: bad substitution
  exit: 1
assignment does not split:
  run: a='x  y'; b=$a; export c=$a; d=1; d+=2; echo "$b|$c|$d"
  stdout: |
    x  y|x  y|12
a prefix assignment lasts for one command:
  run: x=1; x=2 bash -c 'echo $x'; echo $x; bash -c 'echo [$x]'
  stdout: |
    2
    1
    []
unset:
  run: x=1; unset x; echo [$x]
  stdout: |
    []
arrays:
  run: a=(x "y z" w); a+=(v); echo ${#a[@]} ${a[1]} ${a[-1]} $a; for i in "${a[@]}"; do echo "<$i>"; done; echo "${a[*]}" ${a[@]:1:2}
  stdout: |
    4 y z v x
    <x>
    <y z>
    <w>
    <v>
    x y z w v y z w
an alias works from the next line:
  run: |-
    alias g='grep -c'
    g web pods.txt; alias g; unalias g
  stdout: |
    2
    alias g='grep -c'
an alias may use its own name and another alias:
  run: |-
    alias echo='echo [' say='echo said'
    say x; say y | cat
  stdout: |
    [ said x
    [ said y
globs:
  run: echo *.txt p?ds.* [np]*.txt '*.txt' *.none conf/* */ .h*
  stdout: |
    pods.txt pods.txt pods.txt *.txt *.none conf/a.conf conf/deep conf/ .hidden
a glob in a variable:
  run: p='*.yaml'; echo $p "$p"
  stdout: |
    web.yaml *.yaml
braces:
  run: echo node0{1,2} {1..3} {a..c} {01..3} {5..1..2} a{b,c{d,e}}f {x} {} "{a,b}" x{,.bak} {a,b}{1,2}
  stdout: |
    node01 node02 1 2 3 a b c 01 02 03 5 3 1 abf acdf acef {x} {} {a,b} x x.bak a1 a2 b1 b2
unquoted jsonpath braces stay:
  run: echo -o jsonpath={.items[*].metadata.name} {range .items}
  stdout: |
    -o jsonpath={.items[*].metadata.name} {range .items}
a tilde:
  run: '[ ~ = "$HOME" ] && [ ~/x = "$HOME/x" ] && echo ''~'' a~'
  stdout: |
    ~ a~
redirects:
  run: echo a > f; echo b >> f; cat < f; >f; wc -c < f; echo c >| f; cat f
  stdout: |
    a
    b
    0
    c
standard error:
  run: cat none 2> e; cat e; cat none 2>/dev/null; cat none 2>&1 | wc -l; cat none &> e; wc -l < e; echo x >&2
  stdout: |
    cat: none: No such file or directory
    1
    1
  stderr: |
    x
the order of redirects:
  run: cat none 2>&1 >/dev/null | wc -l; cat none >/dev/null 2>&1 | wc -l; cat none |& wc -l
  stdout: |
    1
    0
    1
a file is emptied before it is read:
  run: sort pods.txt > pods.txt; wc -l pods.txt
  stdout: |
    0 pods.txt
a redirect into a missing folder:
  run: echo a > no/f; echo $?; cat < none; echo a > conf
  stdout: |
    1
  stderr: |
    bash: no/f: No such file or directory
    bash: none: No such file or directory
    bash: conf: Is a directory
  exit: 1
an ambiguous redirect:
  run: echo a > $none
  stderr: |
    bash: $none: ambiguous redirect
  exit: 1
a here-document expands:
  run: |-
    n=web; cat <<EOF
    name: $n $(echo x) \$n "q" 'r' \n
    EOF
  stdout: |
    name: web x $n "q" 'r' \n
a quoted here-document does not:
  run: |-
    cat <<'EOF' > f
    $n `x` \
    EOF
    cat f
  stdout: |
    $n `x` \
a here-document into a pipe:
  run: |-
    cat << EOF | grep b && echo after
    a
    b
    EOF
    echo end
  stdout: |
    b
    after
    end
a here-document without its tabs:
  run: "cat <<-X\n\ta\n\tX"
  stdout: |
    a
a here-document in a loop:
  run: |-
    for i in 1 2; do cat <<E
    n$i
    E
    done
  stdout: |
    n1
    n2
a here-string:
  run: tr a-z A-Z <<< "a $((1+1))"
  stdout: |
    A 2
and, or:
  run: false && echo a || echo b; true || echo c && echo d; ! true; echo $?
  stdout: |
    b
    d
    1
a pipeline's status:
  run: false | true; echo $?; true | false; echo $?; set -o pipefail; false | true; echo $?
  stdout: |
    0
    1
    1
a pipeline runs in subshells:
  run: x=1; echo 2 | read x; echo $x
  stdout: |
    1
substitutions:
  run: echo "$(echo "a  b")" $(printf 'x\ny\n\n') `echo c` $(echo $(echo d)) "$(case a in a) echo e;; esac)"
  stdout: |
    a  b x y c d e
a substitution's status:
  run: x=$(false); echo $?
  stdout: |
    1
process substitution:
  run: cat <(echo a) <(echo b); while read l; do echo "[$l]"; done < <(echo c)
  stdout: |
    a
    b
    [c]
arithmetic:
  run: i=5; echo $((i*2+1)) $((7/2)) $((-7/2)) $((-7%3)) $((2**10)) $((i>3?1:0)) $((i++)) $i $((i+=2)) $(( (1+2)*3 )) $((0x10+010)) $((!0&&2)) $(($i<<1)) $((0&&1/0))
  stdout: |
    11 3 -3 -1 1024 1 5 6 8 9 24 1 16 0
division by zero:
  run: echo $((4/0))
  stderr: |
    bash: 4/0: division by 0 (error token is "0")
  exit: 1
a fraction:
  run: echo $((1.5*2))
  stderr: |
    bash: 1.5*2: syntax error: invalid arithmetic operator (error token is ".5*2")
  exit: 1
an arithmetic command:
  run: i=0; ((i++)); echo $?; ((i<2)) && echo yes
  stdout: |
    1
    yes
for:
  run: for i in a "b c" $(seq 2); do echo $i; done
  stdout: |
    a
    b c
    1
    2
for on several lines:
  run: |-
    for i in 1 2   # comment
    do
      echo $i
    done
  stdout: |
    1
    2
for as in C:
  run: for ((i=0;i<3;i++)); do [ $i = 1 ] && continue; echo $i; done
  stdout: |
    0
    2
while and until:
  run: i=0; while [ $i -lt 2 ]; do i=$((i+1)); echo w$i; done; until [ $i = 0 ]; do ((i--)); echo u$i; done
  stdout: |
    w1
    w2
    u1
    u0
break out of two loops:
  run: for a in 1 2; do for b in 1 2; do echo $a$b; break 2; done; done; for a in 1 2; do for b in 1 2; do echo $a$b; continue 2; done; done
  stdout: |
    11
    11
    21
while read:
  run: tail -n +2 pods.txt | while read name _ rest; do echo "$name|$rest"; done
  stdout: |
    web-1|Running   250m   node01
    web-12|Pending   1000m  <none>
    db-0|Running   50m    node02
    cache|Running   50m    node01
read with IFS:
  run: 'IFS=: read a b c <<< ''x::y:z''; echo "$a|$b|$c"; IFS=, read -ra p <<< 1,2; echo ${p[1]}; IFS= read -r l <<< ''  a\b ''; echo "[$l]"'
  stdout: |
    x||y:z
    2
    [  a\b ]
IFS splits:
  run: IFS=,; v='a,,b c'; printf '[%s]' $v; echo
  stdout: |
    [a][][b c]
if:
  run: for n in 1 2 3; do if [ $n = 1 ]; then echo one; elif test $n -eq 2; then echo two; else echo many; fi; done
  stdout: |
    one
    two
    many
test:
  run: for t in '-f pods.txt' '-d conf' '-e none' '-s pods.txt' '-z a' '! -n a' 'a != b' '2 -ge 10' 'a = a -a b = c' 'a = b -o c' ''; do [ $t ]; echo -n $?; done; echo
  stdout: |
    00101101101
test's errors:
  run: '[ a -eq 1 ]; [ = a ]; [ a b c ]; [ a = a; echo $?'
  stdout: |
    2
  stderr: |
    bash: [: a: integer expression expected
    bash: [: =: unary operator expected
    bash: [: b: binary operator expected
    bash: [: missing `]'
double brackets:
  run: x='web 1'; [[ $x == web* && ! -z $x ]] && echo a; [[ $x == "web*" ]] || echo b; [[ $x =~ ^(web|db)\ [0-9]+$ ]] && echo c; [[ 2 -lt 10 && ( a > b || c ) ]] && echo d
  stdout: |
    a
    b
    c
    d
case:
  run: for w in web db x; do case $w in w*|z) echo W;; (db) echo D;; *) echo other; esac; done
  stdout: |
    W
    D
    other
functions:
  run: |-
    f() { local x=$1; shift; echo "$x $# $*"; for a; do echo "<$a>"; done; return 3; }; x=0; f a "b c" d; echo $? $x
    function g { echo g; }; g
  stdout: |
    a 2 b c d
    <b c>
    <d>
    3 0
    g
subshells and groups:
  run: x=1; (x=2; cd conf; exit 4); echo $? $x; ls conf; { echo a; echo b; } > f; wc -l < f
  stdout: |
    4 1
    a.conf
    deep
    2
comments and continued lines:
  run: |-
    echo a#b \
      c # d
    echo e |
      cat &&
      echo f
  stdout: |
    a#b c
    e
    f
eval and source:
  run: echo 'v=$1' > s; . ./s 7; eval "echo \$v"
  stdout: |
    7
a script stops at a failure under set -e:
  run: printf 'set -e\necho $1\nfalse || true\nfalse\necho no\n' > s.sh; chmod +x s.sh; ./s.sh a; echo $?; sh s.sh b
  stdout: |
    a
    1
    b
  exit: 1
a background job:
  run: echo a & wait
  stdout: |
    a
an unknown command:
  run: frobnicate; echo $?
  stdout: |
    127
  stderr: |
    bash: frobnicate: command not found
a missing script:
  run: ./none.sh; echo $?
  stdout: |
    127
  stderr: |
    bash: ./none.sh: No such file or directory
a syntax error stops the rest:
  run: |-
    echo a
    echo b; fi
    echo c
  stdout: |
    a
  stderr: |
    bash: syntax error near unexpected token `fi'
  exit: 2
a pipe from nothing:
  run: '| cat'
  stderr: |
    bash: syntax error near unexpected token `|'
  exit: 2
a redirect to nothing:
  run: echo a >
  stderr: |
    bash: syntax error near unexpected token `newline'
  exit: 2
an open quote:
  run: echo 'a
  stderr: |
    bash: unexpected EOF while looking for matching `''
  exit: 2
an open loop:
  run: for i in 1; do echo
  stderr: |
    bash: syntax error: unexpected end of file
  exit: 2
a stray parenthesis:
  run: echo a (b)
  stderr: |
    bash: syntax error near unexpected token `('
  exit: 2
export without quotes:
  run: export do=--dry-run=client -o yaml; echo $do
  stdout: |
    --dry-run=client
  stderr: |
    bash: export: `-o': not a valid identifier
env:
  run: export A=1; env B=2 | grep '^[AB]=' | sort; printenv A
  stdout: |
    A=1
    B=2
    1
assigning with the operators on bits:
  run: x=5; echo $((x <<= 2)) $((x |= 3)) $((x &= 6)) $((x ^= 1)) $((x >>= 1))
  stdout: |
    20 23 6 7 3
an offset from before the start:
  run: 'x=abc; a=(1 2); echo "[${x: -5}] [${x: -3}] [${a[*]: -3}]"'
  stdout: |
    [] [abc] []
