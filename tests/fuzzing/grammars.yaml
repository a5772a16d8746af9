# Each rule lists its choices, one a line or with ¦ between them. «name» stands for a rule, and ⏎ for a line end.
# Deep in a text a rule takes one of its first three choices, so those must lead to an end.

number: >-
  1 ¦ 2 ¦ 0 ¦ 3 ¦ 10 ¦ -1 ¦ 007 ¦ 1.5 ¦ .001 ¦ 99999 ¦ 1e3 ¦ 1e308 ¦ 1e999 ¦ 1e-999 ¦ 2147483648 ¦ 9223372036854775807 ¦
  -9223372036854775808 ¦ 99999999999999999999 ¦ 0x1f ¦ ² ¦ ٣
regex: >-
  a ¦ . ¦ [a-z] ¦ «regex»«regex» ¦ «regex»* ¦ «regex»+ ¦ («regex») ¦ \(«regex»\) ¦ «regex»|«regex» ¦ «regex»{«number»} ¦
  ^ ¦ $ ¦ [^«regex»] ¦ [[:alpha:]] ¦ [z-a] ¦ \b ¦ \w ¦ \1 ¦ \pL ¦ \C ¦ \K ¦ (?=«regex») ¦ (?<=«regex») ¦ (?i) ¦ é ¦ [ ¦ \

# The shell

script: |
  «simple»
  «simple»; «simple»
  «tool» «file»
  «script»; «script» ¦ «script»⏎«script» ¦ «script» | «script» ¦ «script» && «script» ¦ «script» || «script»
  ! «script» ¦ ( «script» ) ¦ { «script»; } ¦ { «script»; } «redirect» ¦ «script» & «script»
  cat «file» | «tool» ¦ echo «word» | «tool» ¦ «tool» «file» «file» ¦ «simple» «redirect» ¦ «name»=«word» «simple»
  if «script»; then «script»; else «script»; fi ¦ case «word» in «glob») «script»;; *) «script»;; esac
  for «name» in «words»; do «script»; done ¦ for ((i=0; i<«number»; i++)); do «script»; done
  while «script»; do «script»; break; done ¦ while read «name»; do «script»; done < «file»
  f() { «script»; }; f «words» ¦ alias «name»=«word»⏎«script» ¦ cat <<EOF⏎«word»⏎EOF⏎«script»
  «wrapper» «simple» ¦ «wrapper» «tool» «file» ¦ eval "«script»" ¦ sh -c '«script»'
simple: |
  echo «words»
  «name»=«word»
  «any command» «words»
  «any command» «flag» «words» ¦ «any command» «flag» «number» «file» ¦ «any command» «file» «file» ¦ «any command»
  «name»=(«words») ¦ «name»[«sum»]=«word» ¦ «name»+=«word» ¦ ((«sum»)) ¦ [ «test» ] ¦ [[ «test» ]] ¦ f ¦ «word»
  printf «format» «words» ¦ printf -v «name» «format» «words» ¦ seq «number» «number» ¦ date +«format» ¦ sleep «number»
  set -«letter» ¦ set -- «words» ¦ export «name»=«word» ¦ local «name»=«word» ¦ read -a «name» <<< «word»
  break «number» ¦ continue ¦ return «number» ¦ exit «number» ¦ shift «number» ¦ expr «number» / «number»
  mkdir -p «file» ¦ cp -r «file» «file» ¦ mv «file» «file» ¦ rm -rf «file» ¦ cd «file» ¦ find «file» -name '«glob»'
wrapper: >-
  time ¦ env «name»=«word» ¦ command ¦ timeout «number» ¦ xargs ¦ xargs -I «word» ¦ sudo ¦ watch ¦ ssh node01 ¦ exec ¦
  nohup ¦ «wrapper» «wrapper»
tool: |
  cat ¦ wc ¦ sort
  grep «flag» '«regex»' ¦ grep -oP '«regex»' ¦ grep -E -C «number» '«regex»' ¦ sed '«sed»' ¦ sed -E -n '«sed»'
  sed -i '«sed»' ¦ head -n «number» ¦ tail -c «number» ¦ cut -d «word» -f «number»- ¦ cut -c «number»,«number»
  sort «flag» -k «number»,«number» ¦ uniq «flag» ¦ tr «flag» '«glob»' '«glob»' < ¦ tr '«regex»' «word» < ¦ column -t
  paste «flag» - ¦ base64 «flag» ¦ diff «flag» «file» ¦ ls «flag» ¦ tee «file» < ¦ xargs -n «number» < ¦ . ¦ «any command»
sed: |
  p ¦ «letter» ¦ s/«regex»/x/
  «sed»;«sed» ¦ «number»«sed» ¦ «number»,/«regex»/«sed» ¦ /«regex»/!«sed» ¦ 0~«number»«sed» ¦ $«sed» ¦ {«sed»}
  s/«regex»/«replacement»/g ¦ s|«regex»|«replacement»|«number» ¦ y/«regex»/«regex»/ ¦ a «word»⏎ ¦ :a ¦ ta ¦ r «file»⏎
replacement: 'x ¦ & ¦ \1 ¦ \U& ¦ \n ¦ «replacement»«replacement»'
name: a ¦ b ¦ i ¦ f ¦ IFS ¦ HOME ¦ OLDPWD ¦ RANDOM ¦ PODIUM_HINTS
parameter: «name» ¦ 1 ¦ @ ¦ * ¦ ? ¦ ! ¦ _ ¦ «name»[@] ¦ «name»[«sum»]
words: «word» ¦ «word» «word» ¦ «number» ¦ «word» «words»
word: |
  x ¦ $«name» ¦ «number»
  «file» ¦ «flag» ¦ «glob» ¦ '' ¦ "«words»" ¦ «word»«word» ¦ ~ ¦ "$@" ¦ é ¦ $'\0\xff\ud800\n\777' ¦ \«letter»
  $(«script») ¦ `«simple»` ¦ <(«script») ¦ $((«sum»)) ¦ {«word»,«word»} ¦ {«number»..«number»}
  ${«parameter»} ¦ ${#«parameter»} ¦ ${!«parameter»} ¦ ${«parameter»:-«word»} ¦ ${«parameter»:=«word»}
  ${«parameter»:«sum»:«sum»} ¦ ${«parameter»##«glob»} ¦ ${«parameter»//«glob»/«word»} ¦ ${«parameter»^^}
glob: '* ¦ ? ¦ a ¦ «glob»«glob» ¦ [«glob»] ¦ [!a-z] ¦ [z-a] ¦ [[:digit:]] ¦ «glob»/«glob» ¦ [ ¦ - ¦ \'
file: >-
  lines ¦ wide ¦ /etc/passwd ¦ new ¦ /tmp/a ¦ /data/a ¦ /data ¦ . ¦ .. ¦ / ¦ - ¦ /dev/null ¦ /dev/stdout ¦ /dev/stdin ¦
  /proc/1/fd/1 ¦ /config/key ¦ /etc/kubernetes/manifests ¦ «file»/«file»
redirect: '> «file» ¦ >> «file» ¦ < «file» ¦ 2>&1 ¦ &> «word» ¦ >&«number» ¦ <<< «word» ¦ «redirect» «redirect»'
flag: -«letter» ¦ -«letter»«letter» ¦ -«letter»«number» ¦ -«number» ¦ --
letter: >-
  a ¦ b ¦ c ¦ d ¦ e ¦ f ¦ g ¦ h ¦ i ¦ k ¦ l ¦ m ¦ n ¦ o ¦ p ¦ q ¦ r ¦ s ¦ t ¦ u ¦ v ¦ w ¦ x ¦ z ¦ A ¦ D ¦ E ¦ F ¦ G ¦ H ¦
  I ¦ L ¦ N ¦ O ¦ R ¦ S ¦ T ¦ V
format: '%s ¦ %d ¦ %«letter» ¦ %«number»«letter» ¦ %-.«number»«letter» ¦ %*.*f ¦ % ¦ «format»«format»'
sum: >-
  «number» ¦ «name» ¦ «name»++ ¦ («sum») ¦ -«sum» ¦ «sum»«sign»«sum» ¦ «sum»**«sum» ¦ «sum»<<«sum» ¦ «name»«sign»=«sum» ¦
  «sum»?«sum»:«sum» ¦ «number»#«number» ¦ $((«sum»)) ¦ «sum»,«sum»
sign: + ¦ - ¦ * ¦ / ¦ % ¦ == ¦ != ¦ < ¦ >=
test: >-
  «word» ¦ «flag» «file» ¦ «word» -lt «word» ¦ «word» = «glob» ¦ «word» =~ «regex» ¦ ! «test» ¦ ( «test» ) ¦
  «test» -a «test» ¦ «test» || «test»

# Containers

program: |
  «inside»
  «inside»; «inside»
  while true; do «inside»; sleep «pause»; done
  «script» ¦ «program»; «program» ¦ «program»⏎«program» ¦ «program» | «program» ¦ «program» && «program»
  ( «program» ) ¦ { «program»; } & «program» ¦ { «program»; } «redirect» ¦ «name»=$(«program») ¦ «program» | «tool»
  while true; do «program»; done ¦ until «program»; do «program»; sleep «pause»; done ¦ set -e; «program»
  for i in 1 2 3; do «program»; done ¦ if «program»; then «program»; fi ¦ f() { «program»; }; f ¦ sh -c '«program»'
  trap '«inside»' «signal»; «program» ¦ f() { «program»; }; trap f «signal» ¦ timeout «pause» sh -c '«program»'
  echo '«nginx»' > /etc/nginx/conf.d/default.conf; nginx; «program»
inside: |
  sleep «pause» ¦ echo «word» ¦ i=$((i+1))
  «simple» ¦ f ¦ date >> «file» ¦ cat «file» ¦ tail -«letter» «file» ¦ tail -F «file» «file» ¦ read a ¦ «wrapper» «inside»
  wait ¦ wait $! ¦ sleep «pause» & wait ¦ kill $! ¦ kill -«signal» «number» ¦ kill $$ ¦ pkill «any command»
  trap f «signal» ¦ curl «flag» «url» ¦ curl -m «number» «url» ¦ wget -qO- «url» ¦ nc -z -w «number» «host» «number»
  nslookup «host» ¦ getent hosts «host» ¦ httpd -p «number» -h «file» ¦ nginx -s reload ¦ nginx -t ¦ nginx -c «file»
  stress --vm «number» --vm-bytes «number»G -t «number» ¦ redis-cli -h «host» ping ¦ agnhost netexec --port «number»
pause: 1 ¦ 5 ¦ 0.5 ¦ 0 ¦ 30 ¦ 1d ¦ inf ¦ 1e-300 ¦ 1e300 ¦ «number»
signal: TERM ¦ EXIT ¦ 0 ¦ 9 ¦ INT
host: >-
  web ¦ localhost ¦ app ¦ web.default.svc.cluster.local ¦ kubernetes ¦ 10.96.0.1 ¦ 10.0.0.«number» ¦ example.com ¦ . ¦
  «host».«host» ¦ «word»
url: «host» ¦ «host»:«number» ¦ http://«host»/«file» ¦ «url»/%00%ff?
nginx: |
  server { listen 80; «directive» }
  «directive»
  server { «directive» } ¦ «nginx» «nginx»
directive: |
  root «file»; ¦ return «number» «word»; ¦ listen «number» ssl;
  «directive» «directive» ¦ location «file» { «directive» } ¦ location = / { «directive» } ¦ proxy_pass http://«host»;
  include «file»; ¦ include conf.d/«glob»; ¦ index «word»; ¦ try_files «words»; ¦ alias «file»; ¦ «words» { }

# awk

awk: |
  { «statement» } ¦ BEGIN { «statement» } ¦ «value»
  END { «statement» } ¦ «value», «value» { «statement» } ¦ «awk»⏎«awk»
statement: |
  print «value» ¦ «place» = «value» ¦ printf "«format»", «value», «value»
  «statement»; «statement» ¦ { «statement» } ¦ if («value») «statement»; else «statement» ¦ print «value» > «value»
  for (i = 0; i < «number»; i++) «statement» ¦ for (i in a) «statement» ¦ while («value») { «statement»; break }
  next ¦ break ¦ continue ¦ exit «value» ¦ delete a[«value»] ¦ delete «place» ¦ «value»
place: i ¦ $0 ¦ $2 ¦ $«value» ¦ a ¦ a[«value»] ¦ a[«value», «value»] ¦ NF ¦ NR ¦ FS ¦ RS ¦ OFS ¦ SUBSEP
value: |
  «number» ¦ «place» ¦ "x y"
  "«regex»" ¦ /«regex»/ ¦ («value») ¦ -«value» ¦ !«value» ¦ «value» «value» ¦ «value» «sign» «value» ¦ «value» ^ «value»
  «value» ~ «value» ¦ «value» && «value» ¦ «value» ? «value» : «value» ¦ «value» in a ¦ «place»++ ¦ («place» += «value»)
  length ¦ length(«value») ¦ substr(«value», «value», «value») ¦ split(«value», a, «value») ¦ index(«value», «value»)
  gsub(«value», «value», «place») ¦ match(«value», «value») ¦ sprintf("«format»", «value») ¦ sqrt(«value»)
  int(«value») ¦ toupper(«value») ¦ getline

# jq

filter: |
  . ¦ «json» ¦ .«key»
  .. ¦ .[] ¦ $x ¦ «filter».«key» ¦ «filter»[«filter»] ¦ «filter»[«filter»:«filter»] ¦ «filter»? ¦ («filter») ¦ -«filter»
  «filter» | «filter» ¦ «filter» | «filter» ¦ «filter», «filter» ¦ «filter» «sign» «filter» ¦ «filter» // «filter»
  «filter» and «filter» ¦ («filter») |= «filter» ¦ («filter») += «filter» ¦ .[«json»] = «filter» ¦ [«filter»]
  {«key»: «filter»} ¦ {(«filter»): «filter»} ¦ "a\(«filter»)" ¦ if «filter» then «filter» else «filter» end
  try («filter») catch («filter») ¦ («filter») as $x | «filter» ¦ reduce range(«number») as $x («filter»; «filter»)
  «jq call» ¦ «json» | «jq call» ¦ .. | «jq call» ¦ .. | try («jq call») ¦ «filter» | «jq call»
key: items ¦ a ¦ name ¦ key ¦ value
json: |
  null ¦ «number» ¦ "a"
  true ¦ "" ¦ "«number»" ¦ "«regex»" ¦ "\ud800\u0000é" ¦ "2026-01-31T10:00:00Z" ¦ [] ¦ {} ¦ [«json»] ¦ [«json», «json»]
  {"«key»": «json»} ¦ {"key": «json», "value": «json»}

# CEL

cel: |
  true ¦ «term» == «term» ¦ «term» «sign» «term»
  «cel» && «cel» ¦ «cel» || «cel» ¦ !«cel» ¦ («cel») ¦ dyn(«term») in dyn(«term») ¦ has(«term».«trait») ¦ dyn(«term»)
  dyn(«term»).all(x, «cel») ¦ [«term», «term»].exists_one(x, «cel») ¦ cel.bind(x, «term», «cel»)
  dyn(«term») «sign» dyn(«term») ¦ dyn(«cel call») != null ¦ «cel call» == «cel call» ¦ "aé".matches(r"«regex»")
term: |
  «number» ¦ "a" ¦ device.attributes["d.io"].«trait»
  device ¦ device.driver ¦ device.capacity["d.io"].memory ¦ device.attributes ¦ x ¦ null ¦ «cel» ¦ "«number»" ¦ ""
  r"«regex»" ¦ '''\u00e9\377''' ¦ quantity("«quantity»") ¦ semver("1.«number».0-rc.«number»") ¦ [«term», «term»] ¦ []
  {«term»: «term»} ¦ dyn(«term»)[«term»] ¦ dyn(«term»)[?«term»] ¦ dyn(«term»).?«trait» ¦ -«term» ¦ «cel call»
  «term» + «term» ¦ («cel» ? «term» : «term») ¦ dyn(«term»).map(x, «term») ¦ cel.bind(x, «term», «term»)
trait: model ¦ cores ¦ fw ¦ ecc ¦ missing

# Schedules, quantities and selectors

schedule: |
  «field» * * * * ¦ 0 0 «field» «field» «field» ¦ «field» «field» «field» «field» «field»
  * * * * * ¦ 0 0 30 2 * ¦ @every «duration» ¦ @hourly ¦ @«name» ¦ TZ=«zone» «schedule» ¦ CRON_TZ=«zone» ¦ «schedule» *
field: '* ¦ «number» ¦ 2 ¦ ? ¦ 29 ¦ 1-5 ¦ feb ¦ SUN ¦ «field»,«field» ¦ «field»-«field» ¦ «field»/«number»'
duration: «number»s ¦ «number»m ¦ «number»h ¦ «number»ns ¦ «number» ¦ «duration»«duration»
zone: UTC ¦ Europe/Berlin ¦ Australia/Lord_Howe ¦ Pacific/Apia ¦ Africa/Monrovia ¦ Local ¦ «file»
quantity: >-
  «number» ¦ «number»«suffix» ¦ «number».«number»«suffix» ¦ +«quantity» ¦ «suffix» ¦ «number»e«number» ¦ 9e99 ¦ 1e-99 ¦
  «number»«quantity»
suffix: m ¦ Mi ¦ Gi ¦ n ¦ k ¦ E ¦ Ei ¦ e ¦ K ¦ .
selector: |
  «label» ¦ «label»=«label» ¦ «label»!=«label»
  !«label» ¦ «label» in («labels») ¦ «label» notin («labels») ¦ «label»>«number» ¦ «label»== ¦ «selector»,«selector»
label: app ¦ web ¦ metadata.name ¦ status.phase ¦ spec.nodeName ¦ in ¦ «number» ¦ «label»/«label» ¦ «label»\,
labels: «label» ¦ , ¦ «label»,«label» ¦ «label», «labels»
