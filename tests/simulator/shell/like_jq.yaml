# Printed by jq 1.6.
input:
  items:
  - metadata:
      name: web-1
      labels:
        app: web
        a.io/b: c
      creationTimestamp: '2026-01-01T09:00:00Z'
    spec:
      nodeName: n1
      containers:
      - name: a
        image: nginx:1.27
      - name: b
        image: busybox
      priority: 5
    status:
      phase: Running
  - metadata:
      name: db-0
    spec:
      containers:
      - name: c
        image: redis
      priority: 0
    status:
      phase: Pending
  - metadata:
      name: web-2
      labels:
        app: web
    spec:
      nodeName: n1
      containers: []
      priority: 2.5
    status:
      phase: Running
  data:
    k: aGVsbG8=
members:
- run: jq '.data'
  stdout: |
    {
      "k": "aGVsbG8="
    }
- run: jq -r '.items[].metadata.name'
  stdout: |
    web-1
    db-0
    web-2
- run: jq -c '.items[0].metadata.labels["a.io/b"], .items[0].metadata.labels."a.io/b", .items[-1].spec.nodeName, .nope.x, .items[7]'
  stdout: |
    "c"
    "c"
    "n1"
    null
    null
- run: jq -c '[.items[1:][].metadata.name], .data.k[1:3], .items[0].spec.containers[].name'
  stdout: |
    ["db-0","web-2"]
    "GV"
    "a"
    "b"
- run: jq -c '[.items[].metadata.labels[]?]'
  stdout: |
    ["web","c","web"]
- run: jq '.items[2].spec'
  stdout: |
    {
      "nodeName": "n1",
      "containers": [],
      "priority": 2.5
    }
- run: jq -S '.items[0].spec.containers[0]'
  stdout: |
    {
      "image": "nginx:1.27",
      "name": "a"
    }
selecting:
- run: jq -r '.items[] | select(.status.phase != "Running" or .spec.priority > 4 and (.spec.nodeName | not | not)) | .metadata.name'
  stdout: |
    web-1
    db-0
- run: jq -r '.items[] | select(.metadata.name | test("^WEB-[0-9]$"; "i")) | "\(.metadata.name) on \(.spec.nodeName // "none") \(.spec.priority)"'
  stdout: |
    web-1 on n1 5
    web-2 on n1 2.5
- run: jq -c '[.items[] | select(any(.spec.containers[]; .image | startswith("nginx") or contains("red"))) | .metadata.name]'
  stdout: |
    ["web-1","db-0"]
- run: jq -c '.items | map(.metadata | has("labels")), all(.spec.priority >= 0)'
  stdout: |
    [true,false,true]
    true
- run: jq -c --arg n db-0 --argjson p 3 '.items[] | select(.metadata.name == $n) | .spec.priority + $p'
  stdout: |
    3
- run: jq -c '[.. | .image? | strings]'
  stdout: |
    ["nginx:1.27","busybox","redis"]
- run: jq -e '.items[1].spec.nodeName'
  stdout: |
    null
  exit: 1
building:
- run: 'jq -c ''.items[] | {name: .metadata.name, image: .spec.containers[].image}'''
  stdout: |
    {"name":"web-1","image":"nginx:1.27"}
    {"name":"web-1","image":"busybox"}
    {"name":"db-0","image":"redis"}
- run: 'jq -c ''.items[0] | {status, "n": 1, (.metadata.name): [1,2] | length}'''
  stdout: |
    {"status":{"phase":"Running"},"n":1,"web-1":2}
- run: jq -r '.items[] | [.metadata.name, .spec.nodeName, .spec.priority] | @tsv, @csv, join("-")'
  stdout: "web-1\tn1\t5\n\"web-1\",\"n1\",5\nweb-1-n1-5\ndb-0\t\t0\n\"db-0\",,0\ndb-0--0\nweb-2\tn1\t2.5\n\"web-2\",\"n1\",2.5\nweb-2-n1-2.5\n"
- run: jq -r '.items[0].metadata.labels | to_entries[] | .key + "=" + .value'
  stdout: |
    app=web
    a.io/b=c
- run: jq -c '.data | map_values(@base64d), with_entries(.key |= ascii_upcase), keys'
  stdout: |
    {"k":"hello"}
    {"K":"aGVsbG8="}
    ["k"]
- run: jq -r '.items[] | if .spec.priority > 3 then "high" elif .spec.priority > 0 then "some" else "none" end'
  stdout: |
    high
    none
    some
- run: jq -c '.items[] as $p | $p.spec.containers[] | [$p.metadata.name, .name]'
  stdout: |
    ["web-1","a"]
    ["web-1","b"]
    ["db-0","c"]
aggregating:
- run: 'jq -c ''.items | group_by(.spec.nodeName) | map({node: .[0].spec.nodeName, count: length})'''
  stdout: |
    [{"node":null,"count":1},{"node":"n1","count":2}]
- run: jq -c '.items | sort_by(.spec.priority) | reverse | map(.metadata.name)'
  stdout: |
    ["web-1","web-2","db-0"]
- run: jq -c '[.items[].spec.priority] | add, min, max, add / length, unique, first, last'
  stdout: |
    7.5
    0
    5
    2.5
    [0,2.5,5]
    5
    2.5
- run: jq -c 'reduce .items[] as $p ({}; .[$p.status.phase] += 1)'
  stdout: |
    {"Running":2,"Pending":1}
- run: jq -c '[.items[].spec.containers] | flatten | max_by(.image).name, unique_by(.name | length)'
  stdout: |
    "c"
    [{"name":"a","image":"nginx:1.27"}]
- run: jq -c '[limit(2; range(5))], ([null, true, false, 1, "a", [], {}] | reverse | sort), [.data | paths]'
  stdout: |
    [0,1]
    [null,false,true,1,"a",[],{}]
    [["k"]]
- run: jq -sc 'length'
  stdout: |
    1
changing:
- run: jq -c '.items[0] | del(.metadata.labels, .spec.containers[0], .nope) | .spec.priority *= 2 | .a.b[1] = 1'
  stdout: |
    {"metadata":{"name":"web-1","creationTimestamp":"2026-01-01T09:00:00Z"},"spec":{"nodeName":"n1","containers":[{"name":"b","image":"busybox"}],"priority":10},"status":{"phase":"Running"},"a":{"b":[null,1]}}
- run: 'jq -c ''.items[1] * {"metadata": {"x": 1}} | .metadata, (.spec.containers[].image |= sub("re"; "x") | .spec)'''
  stdout: |
    {"name":"db-0","x":1}
    {"containers":[{"name":"c","image":"xdis"}],"priority":0}
- run: jq -c '["ab" * 2, 2.5 * "a", "a" * 0.5, "a" * 0], [(true, "1_0", "1e2") | try tonumber catch "no"]'
  stdout: |
    ["abab","aa","a",null]
    ["no","no",100]
- run: jq -c '"a-b-c" | split("-"), gsub("-"; ""), ltrimstr("a-"), index("b"), ("250" | tonumber), (1 | tostring), ([1] | tojson | fromjson), 7 % 3, -1 + 10 / 4, [1,2,1] - [1]'
  stdout: |
    ["a","b","c"]
    "abc"
    "b-c"
    2
    250
    "1"
    [1]
    1
    1.5
    [2]
- run: jq -c '.items[0].metadata.creationTimestamp | fromdate | ., todate'
  stdout: |
    1767258000
    "2026-01-01T09:00:00Z"
- run: 'jq -nc ''{a: 1, b: 2, c: 3} | map_values(select(. > 1)) | .b |= empty'''
  stdout: |
    {"c":3}
errors:
- run: jq '.items.name'
  stdout: ''
  exit: 5
  stderr: |
    jq: error (at <stdin>:0): Cannot index array with string "name"
- run: jq '.items[].metadata.labels[]'
  stdout: |
    "web"
    "c"
  exit: 5
  stderr: |
    jq: error (at <stdin>:0): Cannot iterate over null (null)
- run: jq '.items[0].spec.priority + "a"'
  stdout: ''
  exit: 5
  stderr: |
    jq: error (at <stdin>:0): number (5) and string ("a") cannot be added
- run: jq -c 'try error("x") catch ., (.items.x)?, 1'
  stdout: |
    "x"
    1
- run: jq '.items['
  stdout: ''
  exit: 3
- run: jq '1 / (1 - 1 * .items[0].spec.priority / 5)'
  stdout: ''
  exit: 5
  stderr: |
    jq: error (at <stdin>:0): number (1) and number (0) cannot be divided because the divisor is zero
