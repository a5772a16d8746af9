# Printed by bash 5.2, the GNU tools and mawk in the C locale, less their line numbers and pointers to --help.
cat:
  run: cat -n web.yaml | head -2; printf 'a\tb\r\n' | cat -A; echo x | cat - conf/a.conf
  stdout: "     1\tapiVersion: v1\n     2\tkind: Pod\na^Ib^M$\nx\nport=80\n"
cat's errors:
  run: cat none conf conf/a.conf
  stdout: |
    port=80
  stderr: |
    cat: none: No such file or directory
    cat: conf: Is a directory
  exit: 1
ls:
  run: ls; ls -a conf; ls conf pods.txt; ls -d conf; ls -F; ls -R conf; ls -A | head -1
  stdout: |
    conf
    pods.txt
    web.yaml
    .
    ..
    a.conf
    deep
    pods.txt

    conf:
    a.conf
    deep
    conf
    conf/
    pods.txt
    web.yaml
    conf:
    a.conf
    deep

    conf/deep:
    b.conf
    .hidden
ls of nothing:
  run: ls none
  stderr: |
    ls: cannot access 'none': No such file or directory
  exit: 2
cd:
  run: cd conf; basename $(pwd); cd ..; cd - | wc -l; cd conf/deep/../; ls; cd none; cd a.conf
  stdout: |
    conf
    1
    a.conf
    deep
  stderr: |
    bash: cd: none: No such file or directory
    bash: cd: a.conf: Not a directory
  exit: 1
cp:
  run: cp web.yaml b.yaml; cp web.yaml pods.txt conf; cp -r conf c2; cp -r conf c2; find c2 -type f | sort
  stdout: |
    c2/a.conf
    c2/conf/a.conf
    c2/conf/deep/b.conf
    c2/conf/pods.txt
    c2/conf/web.yaml
    c2/deep/b.conf
    c2/pods.txt
    c2/web.yaml
cp's errors:
  run: cp none x; cp conf x; cp web.yaml web.yaml; cp web.yaml no/x; cp web.yaml; cp web.yaml pods.txt x; cp web.yaml no/
  stderr: |
    cp: cannot stat 'none': No such file or directory
    cp: -r not specified; omitting directory 'conf'
    cp: 'web.yaml' and 'web.yaml' are the same file
    cp: cannot create regular file 'no/x': No such file or directory
    cp: missing destination file operand after 'web.yaml'
    cp: target 'x': No such file or directory
    cp: cannot create regular file 'no/': Not a directory
  exit: 1
mv:
  run: mv web.yaml conf/; mv conf c; mv -v pods.txt p; ls . c
  stdout: |
    renamed 'pods.txt' -> 'p'
    .:
    c
    p

    c:
    a.conf
    deep
    web.yaml
mv's errors:
  run: mv none x; mv web.yaml no/x; mv conf conf/deep
  stderr: |
    mv: cannot stat 'none': No such file or directory
    mv: cannot move 'web.yaml' to 'no/x': No such file or directory
    mv: cannot move 'conf' to a subdirectory of itself, 'conf/deep/conf'
  exit: 1
rm:
  run: rm *.txt; rm -f none; rm conf/deep/b.conf; ls conf; rm -rf conf; ls
  stdout: |
    a.conf
    deep
    web.yaml
rm's errors:
  run: rm none conf; rm; rmdir conf
  stderr: |
    rm: cannot remove 'none': No such file or directory
    rm: cannot remove 'conf': Is a directory
    rm: missing operand
    rmdir: failed to remove 'conf': Directory not empty
  exit: 1
mkdir and touch:
  run: mkdir -p a/b/c; mkdir -p a; touch a/b/f web.yaml; find a | sort; wc -l web.yaml
  stdout: |
    a
    a/b
    a/b/c
    a/b/f
    8 web.yaml
mkdir's errors:
  run: mkdir conf x/y; touch x/y
  stderr: |
    mkdir: cannot create directory 'conf': File exists
    mkdir: cannot create directory 'x/y': No such file or directory
    touch: cannot touch 'x/y': No such file or directory
  exit: 1
tee:
  run: echo a | tee f g; echo b | tee -a f >/dev/null; cat f g
  stdout: |
    a
    a
    b
    a
find:
  run: find . -name '*.conf' | sort; find conf -maxdepth 1 -type d | sort
  stdout: |
    ./conf/a.conf
    ./conf/deep/b.conf
    conf
    conf/deep
names:
  run: basename /a/b.yaml .yaml; basename web-pod.yaml -pod.yaml; dirname /a/b c
  stdout: |
    b
    web
    /a
    .
diff:
  run: sed 's/nginx/httpd/;1d;$a\extra' web.yaml > b; diff web.yaml b; echo $?; diff b b; echo $?; diff -q web.yaml b
  stdout: |
    1d0
    < apiVersion: v1
    8c7,8
    <     image: nginx:1.27
    ---
    >     image: httpd:1.27
    > extra
    1
    0
    Files web.yaml and b differ
  exit: 1
diff -u:
  run: sed 's/nginx/httpd/' web.yaml > b; diff -u web.yaml b | tail -n +3; printf a | diff - <(echo a)
  stdout: |
    @@ -5,4 +5,4 @@
     spec:
       containers:
       - name: web
    -    image: nginx:1.27
    +    image: httpd:1.27
    1c1
    < a
    \ No newline at end of file
    ---
    > a
  exit: 1
diff of a missing file:
  run: diff web.yaml none
  stderr: |
    diff: none: No such file or directory
  exit: 2
a program named with its folder does its own job:
  run: seq 3 > a; /bin/mv a b; /usr/bin/head -n 1 b; /bin/egrep '2|3' b; /usr/bin/[ -e a ] || echo moved
  stdout: |
    1
    2
    3
    moved
